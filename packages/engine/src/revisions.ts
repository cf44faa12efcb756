import { isDeepStrictEqual } from 'node:util';
import type { Cached, ClusterFacts, Outline } from '@gatehouse/cluster/facts';
import {
  controllerOf,
  groupKind,
  isMapping,
  templatePaths,
  valueAt,
  type KubeObject,
  type Labels,
  type OwnerReference,
  type PodTemplate,
} from '@gatehouse/kube';
import type { Controllers } from '@gatehouse/policy';
import type { ClusterReader } from './cluster-reader.ts';

const RESTARTED_AT = 'kubectl.kubernetes.io/restartedAt';

export const REVISION_KINDS = new Set([
  'apps/ReplicaSet',
  '/ReplicationController',
  'batch/Job',
  'apps/ControllerRevision',
]);

export function readOwner(reader: ClusterReader, namespace: string, owner: OwnerReference): Outline | undefined {
  return reader.read(`the ${owner.kind} ${owner.name}`, (cluster): Cached<Outline | undefined> => {
    const cached = cluster.owner(namespace, owner);
    // With no Deployment above it, a ReplicaSet's template can change, so the digests that are cached may be stale.
    const isMutable = owner.kind === 'ReplicaSet' || owner.kind === 'ReplicationController';
    return isMutable && cached && !(cached instanceof Promise) && !controllerOf(cached)
      ? cluster.owner(namespace, owner, true)
      : cached;
  });
}

/** The revision that a controller is making this Pod from. */
export function revisionOfPod(
  reader: ClusterReader,
  namespace: string,
  pod: KubeObject,
  owner: OwnerReference,
): Outline | undefined {
  if (REVISION_KINDS.has(groupKind(owner))) return readOwner(reader, namespace, owner);
  const hash = pod.metadata?.labels?.['controller-revision-hash'];
  if (!hash || !templatePaths.has(groupKind(owner))) return undefined;
  // A StatefulSet's Pod has its revision's name in that label. A DaemonSet's has the hash alone.
  const stateful = owner.kind === 'StatefulSet';
  const labels: Labels = stateful
    ? { 'controller.kubernetes.io/hash': hash.slice(hash.lastIndexOf('-') + 1) }
    : { 'controller-revision-hash': hash };
  return reader
    .read(`the revisions of the ${owner.kind} ${owner.name}`, (cluster) =>
      cluster.controllerRevisions(namespace, owner.uid, labels),
    )
    ?.find(({ metadata }) => !stateful || metadata?.name === hash);
}

/** A template's spec, and those of its labels and annotations that `keeps` chooses. */
function comparable(
  { metadata, spec }: PodTemplate,
  keeps: (map: 'labels' | 'annotations', key: string) => boolean,
): unknown {
  const kept = (map: 'labels' | 'annotations'): Labels =>
    Object.fromEntries(Object.entries(metadata?.[map] ?? {}).filter(([key]) => keeps(map, key)));
  return { labels: kept('labels'), annotations: kept('annotations'), spec };
}

export function isRestart(template: unknown, oldTemplate: unknown): boolean {
  const withoutTime = (each: PodTemplate): unknown =>
    comparable(each, (map, key) => map === 'labels' || key !== RESTARTED_AT);
  return (
    isMapping(template) && isMapping(oldTemplate) && isDeepStrictEqual(withoutTime(template), withoutTime(oldTemplate))
  );
}

/** A controller adds a hash label to its revision's template. Anything that the workload's own template adds is a change. */
function isTemplateOf(revision: KubeObject, template: unknown): boolean {
  const stored = valueAt(revision, templatePaths.get(groupKind(revision))!);
  if (!isMapping(template) || !isMapping(stored)) return false;
  const isAddedHash = (map: string, key: string): boolean =>
    map === 'labels' &&
    key.endsWith('pod-template-hash') &&
    valueAt(template, ['metadata', 'labels', key]) === undefined;
  return isDeepStrictEqual(
    comparable(template, () => true),
    comparable(stored, (map, key) => !isAddedHash(map, key)),
  );
}

/** The kept revision whose template this workload is going back to, if any. */
export async function rollbackTarget(
  cluster: ClusterFacts,
  namespace: string,
  workload: KubeObject,
  template: unknown,
  controllers: Controllers,
): Promise<KubeObject | undefined> {
  const kind = groupKind(workload);
  const stateful = kind === 'apps/StatefulSet' || kind === 'apps/DaemonSet';
  if (!stateful && kind !== 'apps/Deployment' && templatePaths.has(kind)) return undefined;
  const labels = (valueAt(workload, ['spec', 'selector', 'matchLabels']) ?? {}) as Labels;
  const revisions = await cluster.revisions(
    namespace,
    stateful ? 'ControllerRevision' : 'ReplicaSet',
    workload.metadata?.uid ?? '',
    labels,
  );
  return revisions.find(
    (revision) => (!templatePaths.has(kind) || controllers.storedOwner(revision)) && isTemplateOf(revision, template),
  );
}
