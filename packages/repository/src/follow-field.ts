import { isDeepStrictEqual } from 'node:util';
import { valueAt, type FieldPath } from '@gatehouse/kube';

/** What Kustomize merges the items of a list by, the most telling first. */
const MERGE_KEYS = ['mountPath', 'containerPort', 'name'];

export function isSameItem(built: unknown, written: unknown): boolean {
  const key = MERGE_KEYS.find((name) => valueAt(built, [name]) !== undefined && valueAt(written, [name]) !== undefined);
  return key ? valueAt(built, [key]) === valueAt(written, [key]) : isDeepStrictEqual(built, written);
}

/**
 * As much of a built object's field as a resource or a patch has, with that file's own list indexes. They differ
 * because a patch's items come first in the build.
 */
export function followField(field: FieldPath, built: unknown, written: unknown): FieldPath {
  const followed: (string | number)[] = [];
  for (const step of field) {
    built = valueAt(built, [step]);
    const own =
      typeof step === 'number' && Array.isArray(written) ? written.findIndex((item) => isSameItem(built, item)) : step;
    written = valueAt(written, [own]);
    if (written === undefined) break;
    followed.push(own);
  }
  return followed;
}
