// Which of the values that an expression read must stay out of a finding.
import { builtInKinds, type FieldPath } from '@gatehouse/kube';
import { spend } from '../language/cost.ts';
import type { Read, Reasons } from '../tracing/reasons.ts';

const MAY_BE_SECRET =
  /^(data|stringData|binaryData|env|value|args|command|annotations|httpHeaders|extra|options|parameters|volumeAttributes)$/;
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

/** Stands in a path for a key that was taken from a secret value. */
export const HIDDEN_KEY = '(hidden)';

function isName(path: FieldPath): boolean {
  return path.at(-1) === 'name' && (typeof path.at(-2) === 'number' || (path.length === 3 && path[1] === 'metadata'));
}

/** A custom resource may keep a password in any field. The name of an object or of a list's item never holds one. */
export function mayBeSecret({ path, value }: Read, groupKind: string): boolean {
  if (value === undefined || typeof value === 'boolean' || isName(path)) return false;
  if (!builtInKinds.has(groupKind))
    return (typeof value !== 'number' && path[1] !== 'metadata') || path.includes('annotations');
  // To look into the whole request would be to read it.
  if (path.length === 1) return true;
  const holdsOne = (part: unknown): boolean =>
    typeof part === 'object' &&
    Object.entries(part ?? {}).some(([key, child]) => (spend(4), MAY_BE_SECRET.test(key) || holdsOne(child)));
  return path.some((step) => MAY_BE_SECRET.test(String(step))) || holdsOne(value);
}

/** Passwords are kept here, and a digest would confirm a guess at a weak one. kubectl's annotation repeats them. */
export function isLeftOut(path: FieldPath, groupKind: string): boolean {
  if (path.at(-1) === 'value' && path.at(-3) === 'env') return true;
  if (path.at(-1) === LAST_APPLIED) return true;
  return groupKind === '/Secret' && path.length === 3 && (path[1] === 'data' || path[1] === 'stringData');
}

/** In `labels[e.value]`, the path itself holds the secret. */
export function withKeysHidden(reasons: Reasons, groupKind: string): Reasons {
  const hidden = (read: Read): Read => {
    const secret = read.keys?.filter(({ from }) => from.some((source) => mayBeSecret(source, groupKind)));
    if (!secret?.length) return read;
    return {
      ...read,
      path: read.path.map((step, index) => (secret.some(({ at }) => at === index) ? HIDDEN_KEY : step)),
    };
  };
  return reasons.map((reason) => reason.map(hidden));
}
