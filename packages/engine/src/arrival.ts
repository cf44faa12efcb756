import { groupKind, valueAt, type KubeObject, type OwnerReference, type PodTemplate } from '@gatehouse/kube';
import type { Change, Policy, Requester } from '@gatehouse/policy';
import type { Request } from './request.ts';

/** An object, and how it comes to be there. */
export interface Arrival {
  object: KubeObject;
  namespace: string;
  /** Its controlling owner, if that can be trusted. */
  owner: OwnerReference | undefined;
  /** An update that arrives as a release may yet prove to be a restart or a rollback. */
  change: Change;
  /** There is none in `check`, `audit` and `plan`. */
  request: Request | undefined;
  /** Who is supposed to create the object, where there is no request. */
  requester?: Requester;
}

/** The object's Pod or pod template, if its kind has one. */
export function templateOf({ templatePaths }: Policy, object: KubeObject | undefined): PodTemplate | undefined {
  const podField = object && templatePaths.get(groupKind(object));
  return podField && (valueAt(object, podField) as PodTemplate | undefined);
}
