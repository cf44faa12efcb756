import { isDeepStrictEqual } from 'node:util';
import {
  controllerOf,
  groupKind,
  nameOf,
  valueAt,
  type KubeObject,
  type OwnerReference,
  type PodTemplate,
} from '@gatehouse/kube';
import type { Controllers, Workload } from '@gatehouse/policy';
import type { ClusterReader } from './cluster-reader.ts';
import { readOwner } from './revisions.ts';

const MAX_OWNERS = 8;

/** Follows an object's owners up to the one that has none. */
export function topWorkload(
  reader: ClusterReader,
  controllers: Controllers,
  namespace: string,
  object: KubeObject,
  first: OwnerReference | undefined,
): Workload {
  let top: Workload = { kind: object.kind, name: nameOf(object) };
  for (let owner = first, depth = 0; owner && depth < MAX_OWNERS; depth++) {
    top = { kind: owner.kind, name: owner.name };
    // Only an operator gives an owner to the other built-in kinds, and we may not read an operator's own kinds.
    const mayHaveOwner = owner.kind === 'ReplicaSet' || owner.kind === 'Job' || controllers.rows.length > 0;
    const stored =
      mayHaveOwner && /^(apps|batch|)\//.test(groupKind(owner)) ? readOwner(reader, namespace, owner) : undefined;
    owner = stored && controllers.storedOwner(stored);
  }
  return top;
}

/**
 * The CronJob that a Job was started from, as by `kubectl create job --from`. Anyone can write the owner, so it counts
 * only if the Job's template is the CronJob's. The API server adds labels of its own to a Job's template.
 */
export function cronJobOfCopy(reader: ClusterReader, namespace: string, job: KubeObject): OwnerReference | undefined {
  const owner = controllerOf(job);
  if (groupKind(job) !== 'batch/Job' || !owner || groupKind(owner) !== 'batch/CronJob') return undefined;
  const cronJob = reader.read(`the template of the CronJob ${owner.name}`, (cluster) =>
    cluster.cronJob(namespace, owner),
  );
  const original = valueAt(cronJob, ['spec', 'jobTemplate', 'spec', 'template']) as PodTemplate | undefined;
  const copy = valueAt(job, ['spec', 'template']) as PodTemplate;
  const isCopy =
    original !== undefined &&
    isDeepStrictEqual([copy.spec, copy.metadata?.annotations], [original.spec, original.metadata?.annotations]) &&
    Object.entries(original.metadata?.labels ?? {}).every(([key, value]) => copy.metadata?.labels?.[key] === value);
  return isCopy ? owner : undefined;
}
