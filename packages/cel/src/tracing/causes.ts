import type { FieldPath } from '@gatehouse/kube';
import { spend } from '../language/cost.ts';
import { isOfKind, NO_READS, type Read, type Reason, type Reasons } from './reasons.ts';

/** One of the separate things that make a validation fail. */
export interface Cause {
  reads: Reason;
  /** From the object. It is only as deep as is sure, so it may be a container, or empty. */
  field: FieldPath;
  isUnset: boolean;
}

const CONTAINER_LISTS = new Set<unknown>(['containers', 'initContainers', 'ephemeralContainers']);

/** How many steps of a path lead to a container, or 0. */
export function containerDepth(path: FieldPath): number {
  const at = path.findIndex((step, index) => CONTAINER_LISTS.has(step) && typeof path[index + 1] === 'number');
  return at < 0 ? 0 : at + 2;
}

const keyOf = (path: FieldPath): string => path.join('\0');

function ancestorsOf(reads: readonly Read[]): Set<string> {
  const ancestors = new Set<string>();
  for (const { path } of reads) {
    spend(10 * path.length);
    let key = String(path[0]);
    for (const step of path.slice(1)) {
      ancestors.add(key);
      key += `\0${step}`;
    }
  }
  return ancestors;
}

/** Leaves out the tests of a field's presence that only lead to a read of it, or of a field below it. */
function essential(reason: Reason): Read[] {
  const reads = reason.filter((read) => !isOfKind(read));
  const ancestors = ancestorsOf(reads);
  const valued = new Set(reads.flatMap(({ asked, guard, path }) => (asked === 'presence' || guard ? [] : keyOf(path))));
  return reads.filter(({ asked, value, path }) => {
    const key = keyOf(path);
    return (
      !((asked === 'presence' || value === undefined) && ancestors.has(key)) &&
      !(asked === 'presence' && valued.has(key))
    );
  });
}

/** A test of a name picks the objects or containers to exempt, unless nothing else was tested. */
function isOfName(path: FieldPath): boolean {
  const own = path.slice(containerDepth(path)).join('.');
  return own === 'name' || own === 'metadata.name' || own === 'metadata.namespace';
}

function commonAncestor([first = [], ...others]: readonly FieldPath[]): FieldPath {
  const differs = first.findIndex((step, at) => others.some((path) => path[at] !== step));
  return differs < 0 ? first : first.slice(0, differs);
}

function decidingField(reason: Reason): FieldPath {
  const reads = reason.filter((read) => read.path[0] === 'object' && !read.guard && !isOfKind(read));
  const ancestors = ancestorsOf(reads);
  const leaves = reads.flatMap(({ path }) => (ancestors.has(keyOf(path)) ? [] : [path.slice(1)]));
  const unnamed = leaves.filter((path) => !isOfName(path));
  const paths = unnamed.length > 0 ? unnamed : leaves;
  // A container's own setting outweighs the same one on the Pod.
  const inContainers = paths.filter(containerDepth);
  const settings = new Set(inContainers.map((path) => path.at(-1)));
  const overridden = paths.every((path) => settings.has(path.at(-1)));
  const field = commonAncestor(overridden ? inContainers : paths);
  const isWhole = paths.some((path) => path.length === field.length);
  return isWhole || !/^(spec|template|jobTemplate|metadata|containers)$/.test(String(field.at(-1))) ? field : [];
}

export function causesOf(reasons: Reasons): Cause[] {
  // With no cause there would be no fault, and the object would be admitted.
  const causes = (reasons.length > 0 ? reasons : NO_READS).map((reason): Cause => {
    const field = decidingField(reason);
    const key = keyOf(['object', ...field]);
    const isUnset = reason.some(({ path, value }) => value === undefined && keyOf(path) === key);
    return { reads: essential(reason), field, isUnset };
  });
  // That a mapping is not set says no more than that a field in it is not.
  const unset = causes.flatMap(({ reads }) => reads.filter(({ value, guard }) => value === undefined && !guard));
  const above = ancestorsOf(unset);
  const kept = causes.filter(({ field, isUnset }) => !isUnset || !above.has(keyOf(['object', ...field])));
  return kept.length > 0 ? kept : causes;
}
