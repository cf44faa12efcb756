// Under native ESM this package has only a default export.
import jsonPatch, { type Operation } from 'fast-json-patch';
import { memoize, type Edit } from '@gatehouse/kube';

const segment = memoize((key) => `/${jsonPatch.escapePathComponent(key)}`);

/**
 * The operation for an edit that a Draft has restated. It writes only what is new, so fields that we do not know, and
 * numbers that JavaScript cannot hold, are never written back. An undefined value removes its field.
 */
export function toOperation({ field, value }: Edit): Operation {
  let path = '';
  for (const step of field) path += typeof step === 'number' ? `/${step}` : segment(step);
  // Adding at a list's index would insert.
  return value === undefined
    ? { op: 'remove', path }
    : { op: typeof field.at(-1) === 'number' ? 'replace' : 'add', path, value };
}
