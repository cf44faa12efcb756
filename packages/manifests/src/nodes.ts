import { COLLECTION_STYLE, EVENT_ID, getScalarValue, SCALAR_STYLE, type Event, type ScalarEvent } from 'js-yaml';

export type Path = readonly (string | number)[];

/** A node's place in its document's text. An empty value is a scalar of no length, after its `:` or `-`. */
export interface SourceNode {
  kind: 'mapping' | 'sequence' | 'scalar' | 'alias';
  start: number;
  end: number;
  flow: boolean;
  /** A scalar's quote character; `|` for a block scalar. */
  quote: string;
  /** Of duplicate keys, the last. */
  children: Map<string | number, SourceNode>;
  /** Where this node's key starts, when it is a mapping's value. */
  keyStart?: number;
  /** The first key that this mapping repeats. */
  repeated?: string;
}

const NO_CHILDREN = new Map<never, never>();
const FLOW_END = /(?:[\s,]|#.*)*[\]}]/y;
const EMPTY_VALUE = /(?:\s|#.*)*[:-]/y;

function skip(pattern: RegExp, source: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(source) ? pattern.lastIndex : from;
}

function leaf(kind: 'scalar' | 'alias', start: number, end: number, quote = ''): SourceNode {
  return { kind, start, end, quote, flow: false, children: NO_CHILDREN, keyStart: undefined };
}

function scalarNode({ style, valueStart, valueEnd }: ScalarEvent, source: string, previousEnd: number): SourceNode {
  if (valueStart < 0) {
    const at = skip(EMPTY_VALUE, source, previousEnd);
    return leaf('scalar', at, at);
  }
  if (style === SCALAR_STYLE.PLAIN) return leaf('scalar', valueStart, valueEnd);
  if (style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED) {
    return leaf('scalar', valueStart - 1, valueEnd + 1, source[valueEnd]);
  }
  return leaf('scalar', valueStart, source.slice(0, valueEnd).trimEnd().length, '|');
}

/** Builds the tree of one document from its parser events. */
export function buildNodes(events: readonly Event[], source: string): SourceNode {
  let next = 1;
  function build(previousEnd: number): SourceNode {
    const event = events[next++]!;
    if (event.type === EVENT_ID.SCALAR) return scalarNode(event, source, previousEnd);
    if (event.type === EVENT_ID.ALIAS) return leaf('alias', event.anchorStart - 1, event.anchorEnd);
    if (event.type !== EVENT_ID.MAPPING && event.type !== EVENT_ID.SEQUENCE) throw new Error('unexpected YAML event');
    const kind = event.type === EVENT_ID.MAPPING ? 'mapping' : 'sequence';
    const flow = event.style === COLLECTION_STYLE.FLOW;
    const node: SourceNode = {
      kind,
      start: event.start,
      end: event.start + Number(flow),
      quote: '',
      flow,
      children: new Map(),
      keyStart: undefined,
    };
    for (let first = events[next]!; first.type !== EVENT_ID.POP; first = events[next]!) {
      let child = build(node.end);
      let step: string | number = node.children.size;
      if (kind === 'mapping') {
        const key = child;
        step = first.type === EVENT_ID.SCALAR ? getScalarValue(source, first) : source.slice(key.start, key.end);
        child = build(key.end);
        child.keyStart = key.start;
        if (node.children.has(step)) node.repeated ??= step;
      }
      node.children.set(step, child);
      node.end = child.end;
    }
    next++;
    if (flow) node.end = skip(FLOW_END, source, node.end);
    return node;
  }
  return build(0);
}

/** The offset of a field, or of its nearest ancestor that the text has. */
export function offsetOf(root: SourceNode, field: Path): number {
  let node = root;
  for (const step of field) {
    const child = node.children.get(step);
    if (!child) break;
    node = child;
  }
  return node.keyStart ?? node.start;
}

export function findRepeatedKey(node: SourceNode): Path | undefined {
  if (node.repeated !== undefined) return [node.repeated];
  for (const [step, child] of node.children) {
    const below = findRepeatedKey(child);
    if (below) return [step, ...below];
  }
  return undefined;
}
