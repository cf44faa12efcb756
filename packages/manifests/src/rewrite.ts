import { dump } from 'js-yaml';
import { isDeepStrictEqual } from 'node:util';
import { readDocuments, type YamlDocument } from './documents.ts';
import type { Path, SourceNode } from './nodes.ts';
import { removeChildren, removedSteps } from './removals.ts';

export interface Splice {
  start: number;
  end: number;
  text: string;
}

export class UnsafeEditError extends Error {
  readonly field: Path;
  constructor(field: Path, message: string) {
    super(message);
    this.field = field;
  }
}

type Collection = Record<string | number, unknown>;

const MAX_MARGIN = 400;
const SHARED = 'it is shared through a YAML anchor';

export function applySplices(text: string, splices: readonly Splice[]): string {
  let [result, from] = ['', 0];
  for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(from, splice.start) + splice.text;
    from = splice.end;
  }
  return result + text.slice(from);
}

export function toYaml(value: unknown, indent = 2, seqNoIndent = false): string {
  return dump(value, { indent, seqNoIndent, lineWidth: -1, noRefs: true, quoteStyle: 'double', skipInvalid: true });
}

/** Turns the difference between two values into splices, in the style of the text around them. */
class Rewriter {
  readonly splices: Splice[] = [];
  private readonly source: string;
  private readonly newline: string;
  private readonly indent: number;
  private readonly flushLists: boolean;
  private readonly json: boolean;

  constructor(source: string) {
    this.source = source;
    this.newline = /\r\n?|\n/.exec(source)?.[0] ?? '\n';
    this.indent = /^[\w"{].*[:{]\s*?[\r\n]+( +)[\w"]/m.exec(source)?.[1]?.length ?? 2;
    this.flushLists = /^( *)\w+:[\r\n]+\1- /m.test(source);
    this.json = /^\s*\{\s*"/.test(source);
  }

  change(node: SourceNode, before: unknown, after: unknown, field: Path, parent?: SourceNode): void {
    if (before === after) return;
    if (node.kind === 'alias') throw new UnsafeEditError(field, SHARED);
    const emptyList = node.kind === 'sequence' && node.children.size === 0;
    if (node.kind === 'scalar' || typeof after !== 'object' || (emptyList && !parent?.flow)) {
      return this.replace(node, after, field, parent);
    }
    const removed = removedSteps(before as object, after!);
    if (removed.size > 0 && removed.size === node.children.size) {
      const start = node.flow ? node.start : this.source.slice(0, node.start).trimEnd().length;
      return void this.splices.push({ start, end: node.end, text: (node.flow ? '' : ' ') + this.inline(after) });
    }
    if (removed.size > 0) this.splices.push(...removeChildren(this.source, node, removed));
    // The items that follow a removed one have moved up, and are otherwise as they were.
    if (removed.size > 0 && Array.isArray(after)) {
      const kept = (before as unknown[]).filter((_, index) => !removed.has(index));
      if (isDeepStrictEqual(kept, after)) return;
      throw new UnsafeEditError(field, 'one of its items is removed while another changes');
    }
    const added: [string | number, unknown][] = [];
    for (const [step, value] of Array.isArray(after) ? after.entries() : Object.entries(after!)) {
      const child = node.children.get(step);
      const old = Object.hasOwn(before as Collection, step) ? (before as Collection)[step] : undefined;
      if (child) this.change(child, old, value, [...field, step], node);
      else if (old === undefined) added.push([step, value]);
      else if (old !== value) throw new UnsafeEditError([...field, step], SHARED);
    }
    if (added.length === 0) return;
    const addition = Array.isArray(after) ? added.map(([, value]) => value) : Object.fromEntries(added);
    if (node.flow) this.addToFlow(node, addition);
    else this.addLines(node.end, this.column(node.start), addition);
  }

  private column(offset: number): number {
    let start = offset;
    while (start > 0 && !'\r\n'.includes(this.source[start - 1]!)) start--;
    return offset - start;
  }

  private addLines(after: number, column: number, value: unknown): void {
    const lineEnd = /[\r\n]|$/g;
    lineEnd.lastIndex = after;
    const at = lineEnd.exec(this.source)!.index;
    const lines = toYaml(value, this.indent, this.flushLists).trimEnd().split('\n');
    this.splices.push({
      start: at,
      end: at,
      text: lines.map((line) => this.newline + ' '.repeat(column) + line).join(''),
    });
  }

  private inline(value: unknown): string {
    if (this.json) return JSON.stringify(value);
    return dump([value], { flowLevel: 0, lineWidth: -1, noRefs: true, quoteStyle: 'double' }).trim().slice(1, -1);
  }

  private addToFlow(node: SourceNode, addition: object): void {
    const last = [...node.children.values()].sort((a, b) => a.end - b.end).at(-1);
    const at = last?.end ?? node.start + 1;
    let text = (last ? ', ' : '') + this.inline(addition).slice(1, -1);
    if (last && this.json) {
      const start = last.keyStart ?? last.start;
      const margin = /[\r\n]([ \t]+)$/.exec(this.source.slice(Math.max(0, start - MAX_MARGIN), start))?.[1];
      if (margin) {
        const unit = margin.startsWith('\t') ? '\t' : ' '.repeat(this.indent);
        const lines = JSON.stringify(addition, null, unit).split('\n').slice(1, -1);
        text = ',' + lines.map((line) => this.newline + margin + line.slice(unit.length)).join('');
      }
    }
    this.splices.push({ start: at, end: at, text });
  }

  private replace(node: SourceNode, value: unknown, field: Path, parent?: SourceNode): void {
    const { start, end, quote, keyStart } = node;
    if (quote === '|') throw new UnsafeEditError(field, 'it is a block scalar');
    if (typeof value === 'object' && !parent?.flow && keyStart !== undefined) {
      this.splices.push({ start: this.source.slice(0, start).trimEnd().length, end, text: '' });
      return this.addLines(
        end,
        this.column(keyStart) + (Array.isArray(value) && this.flushLists ? 0 : this.indent),
        value,
      );
    }
    let text = parent?.flow || typeof value === 'object' ? this.inline(value) : toYaml(value).trim();
    if (typeof value === 'string' && quote)
      text = quote === '"' ? JSON.stringify(value) : `'${value.replaceAll("'", "''")}'`;
    this.splices.push({ start, end, text: start === end ? ` ${text}` : text });
  }
}

/**
 * The splices of the file's text that make a document read as `value`, with every other byte kept. `value` may add
 * or remove keys and items and replace scalars, and must share its unchanged parts with `document.value`.
 */
export function rewrite(document: YamlDocument, value: unknown): Splice[] {
  const rewriter = new Rewriter(document.source);
  rewriter.change(document.nodes(), document.value, value, []);
  const text = applySplices(document.source, rewriter.splices);
  const [reread] = readDocuments(text);
  if (!reread || 'problem' in reread || !isDeepStrictEqual(reread.value, value)) {
    throw new UnsafeEditError([], 'the edit would change other values too, as through a shared YAML anchor');
  }
  return rewriter.splices.map(({ start, end, text }) => ({
    start: document.offset + start,
    end: document.offset + end,
    text,
  }));
}
