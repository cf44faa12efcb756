import type { FieldPath } from '@gatehouse/kube';
import { spend } from '../language/cost.ts';
import type { Value } from '../language/values.ts';

/** One field that an expression looked at. */
export interface Read {
  /** It starts with the variable's name, such as `object`. */
  path: FieldPath;
  /** Undefined if the field is not set. */
  value: Value | undefined;
  /** What was asked of it. `excess` is a number that was found to be over a bound. */
  asked: 'value' | 'presence' | 'size' | 'excess';
  /** It only chose what to look at next, as the test of a `filter` does. */
  guard?: boolean;
  /** The keys in the path that were worked out from other fields' values. */
  keys?: readonly { at: number; from: readonly Read[] }[];
}

/** Reads that are together enough to give an expression its value. */
export type Reason = readonly Read[];

/** Each of these gives the value by itself, so each is a fault of its own. There is always at least one. */
export type Reasons = readonly Reason[];

export const NO_READS: Reasons = [[]];

export function startsWith(path: FieldPath, prefix: FieldPath): boolean {
  return prefix.length <= path.length && prefix.every((step, at) => path[at] === step);
}

export function readsIn(parts: readonly Reasons[]): Read[] {
  const reads = new Set<Read>();
  for (const reasons of parts) {
    for (const reason of reasons) {
      spend(1 + 3 * reason.length);
      for (const read of reason) reads.add(read);
    }
  }
  return [...reads];
}

/** For a value that needs all of its parts. The part with the most reasons keeps them apart, and each gets the rest. */
export function together(all: readonly Reasons[]): Reasons {
  const parts = all.filter((part) => part !== NO_READS);
  if (parts.length < 2) return parts[0] ?? NO_READS;
  const widest = parts.reduce((most, part) => (part.length >= most.length ? part : most));
  const rest = readsIn(parts.filter((part) => part !== widest));
  return widest.map((reason) => (spend(2 + rest.length + reason.length), [...rest, ...reason]));
}

/** For a value that a change to any read may make worse, such as a sum. */
export function asOne(parts: readonly Reasons[]): Reasons {
  return parts.every((part) => part === NO_READS) ? NO_READS : [readsIn(parts)];
}

export function asGuard(reasons: Reasons): Reasons {
  return reasons === NO_READS ? reasons : [readsIn([reasons]).map((read) => (spend(4), { ...read, guard: true }))];
}

/** No edit changes an object's kind, so a test of it only picks the branch that applies. */
export function isOfKind({ path }: Read): boolean {
  return path.length === 2 && (path[1] === 'kind' || path[1] === 'apiVersion');
}
