import { oneLine } from '@gatehouse/policy';

/** For HTML, SVG and XML, in text and in quoted attributes. */
export function escapeMarkup(text: string): string {
  return oneLine(text)
    .replace(/[\uFFFE\uFFFF]/g, ' ')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function escapeMarkdown(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|&~#$]/g, '\\$&');
}
