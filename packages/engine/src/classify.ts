import { isDeepStrictEqual } from 'node:util';
import {
  controllerOf,
  groupKind,
  POD_UPDATES,
  templatePaths,
  valueAt,
  viewPod,
  type FieldPath,
  type KubeObject,
  type OwnerReference,
} from '@gatehouse/kube';
import { CLEANERS, type Policy } from '@gatehouse/policy';
import type { Request } from './request.ts';
import { REVISION_KINDS } from './revisions.ts';

/** What kind of request this is. `owner` is the object's controlling owner, if the requester may name it. */
export type Case =
  | { is: 'skip'; why: string }
  | { is: 'new-pod' | 'new-object' | 'changed-template'; owner?: OwnerReference }
  | { is: 'revision'; owner: OwnerReference }
  | { is: 'new-image' | 'debug-container'; containers: Set<string>; owner?: OwnerReference }
  | { is: 'edit'; old: KubeObject; owner?: OwnerReference }
  | { is: 'delete' }
  | { is: 'connect' };

const NO_PLACEMENT = { nodeSelector: null, affinity: null, tolerations: null, schedulingGates: null };

/** The annotation alone is anyone's to write. */
function isMirrorPod({ object, user, groups }: Request): boolean {
  return (
    user.startsWith('system:node:') &&
    groups.includes('system:nodes') &&
    object.metadata?.annotations?.['kubernetes.io/config.mirror'] !== undefined
  );
}

/** Operators keep all sorts of data in ControllerRevisions, and no built-in controller makes a Pod from theirs. */
function holdsOperatorData(object: KubeObject): boolean {
  const owner = controllerOf(object);
  return groupKind(object) === 'apps/ControllerRevision' && owner !== undefined && !templatePaths.has(groupKind(owner));
}

/** Whether the requester hangs the object under a new owner, which could lend it that owner's exceptions. */
function claimsOwner(policy: Policy, object: KubeObject, old: KubeObject): boolean {
  const owner = policy.controllers.storedOwner(object);
  return owner !== undefined && owner.uid !== controllerOf(old)?.uid;
}

/** A queue starts a suspended Job by saying where it is to run, which is no new release of it. */
function changesTemplate(object: KubeObject, old: KubeObject, podField: FieldPath): boolean {
  const compared = (each: KubeObject): unknown =>
    groupKind(object) === 'batch/Job'
      ? { ...(valueAt(each, [...podField, 'spec']) as object), ...NO_PLACEMENT }
      : valueAt(each, podField);
  return !isDeepStrictEqual(compared(object), compared(old));
}

/** Finalizers and owners are left out, so that nothing can keep an object from being deleted or adopted. */
function classifyEdit(object: KubeObject, old: KubeObject, owner: OwnerReference | undefined): Case {
  const contents = Object.keys({ ...old, ...object }).filter((key) => key !== 'metadata' && key !== 'status');
  const fields = [['metadata', 'labels'], ['metadata', 'annotations'], ...contents.map((key) => [key])];
  return fields.every((field) => isDeepStrictEqual(valueAt(object, field), valueAt(old, field)))
    ? { is: 'skip', why: 'nothing that rules read has changed' }
    : { is: 'edit', old, owner };
}

function classifyPodUpdate({ object, subResource }: Request, old: KubeObject, owner: OwnerReference | undefined): Case {
  const oldImages = new Map(viewPod(old, false).containers.map(({ container }) => [container.name, container.image]));
  const changed = viewPod(object, false).containers.filter(
    ({ container: { name, image } }) => !oldImages.has(name) || oldImages.get(name) !== image,
  );
  if (changed.length === 0) return classifyEdit(object, old, owner);
  const containers = new Set(changed.map(({ container }) => container.name));
  return { is: subResource === 'ephemeralcontainers' ? 'debug-container' : 'new-image', containers, owner };
}

function classifyDeletion({ object, user, groups }: Request): Case {
  if (object.metadata?.deletionTimestamp) return { is: 'skip', why: 'it is being deleted already' };
  const isCleaner = CLEANERS.users.includes(user) || CLEANERS.groups.some((group) => groups.includes(group));
  return isCleaner ? { is: 'skip', why: 'the cluster is cleaning up' } : { is: 'delete' };
}

/** Decides once what kind of request this is. It reads the request and the policy, and nothing else. */
export function classify(policy: Policy, request: Request): Case {
  const { object, oldObject: old, operation, subResource, user } = request;
  if (operation === 'DELETE') return classifyDeletion(request);
  if (operation === 'CONNECT') return { is: 'connect' };
  const kind = groupKind(object);
  if (subResource && !(kind === '/Pod' && POD_UPDATES.includes(subResource)))
    return { is: 'skip', why: 'this subresource changes nothing that rules read' };

  const owner = policy.controllers.ownerSetBy(user, object);
  if (kind === '/Pod') {
    if (isMirrorPod(request)) return { is: 'skip', why: "it mirrors a node's static Pod" };
    return old ? classifyPodUpdate(request, old, owner) : { is: 'new-pod', owner };
  }
  if (holdsOperatorData(object)) return { is: 'skip', why: "it holds an operator's data" };
  if (owner && REVISION_KINDS.has(kind)) return { is: 'revision', owner };
  if (!old) return { is: 'new-object', owner };

  const podField = policy.templatePaths.get(kind);
  const isChanged =
    podField && ((!owner && claimsOwner(policy, object, old)) || changesTemplate(object, old, podField));
  return isChanged ? { is: 'changed-template', owner } : classifyEdit(object, old, owner);
}
