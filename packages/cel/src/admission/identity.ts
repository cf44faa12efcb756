// What a fault is about: every field that made the expression fail, with its value. Any other value is another finding.
import { createHash } from 'node:crypto';
import { builtInKinds, isMapping, valueAt, type FieldPath, type KubeObject } from '@gatehouse/kube';
import { spend } from '../language/cost.ts';
import { containerDepth, type Cause } from '../tracing/causes.ts';
import { startsWith, type Read } from '../tracing/reasons.ts';

const MAX_VALUE_LENGTH = 100;
const MAX_LENGTH = 300;
const MAY_BE_SECRET =
  /^(data|stringData|binaryData|env|value|args|command|annotations|httpHeaders|extra|options|parameters)$/;

/** These differ between a template and its Pods, or from one Pod to the next, and make neither any worse. */
const MADE_UP_FIELD =
  /^(request\.name|object\.metadata\.(name|generateName|uid|ownerReferences.*|labels\.(.*-hash|.*(controller-uid|job-name|pod-name|pod-index)|pod-template-generation)))$/;
/** The digest that an image is pinned to, and the end of the token volume's name. */
const MADE_UP_TEXT = /@sha256:[\da-f]{64}|(?<=\bkube-api-access)-\w{5}\b/g;

export interface Place {
  object: KubeObject;
  groupKind: string;
  /** Where the object keeps its Pod. Paths start there, so that a template and its Pods have the same findings. */
  podField: FieldPath;
  /** Whether the request adds a debug container. */
  isDebug: boolean;
}

function sortedJson(value: unknown): string {
  const text = JSON.stringify(value, (_, part: unknown) =>
    isMapping(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
  spend(2 * text.length);
  return text;
}

export function digestOf(text: string): string {
  return `#${createHash('sha256').update(text).digest('hex').slice(0, 16)}`;
}

/** A custom resource may keep a password in any field. A name never holds one. */
export function mayBeSecret({ path, value }: Read, { groupKind }: Place): boolean {
  if (value === undefined || typeof value === 'boolean' || path.at(-1) === 'name') return false;
  if (!builtInKinds.has(groupKind))
    return (typeof value !== 'number' && path[1] !== 'metadata') || path.includes('annotations');
  const holdsOne = (part: unknown): boolean =>
    typeof part === 'object' &&
    Object.entries(part ?? {}).some(([key, child]) => (spend(4), MAY_BE_SECRET.test(key) || holdsOne(child)));
  return path.some((step) => MAY_BE_SECRET.test(String(step))) || holdsOne(value);
}

/** A list's item goes by its name, if it has one, and never by its index. */
function describePath([variable, ...field]: FieldPath, container: FieldPath, { object, podField }: Place): string {
  if (variable !== 'object') return [variable, ...field].filter((step) => typeof step === 'string').join('.');
  const base = [container, podField].find((prefix) => prefix.length > 0 && startsWith(field, prefix)) ?? [];
  const steps = field.map((step, at) =>
    typeof step === 'number' ? valueAt(object, [...field.slice(0, at + 1), 'name']) : step,
  );
  const named = steps.slice(base.length).filter((step) => typeof step === 'string');
  return named.join('.').replace(MADE_UP_TEXT, '');
}

function describeValue(read: Read, place: Place): string {
  const { value, asked, guard } = read;
  if (value === undefined) return ' unset';
  if (asked === 'presence' && guard) return ' set';
  if (asked === 'size' && typeof value === 'object') return ` of ${Object.keys(value ?? {}).length}`;
  const written = typeof value === 'string' && /^[\w./:@*-]+$/.test(value) ? value : sortedJson(value);
  spend(written.length >>> 2);
  const text = written.replace(MADE_UP_TEXT, '');
  return `=${text.length > MAX_VALUE_LENGTH || mayBeSecret(read, place) ? digestOf(text) : text}`;
}

/** A number that only has to stay under a bound is the amount, so that a smaller one is the same finding. */
export function identify({ reads, field }: Cause, place: Place): { about: string; amount?: number } {
  const container = field.slice(0, containerDepth(field));
  const own = reads.filter(({ path }) => path.length === field.length + 1 && startsWith(path, ['object', ...field]));
  const isBound = own.length > 0 && own.every(({ asked, value }) => asked === 'excess' && (value as number) >= 0);
  const parts = reads.flatMap((read) => {
    spend(20 * read.path.length);
    if (MADE_UP_FIELD.test(read.path.join('.'))) return [];
    return (
      describePath(read.path, container, place) + (isBound && own.includes(read) ? '' : describeValue(read, place))
    );
  });
  const about = [...new Set(parts)].sort().join(', ');
  return {
    about:
      about.length > MAX_LENGTH
        ? `${describePath(['object', ...field], container, place)} ${digestOf(about)}`.trim()
        : about,
    amount: isBound ? (own[0]!.value as number) : undefined,
  };
}
