import {
  checkObjectShape,
  checkPodShape,
  formatPath,
  groupKind,
  valueAt,
  type FieldPath,
  type KubeObject,
} from '@gatehouse/kube';
import type { Policy } from './policy.ts';

/** An object with a field of the wrong type, which no rule can judge. */
export class ShapeError extends Error {
  readonly code = 'invalid-object';
  readonly field: FieldPath;
  constructor(field: FieldPath, problem: string) {
    super(`${formatPath(field) || 'the object'} ${problem}`);
    this.field = field;
  }
}

export function requireShape(policy: Policy, object: KubeObject): void {
  const kind = groupKind(object);
  const podField = policy.templatePaths.get(kind);
  const outer = podField?.length === 0 ? undefined : checkObjectShape(object, kind);
  if (outer) throw new ShapeError(outer.field, outer.problem);
  const pod = podField && valueAt(object, podField);
  const inner = pod == null ? undefined : checkPodShape(pod);
  if (inner) throw new ShapeError([...podField!, ...inner.field], inner.problem);
  // Only a custom kind may take its template from elsewhere; a revision's data may be anything.
  if (
    podField &&
    valueAt(pod, ['spec']) == null &&
    /^(apps|batch|)\//.test(kind) &&
    object.kind !== 'ControllerRevision'
  ) {
    throw new ShapeError([...podField, 'spec'], 'is missing');
  }
}
