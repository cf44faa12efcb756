import { isDeepStrictEqual } from 'node:util';
import { DIGESTS_ANNOTATION, type Cached, type ClusterFacts } from '@gatehouse/cluster/facts';
import {
  controllerOf,
  groupKind,
  isDigest,
  isMapping,
  templatePaths,
  valueAt,
  type KubeObject,
  type Labels,
  type OwnerReference,
  type PodTemplate,
} from '@gatehouse/kube';
import type { Controllers } from '@gatehouse/policy';
import { after } from './waiting.ts';

const RESTARTED_AT = 'kubectl.kubernetes.io/restartedAt';

export const REVISION_KINDS = new Set([
  'apps/ReplicaSet',
  '/ReplicationController',
  'batch/Job',
  'apps/ControllerRevision',
]);

/** The digests that a revision records. Whatever is malformed is left out, to be pinned for each Pod. */
export function recordedDigests(revision: KubeObject | undefined): Map<string, string> {
  try {
    const entries = Object.entries(JSON.parse(revision?.metadata?.annotations?.[DIGESTS_ANNOTATION] ?? '{}') as object);
    return new Map(
      entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string' && isDigest(entry[1])),
    );
  } catch {
    return new Map();
  }
}

/** The revision that a controller is making this Pod from. */
export function revisionOfPod(
  cluster: ClusterFacts,
  namespace: string,
  pod: KubeObject,
  owner: OwnerReference,
): Cached<KubeObject | undefined> {
  if (REVISION_KINDS.has(groupKind(owner))) {
    const cached = cluster.owner(namespace, owner);
    // With no Deployment above it, its template can change, so what is cached may be stale.
    const mayBeStale = !(cached instanceof Promise) && cached && owner.kind !== 'Job' && !controllerOf(cached);
    return mayBeStale ? cluster.owner(namespace, owner, true) : cached;
  }
  const hash = pod.metadata?.labels?.['controller-revision-hash'];
  if (!hash || !templatePaths.has(groupKind(owner))) return undefined;
  // A StatefulSet's Pod has its revision's name in that label. A DaemonSet's has the hash alone.
  const stateful = owner.kind === 'StatefulSet';
  const labels: Labels = stateful
    ? { 'controller.kubernetes.io/hash': hash.slice(hash.lastIndexOf('-') + 1) }
    : { 'controller-revision-hash': hash };
  return after(cluster.controllerRevisions(namespace, owner.uid, labels), (found) =>
    found.find(({ metadata }) => !stateful || metadata?.name === hash),
  );
}

/** A template without what controllers and `rollout restart` add to it. */
function essence({ metadata, spec }: PodTemplate, ignore: (key: string) => boolean): unknown {
  const kept = (map: Labels | undefined): unknown =>
    Object.fromEntries(Object.entries(map ?? {}).filter(([key]) => !ignore(key)));
  return { labels: kept(metadata?.labels), annotations: kept(metadata?.annotations), spec };
}

function sameTemplate(a: unknown, b: unknown, ignore: (key: string) => boolean): boolean {
  return isMapping(a) && isMapping(b) && isDeepStrictEqual(essence(a, ignore), essence(b, ignore));
}

export function isRestart(template: unknown, oldTemplate: unknown): boolean {
  return sameTemplate(template, oldTemplate, (key) => key === RESTARTED_AT);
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
  return revisions
    .filter((revision) => !templatePaths.has(kind) || controllers.storedLink(revision))
    .find((revision) =>
      sameTemplate(template, valueAt(revision, templatePaths.get(groupKind(revision))!), (key) =>
        key.endsWith('pod-template-hash'),
      ),
    );
}
