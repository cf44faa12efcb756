// Replaces, removes and appends the items of a top-level list, and keeps every other byte.
import { isDeepStrictEqual } from 'node:util';
import { readDocuments, type YamlDocument } from './documents.ts';
import { toFlowYaml } from './flow-yaml.ts';
import type { SourceNode } from './nodes.ts';
import { applySplices, rewrite, UnsafeEditError, type Splice } from './rewrite.ts';

export interface ListEdits {
  /** By index. An item that maps to undefined is removed. */
  changed: ReadonlyMap<number, object | undefined>;
  added: readonly object[];
}

function endOfMatch(pattern: RegExp, source: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(source) ? pattern.lastIndex : from;
}

const endOfLine = (source: string, from: number): number => endOfMatch(/.*/y, source, from);
const afterComma = (source: string, from: number): number => endOfMatch(/(?:\s|#.*)*,/y, source, from);
const insert = (at: number, text: string): Splice => ({ start: at, end: at, text });

/** Where the nearest of these characters stands before an offset, or -1. */
function lastOf(characters: string, source: string, before: number): number {
  let at = before - 1;
  while (at >= 0 && !characters.includes(source[at]!)) at--;
  return at;
}

const columnOf = (source: string, offset: number): number => offset - lastOf('\r\n\uFEFF', source, offset) - 1;

interface ItemForm {
  isFlow: boolean;
  /** Whether there is a comment in it, or after it on its line. */
  hasComment: boolean;
  /** Whether a comment line stands between it and the item before. */
  hasHeading: boolean;
}

/** How each item of a list is written. */
export function describeItems(document: YamlDocument, key: string): ItemForm[] {
  const { source } = document;
  const hasComment = (node: SourceNode, end = node.end): boolean => {
    if (node.kind === 'scalar' && end === node.end) return false;
    let from = node.kind === 'scalar' ? node.end : node.start;
    for (const child of node.children.values()) {
      if (source.slice(from, child.start).includes('#') || hasComment(child)) return true;
      from = child.end;
    }
    return source.slice(from, end).includes('#');
  };
  const list = document.nodes().children.get(key);
  return [...(list?.children.values() ?? [])].map((item, index, items) => ({
    isFlow: item.flow,
    hasComment: hasComment(item, endOfMatch(/[ \t,]*#/y, source, item.end)),
    hasHeading: /[\r\n][ \t]*#/.test(source.slice(items[index - 1]?.end ?? list!.keyStart, item.start)),
  }));
}

function editBlock(source: string, list: SourceNode, { changed, added }: ListEdits): Splice[] {
  const newline = /\r\n?|\n/.exec(source)?.[0] ?? '\n';
  const items = [...list.children.values()];
  const margin = items.length > 0 ? columnOf(source, list.start) : columnOf(source, list.keyStart!) + 2;
  const lines = added.map((item) => `${newline}${' '.repeat(margin)}- ${toFlowYaml(item)}`).join('');
  const splices = [...changed].map(([index, item]): Splice => {
    const { start, end } = items[index]!;
    if (item) return { start, end, text: toFlowYaml(item) };
    const lineBreak = lastOf('\r\n', source, lastOf('-', source, start));
    return {
      start: lineBreak - Number(source.startsWith('\r\n', lineBreak - 1)),
      end: endOfLine(source, end),
      text: '',
    };
  });
  const afterKey = endOfMatch(/[^:]*:/y, source, list.keyStart!);
  if (items.length === 0) splices.push({ start: afterKey, end: list.end, text: '' });
  else if (added.length === 0 && items.every((_, index) => changed.has(index) && !changed.get(index)))
    splices.unshift(insert(afterKey, ' []'));
  return [...splices, insert(endOfLine(source, list.end), lines)];
}

function editFlow(source: string, list: SourceNode, { changed, added }: ListEdits): Splice[] {
  const write = /^\s*\{\s*"/.test(source) ? (item: object): string => JSON.stringify(item) : toFlowYaml;
  const items = [...list.children.values()];
  const splices: Splice[] = [];
  let anyKept = false;
  for (const [index, { start, end }] of items.entries()) {
    const item = changed.get(index);
    const isKept = item !== undefined || !changed.has(index);
    // The comma before an item is needed only if that item and an earlier one both stay.
    const comma = index > 0 && !(isKept && anyKept) ? afterComma(source, items[index - 1]!.end) : undefined;
    if (comma) splices.push({ start: comma - 1, end: comma, text: '' });
    if (changed.has(index)) splices.push({ start, end, text: item ? write(item) : '' });
    anyKept ||= isKept;
  }
  const end = items.at(-1)?.end ?? list.start + 1;
  const trailing = afterComma(source, end);
  if (!anyKept && added.length === 0 && trailing > end)
    return [...splices, { start: trailing - 1, end: trailing, text: '' }];
  const text = added.map((item, index) => (anyKept || index > 0 ? ', ' : '') + write(item)).join('');
  return [...splices, insert(end, text)];
}

function documentOf(text: string, key: string): YamlDocument {
  const [document] = readDocuments(text);
  if (!document || 'problem' in document) throw new UnsafeEditError([key], `the layout of ${key} cannot be kept`);
  return document;
}

/** The text of a file of one document, with its list at `key` edited. New and changed items take one line each. */
export function editList(text: string, key: string, edits: ListEdits): string {
  if (edits.changed.size === 0 && edits.added.length === 0) return text;
  const document = documentOf(text, key);
  const { source, offset } = document;
  const value = document.value as Record<string, unknown[] | null | undefined>;
  const root = document.nodes();
  const list = root.children.get(key);
  if (!list || (root.flow && !value[key]))
    return editList(applySplices(text, rewrite(document, { ...value, [key]: [] })), key, edits);

  const isFlow = root.flow || (list.flow && list.children.size > 0);
  const splices = (isFlow ? editFlow : editBlock)(source, list, edits);
  const edited = text.slice(0, offset) + applySplices(source, splices) + text.slice(offset + source.length);
  const kept = (value[key] ?? []).flatMap((item, index) =>
    edits.changed.has(index) ? (edits.changed.get(index) ?? []) : [item],
  );
  if (!isDeepStrictEqual(documentOf(edited, key).value, { ...value, [key]: [...kept, ...edits.added] }))
    throw new UnsafeEditError([key], `an edit of ${key} would change other values too, as through a YAML anchor`);
  return edited;
}
