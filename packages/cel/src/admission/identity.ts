// What a fault is about: every field that made the expression fail, with its value. Any other value is another finding.
import { createHash } from 'node:crypto';
import { valueAt, type FieldPath, type KubeObject } from '@gatehouse/kube';
import { spend } from '../language/cost.ts';
import { containerDepth, type Cause } from '../tracing/causes.ts';
import { startsWith, type Read } from '../tracing/reasons.ts';
import { contentOf, isControllerLabel, withoutMadeUpText } from './content.ts';
import { isLeftOut, mayBeSecret } from './secrets.ts';

const MAX_VALUE_LENGTH = 100;
const MAX_LENGTH = 300;

/** These differ between a template and its Pods, or from one Pod to the next, and make neither any worse. */
const MADE_UP_FIELD = /^(request(\.name)?|object\.metadata\.(name|generateName|uid|ownerReferences.*))$/;
/** The cluster fills these in within a list's item: a Service's node port, and the node of a DaemonSet's Pod. */
const FILLED_IN = new Set<unknown>(['nodePort', 'matchFields']);

export interface Place {
  object: KubeObject;
  groupKind: string;
  /** Where the object keeps its Pod. Paths start there, so that a template and its Pods have the same findings. */
  podField: FieldPath;
  /** Whether the request adds a debug container. */
  isDebug: boolean;
}

export function digestOf(text: string): string {
  return `#${createHash('sha256').update(text).digest('hex').slice(0, 16)}`;
}

/** A list's item goes by its name, or else by its content, and never by its index. `bound` is no part of that. */
function describeItem(path: FieldPath, { object, groupKind }: Place, bound?: FieldPath): string[] {
  const item = valueAt(object, path.slice(1));
  if (typeof item !== 'object' || item === null) return [];
  const name = valueAt(item, ['name']);
  if (typeof name === 'string' && name !== '') return [name];
  const skips = (at: FieldPath): boolean => FILLED_IN.has(at.at(-1)) || (bound !== undefined && startsWith(at, bound));
  return [digestOf(contentOf(item, path, groupKind, skips))];
}

function describePath(path: FieldPath, container: FieldPath, place: Place, bound?: FieldPath): string {
  const [variable, ...field] = path;
  if (variable !== 'object') return path.filter((step) => typeof step === 'string').join('.');
  const base = [container, place.podField].find((prefix) => prefix.length > 0 && startsWith(field, prefix)) ?? [];
  const steps = path.flatMap((step, at) => {
    if (at <= base.length) return [];
    return typeof step === 'number' ? describeItem(path.slice(0, at + 1), place, bound) : step;
  });
  return withoutMadeUpText(steps.join('.'));
}

/** What was counted, in any order. Containers go by their names, or each release would be a new finding. */
function describeItems({ path, value }: Read, { groupKind }: Place): string {
  const count = Object.keys(value ?? {}).length;
  if (count === 0) return ' of 0';
  const textOf = (item: unknown, at: number): string =>
    contentOf(
      containerDepth([...path, at]) > path.length ? (valueAt(item, ['name']) ?? item) : item,
      [...path, at],
      groupKind,
    );
  const content = Array.isArray(value) ? value.map(textOf).sort().join() : contentOf(value, path, groupKind);
  return ` of ${count} ${digestOf(content)}`;
}

function describeValue(read: Read, place: Place): string {
  const { path, value, asked, guard } = read;
  if (value === undefined) return ' unset';
  if ((asked === 'presence' && guard) || isLeftOut(path, place.groupKind)) return ' set';
  if (asked === 'size' && typeof value === 'object') return describeItems(read, place);
  const content = contentOf(value, path, place.groupKind);
  const text = /^"[\w./:@*-]+"$/.test(content) ? content.slice(1, -1) : content;
  const isPlain = (typeof value !== 'object' || value === null) && text.length <= MAX_VALUE_LENGTH;
  return `=${isPlain && !mayBeSecret(read, place.groupKind) ? text : digestOf(text)}`;
}

/** A number that only has to stay under a bound is the amount, so that a smaller one is the same finding. */
export function identify({ reads, field }: Cause, place: Place): { about: string; amount?: number } {
  const container = field.slice(0, containerDepth(field));
  const own = reads.filter(({ path }) => path.length === field.length + 1 && startsWith(path, ['object', ...field]));
  const isBound = own.length > 0 && own.every(({ asked, value }) => asked === 'excess' && (value as number) >= 0);
  const bound = isBound ? own[0]!.path : undefined;
  const parts = reads.flatMap((read) => {
    spend(20 * read.path.length);
    if (MADE_UP_FIELD.test(read.path.join('.')) || isControllerLabel(read.path)) return [];
    return (
      describePath(read.path, container, place, bound) +
      (isBound && own.includes(read) ? '' : describeValue(read, place))
    );
  });
  const about = [...new Set(parts)].sort().join(', ');
  return {
    about:
      about.length > MAX_LENGTH
        ? `${describePath(['object', ...field], container, place, bound)} ${digestOf(about)}`.trim()
        : about,
    amount: isBound ? (own[0]!.value as number) : undefined,
  };
}
