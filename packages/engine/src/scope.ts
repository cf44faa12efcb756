import { isDeepStrictEqual } from 'node:util';
import type { Policy, Subject } from '@gatehouse/policy';
import {
  controllerOf,
  groupKind,
  templatePaths,
  valueAt,
  viewPod,
  type ContainerView,
  type KubeObject,
  type OwnerReference,
} from '@gatehouse/kube';
import { REVISION_KINDS } from './revisions.ts';

/** An admission request, as far as it decides a verdict. */
export interface Request {
  operation: string;
  object: KubeObject;
  oldObject: KubeObject | undefined;
  namespace: string;
  subResource: string;
  user: string;
  groups: readonly string[];
  /** On the clock of `performance.now()`. */
  deadline: number;
}

/** How much of a request is judged and patched. */
export interface Scope {
  /** The controlling owner, if the requester may name it. */
  link?: OwnerReference;
  replacement: boolean;
  /** `introduced`: only the findings that the old object lacks, with no default and no look-up. */
  judge: 'nothing' | 'introduced' | 'all';
  pod?: Subject['pod'];
  /** Only findings on a container count, since the rest of the Pod cannot change. */
  containersOnly?: boolean;
  /** For a Pod UPDATE: the containers whose image may be pinned. */
  newImage?: (view: ContainerView) => boolean;
}

const NOTHING: Scope = { judge: 'nothing', replacement: false };

/** The annotation alone is anyone's to write. */
function isMirrorPod({ object, user, groups }: Request): boolean {
  return (
    user.startsWith('system:node:') &&
    groups.includes('system:nodes') &&
    object.metadata?.annotations?.['kubernetes.io/config.mirror'] !== undefined
  );
}

function scopeOfPodUpdate(request: Request, oldObject: KubeObject, link: OwnerReference | undefined): Scope {
  const { object, subResource } = request;
  const old = new Map(viewPod(oldObject, false).containers.map(({ container }) => [container.name, container.image]));
  if (subResource === 'ephemeralcontainers') {
    return {
      judge: 'all',
      link,
      replacement: false,
      containersOnly: true,
      pod: ({ container }) => !old.has(container.name),
    };
  }
  const newImage = ({ container }: ContainerView): boolean => old.get(container.name) !== container.image;
  if (viewPod(object, false).containers.some(newImage)) return { judge: 'all', link, replacement: false, newImage };
  const same = [['metadata', 'labels'], ['metadata', 'annotations'], ['spec']].every((field) =>
    isDeepStrictEqual(valueAt(object, field), valueAt(oldObject, field)),
  );
  return same ? NOTHING : { judge: 'introduced', link, replacement: link !== undefined };
}

export function scopeOf(policy: Policy, request: Request): Scope {
  const { object, oldObject, operation, subResource, user } = request;
  if (operation !== 'CREATE' && operation !== 'UPDATE') return NOTHING;
  if (subResource && subResource !== 'ephemeralcontainers' && subResource !== 'resize') return NOTHING;
  const kind = groupKind(object);
  const link = policy.controllers.linkSetBy(user, object);
  if (kind === '/Pod') {
    if (isMirrorPod(request)) return NOTHING;
    return oldObject
      ? scopeOfPodUpdate(request, oldObject, link)
      : { judge: 'all', link, replacement: link !== undefined };
  }

  const owner = controllerOf(object);
  // Operators keep all sorts of data in ControllerRevisions, and no built-in controller makes a Pod from theirs.
  const operatorsData =
    kind === 'apps/ControllerRevision' && owner !== undefined && !templatePaths.has(groupKind(owner));
  if ((link && REVISION_KINDS.has(kind)) || operatorsData) return { judge: 'nothing', link, replacement: true };
  if (!oldObject) return { judge: 'all', link, replacement: false };

  const podField = policy.templatePaths.get(kind);
  // Otherwise a tenant could hang an old workload under one that has an exception.
  const claimsOwner =
    !link && policy.controllers.storedLink(object) !== undefined && owner?.uid !== controllerOf(oldObject)?.uid;
  if (podField && (claimsOwner || !isDeepStrictEqual(valueAt(object, podField), valueAt(oldObject, podField)))) {
    return { judge: 'all', link, replacement: false };
  }
  return { judge: 'introduced', link, replacement: false, pod: false };
}
