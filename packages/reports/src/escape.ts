import { oneLine } from '@gatehouse/policy';

/** For HTML, SVG and XML, in text and in quoted attributes. A very long text is cut short. */
export function escapeMarkup(text: string): string {
  return escapeWholeMarkup(oneLine(text));
}

/** The same for text that is useless once cut, such as a link or a row to copy. */
export function escapeWholeMarkup(text: string): string {
  return oneLine(text, Infinity)
    .replace(/[\uFFFE\uFFFF]/g, ' ')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function escapeMarkdown(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|&~#$]/g, '\\$&');
}
