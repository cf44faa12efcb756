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

export interface Place {
  object: KubeObject;
  groupKind: string;
  /** Where the object keeps its Pod. Paths start there, so that a template and its Pods have the same findings. */
  podField: FieldPath;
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
  // The API server gives each Pod's token volume a new name.
  return named.join('.').replace(/\bkube-api-access-\w{5}\b/, 'kube-api-access');
}

function describeValue(read: Read, place: Place): string {
  const { value, asked, guard } = read;
  if (value === undefined) return ' unset';
  if (asked === 'presence' && guard) return ' set';
  if (asked === 'size' && typeof value === 'object') return ` of ${Object.keys(value ?? {}).length}`;
  const text = typeof value === 'string' && /^[\w./:@*-]+$/.test(value) ? value : sortedJson(value);
  spend(text.length >>> 3);
  return `=${text.length > MAX_VALUE_LENGTH || mayBeSecret(read, place) ? digestOf(text) : text}`;
}

/** A number that only has to stay under a bound is the amount, so that a smaller one is the same finding. */
export function identify({ reads, field }: Cause, place: Place): { about: string; amount?: number } {
  const container = field.slice(0, containerDepth(field));
  const own = reads.filter(({ path }) => path.length === field.length + 1 && startsWith(path, ['object', ...field]));
  const isBound = own.length > 0 && own.every(({ asked, value }) => asked === 'excess' && (value as number) >= 0);
  const parts = reads.map((read) => {
    spend(20 * read.path.length);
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
