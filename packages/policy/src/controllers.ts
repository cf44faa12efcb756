import { controllerOf, groupKind, templatePaths, type KubeObject, type OwnerReference } from '@gatehouse/kube';
import type { ControllerRow } from './schema.ts';

export function inKubeSystem(account: string): string {
  return `system:serviceaccount:kube-system:${account}`;
}

export const BUILT_IN_USERS = new Set([
  'system:kube-controller-manager',
  ...['deployment', 'replicaset', 'replication', 'statefulset', 'daemon-set', 'job', 'cronjob'].map((name) =>
    inKubeSystem(`${name}-controller`),
  ),
]);

/** The owners that the built-in controllers give each kind. */
const BUILT_IN_OWNERS = new Map([
  ['Pod', ['apps/ReplicaSet', '/ReplicationController', 'apps/StatefulSet', 'apps/DaemonSet', 'batch/Job']],
  ['ReplicaSet', ['apps/Deployment']],
  ['Job', ['batch/CronJob']],
  ['ControllerRevision', ['apps/StatefulSet', 'apps/DaemonSet']],
]);

function isBuiltInOwner(kind: string, owner: OwnerReference): boolean {
  return BUILT_IN_OWNERS.get(kind)?.includes(groupKind(owner)) ?? false;
}

/**
 * A controller adopts any revision whose labels fit, so a tenant could hand it another workload's. One that it made
 * itself has its name and one more word, and names cannot be changed. Controllers cut a very long name short.
 */
function isNamedAfter({ kind, metadata }: KubeObject, owner: OwnerReference): boolean {
  if (kind !== 'ReplicaSet' && kind !== 'ControllerRevision') return true;
  const stem = (metadata?.name ?? '').replace(/-[^-]*$/, '');
  return stem === owner.name || (stem.length > 200 && owner.name.startsWith(stem));
}

/** Says who may set an ownerReference that counts. */
export class Controllers {
  readonly rows: readonly ControllerRow[];

  constructor(rows: readonly ControllerRow[]) {
    this.rows = rows;
  }

  includes(user: string): boolean {
    return BUILT_IN_USERS.has(user) || this.rows.some((row) => row.user === user);
  }

  /** The object's controlling owner, if this user may name it. */
  ownerSetBy(user: string, object: KubeObject): OwnerReference | undefined {
    const owner = controllerOf(object);
    if (!owner) return undefined;
    const counts = BUILT_IN_USERS.has(user)
      ? isBuiltInOwner(object.kind, owner)
      : this.rows.some((row) => row.user === user && row.kinds.includes(owner.kind));
    return counts ? owner : undefined;
  }

  /** The same for a stored object, whose author is no longer known. */
  storedOwner(object: KubeObject): OwnerReference | undefined {
    const owner = controllerOf(object);
    if (!owner) return undefined;
    const counts = isBuiltInOwner(object.kind, owner)
      ? isNamedAfter(object, owner)
      : this.rows.some((row) => row.kinds.includes(owner.kind));
    return counts ? owner : undefined;
  }

  /** Some operators replace for ever a Pod whose image differs from their own, so theirs are pinned only on request. */
  mayPin(owner: OwnerReference | undefined): boolean {
    return (
      !owner ||
      templatePaths.has(groupKind(owner)) ||
      this.rows.some((row) => row.pin && row.kinds.includes(owner.kind))
    );
  }
}
