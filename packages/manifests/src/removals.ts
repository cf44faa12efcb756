// Takes keys and items out of a collection's text, and keeps the comments around them.
import type { SourceNode } from './nodes.ts';
import type { Splice } from './rewrite.ts';

type Step = string | number;

/** The keys or indexes of `before` that `after` lacks. The items that stay in a shortened list must be the same values. */
export function removedSteps(before: object, after: object): Set<Step> {
  if (!Array.isArray(before) || !Array.isArray(after))
    return new Set(Object.keys(before).filter((key) => !Object.hasOwn(after, key)));
  const removed = new Set<Step>();
  for (const [index, item] of before.entries())
    if (before.length - removed.size > after.length && item !== after[index - removed.size]) removed.add(index);
  return removed;
}

function dashAfter(source: string, from: number): number {
  const gap = /(?:\s|#.*)*/y;
  gap.lastIndex = from;
  return from + gap.exec(source)![0].length;
}

/** The splices that remove these children. At least one other child must stay. */
export function removeChildren(source: string, node: SourceNode, removed: ReadonlySet<Step>): Splice[] {
  const children = [...node.children].map(([step, { keyStart, start, end }]) => ({
    start: keyStart ?? (node.flow ? start : dashAfter(source, node.children.get(Number(step) - 1)?.end ?? node.start)),
    end,
    stays: !removed.has(step),
  }));
  const firstKept = children.findIndex(({ stays }) => stays);
  const lineBreakBefore = (offset: number): number => {
    let start = offset;
    while (' \t'.includes(source[start - 1] ?? '.')) start--;
    return '\r\n'.includes(source[start - 1] ?? '.') ? start - (source.startsWith('\r\n', start - 2) ? 2 : 1) : -1;
  };
  return children.flatMap(({ start, end, stays }, index): Splice | [] => {
    if (stays) return [];
    // In a flow collection, and after a dash, the next child moves into the place of a removed first one.
    const sharesLine = node.flow || lineBreakBefore(children[0]!.start) < 0;
    if (sharesLine && index < firstKept) return { start, end: children[index + 1]!.start, text: '' };
    if (node.flow) return { start: children[index - 1]!.end, end, text: '' };
    return { start: lineBreakBefore(start), end: end + source.slice(end).search(/[\r\n]|$/), text: '' };
  });
}
