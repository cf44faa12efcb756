import { applySplices, type Splice } from './rewrite.ts';

/** Whole lines, and the splices in them. */
interface Region {
  start: number;
  end: number;
  splices: Splice[];
}

function regionsOf(text: string, splices: readonly Splice[]): Region[] {
  const regions: Region[] = [];
  for (const { start, end, text: added } of splices.toSorted((a, b) => a.start - b.start)) {
    let region = regions.at(-1);
    if (!region || (start >= region.end && text[region.end - 1] === '\n')) {
      region = { start: start === 0 ? 0 : text.lastIndexOf('\n', start - 1) + 1, end: 0, splices: [] };
      regions.push(region);
    }
    if (end >= region.end) region.end = text.indexOf('\n', end) + 1 || text.length;
    region.splices.push({ start: start - region.start, end: end - region.start, text: added });
  }
  return regions;
}

function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function marked(mark: string, lines: readonly string[]): string {
  return lines.map((line) => mark + line + (line.endsWith('\n') ? '' : '\n\\ No newline at end of file\n')).join('');
}

/**
 * Splices as a unified diff. They already say where the changes are, so this takes linear time where a search for
 * them would not. It has no context lines, since those may hold a credential.
 */
export function formatDiff(name: string, text: string, splices: readonly Splice[]): string {
  let diff = `--- ${name}\n+++ ${name}\n`;
  let [offset, line, growth] = [0, 0, 0];
  for (const region of regionsOf(text, splices)) {
    line += linesOf(text.slice(offset, region.start)).length;
    offset = region.start;
    const old = text.slice(region.start, region.end);
    const [before, after] = [linesOf(old), linesOf(applySplices(old, region.splices))];
    const same = Number(before[0] === after[0]);
    const range = (first: number, count: number): string => `${first + same + Math.sign(count - same)},${count - same}`;
    diff += `@@ -${range(line, before.length)} +${range(line + growth, after.length)} @@\n${marked('-', before.slice(same))}${marked('+', after.slice(same))}`;
    growth += after.length - before.length;
  }
  return diff;
}
