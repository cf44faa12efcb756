import { constructFromEvents, EVENT_ID, parseEvents, YAMLException, type Event } from 'js-yaml';
import { buildNodes, offsetOf, type Path, type SourceNode } from './nodes.ts';
import { blamePlaceholder } from './placeholders.ts';
import { kubectlSchema } from './scalars.ts';
import { positionsIn, type Position } from './text.ts';

const MAX_DEPTH = 100;
const MAX_DOCUMENT_LENGTH = 32 * 1024 * 1024;
/** Aliases may make a document this many times larger than it is written. */
const MAX_EXPANSION = 100;
const MAX_EXPANDED_NODES = 2_000_000;

export interface YamlDocument {
  value: unknown;
  /** The document's own text, and where it starts in the file's. */
  source: string;
  offset: number;
  nodes(): SourceNode;
  /** The position in the file of a field, or of its nearest ancestor. */
  locate(field: Path): Position;
}

/** A document that cannot be read. `problem` quotes none of its text, which may hold a secret. */
export interface UnreadableDocument extends Position {
  problem: string;
  source: string;
}

interface Piece {
  offset: number;
  source: string;
  json?: unknown;
}

/** JSON values one after another, or undefined if the text is something else, such as flow-style YAML. */
function splitJson(text: string, from: number): Piece[] | undefined {
  const pieces: Piece[] = [];
  const token = /\\.|["{}]/g;
  let [depth, quoted, offset] = [0, false, from];
  for (let match; (match = token.exec(text));) {
    if (match[0] === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (match[0] === '{') depth++;
    else if (--depth === 0) {
      const source = text.slice(offset, token.lastIndex);
      try {
        pieces.push({ offset, source, json: source.length > MAX_DOCUMENT_LENGTH ? null : JSON.parse(source) });
      } catch {
        return undefined;
      }
      offset = token.lastIndex;
    }
  }
  return text.slice(offset).trim() === '' ? pieces : undefined;
}

/** kubectl cuts at these lines before it parses, so a fault in one document leaves the others readable. */
function* splitYaml(text: string, from: number): Generator<Piece> {
  let offset = from;
  for (const match of text.matchAll(/^\uFEFF?---(?=\s|$)|^%YAML.*|^\uFEFF/gm)) {
    if (match.index > offset) yield { offset, source: text.slice(offset, match.index) };
    offset = match.index + match[0].length;
  }
  yield { offset, source: text.slice(offset) };
}

function checkSize(root: unknown, limit: number): void {
  let count = 0;
  function visit(value: unknown, depth: number): void {
    if (++count > limit) throw new YAMLException(`the document expands to more than ${limit} values`);
    if (depth > MAX_DEPTH) throw new YAMLException(`the document is nested more than ${MAX_DEPTH} deep`);
    if (typeof value === 'object' && value !== null) for (const child of Object.values(value)) visit(child, depth + 1);
  }
  visit(root, 0);
}

function eventsOf(source: string): Event[] {
  return parseEvents(source, { maxDepth: MAX_DEPTH });
}

function construct({ source, json }: Piece): { value: unknown; events?: Event[] } {
  if (source.length > MAX_DOCUMENT_LENGTH) throw new YAMLException('the document is larger than 32 MiB');
  if (json !== undefined) {
    checkSize(json, Infinity);
    return { value: json };
  }
  const events = eventsOf(source);
  const values = constructFromEvents(events, { source, schema: kubectlSchema, json: true });
  if (values.length > 1) throw new YAMLException('documents must be separated by ---');
  if (source.includes('*') && events.some((event) => event.type === EVENT_ID.ALIAS)) {
    checkSize(values[0], Math.max(events.length, Math.min(events.length * MAX_EXPANSION, MAX_EXPANDED_NODES)));
  }
  return { value: values[0], events };
}

/** What pasting from a web page or a chat leaves behind, and the parser's own message does not reveal. */
function hintFor(source: string): string {
  if (source.includes('\u00A0')) return '; the document has a no-break space (U+00A0)';
  return /^```/m.test(source) ? '; the document has a Markdown fence (```)' : '';
}

interface Fault {
  problem: string;
  offset: number;
}

function parse(piece: Piece): ReturnType<typeof construct> | Fault {
  try {
    return construct(piece);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    // An unquoted password that starts with * or ! is read as an alias or a tag, which the reason would name.
    const reason = error.reason.replace(/(alias|tag|handle|name)\b:? ["!].*/s, '$1');
    const offset = error.mark?.position ?? Math.max(0, piece.source.search(/\S/));
    return { problem: reason + hintFor(piece.source), offset };
  }
}

/** Reads YAML documents or JSON objects as kubectl does, one at a time, and skips the empty ones and those without `mention`. */
export function* readDocuments(text: string, mention?: RegExp): Generator<YamlDocument | UnreadableDocument> {
  const positionAt = positionsIn(text);
  const from = text.startsWith('\uFEFF') ? 1 : 0;
  for (const piece of (/^\s*\{/.test(text) && splitJson(text, from)) || splitYaml(text, from)) {
    const { source, offset } = piece;
    if (mention && !mention.test(source)) continue;
    const parsed = parse(piece);
    if ('problem' in parsed) {
      const failsAt = (other: string): number | undefined =>
        (parse({ offset, source: other }) as Partial<Fault>).offset;
      const fault = blamePlaceholder(source, parsed.offset, failsAt) ?? parsed;
      yield { problem: fault.problem, source, ...positionAt(offset + fault.offset) };
      continue;
    }
    const { value, events } = parsed;
    if (value == null) continue;
    let root: SourceNode | undefined;
    const nodes = (): SourceNode => (root ??= buildNodes(events ?? eventsOf(source), source));
    yield { value, source, offset, nodes, locate: (field) => positionAt(offset + offsetOf(nodes(), field)) };
  }
}
