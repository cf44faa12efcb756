import { builtInKinds } from '../built-in-kinds.ts';
import { withCreationDefaults } from '../creation-defaults.ts';
import { valueAt } from '../edit.ts';
import type { KubeObject, Labels, LimitRangeItem, PodTemplate } from '../kubernetes.ts';
import { groupKind, nameOf, templatePaths, type PodView } from '../workload.ts';
import { decoded } from './decoded.ts';
import { fill, mappingsAt, type Fields } from './fill.ts';
import { jobLabels, KIND_DEFAULTS } from './kinds.ts';
import { fillPod, fillPodSpec } from './pods.ts';

/** These stand for what the cluster makes up. */
const UID = '00000000-0000-0000-0000-000000000000';
const SUFFIX = 'xxxxx';

/**
 * A manifest as the API server would show it to a validating policy, on CREATE. What depends on the cluster, such as
 * a cluster IP or the defaults in a custom resource's schema, is left out.
 */
export function withServerDefaults(
  written: KubeObject,
  namespace: string,
  limitRanges: readonly LimitRangeItem[],
): KubeObject {
  const kind = groupKind(written);
  const builtIn = builtInKinds.get(kind);
  const created = kind === '/Pod' ? withCreationDefaults(written as KubeObject & PodTemplate, limitRanges) : written;
  const object = (builtIn ? decoded(created) : { ...created, metadata: decoded(created.metadata) }) as Fields;
  fill(object, '', { metadata: {} });
  fill(object, 'metadata', {
    name: nameOf(written) + SUFFIX,
    namespace: (builtIn?.isNamespaced ?? true) && namespace ? namespace : undefined,
    uid: UID,
  });
  const podField = templatePaths.get(kind);
  for (const pod of podField ? mappingsAt(object, podField.join('.')) : []) {
    fill(pod, '', { metadata: {} });
    mappingsAt(pod, 'spec').forEach(fillPodSpec);
  }
  if (kind === '/Pod') mappingsAt(object, 'spec').forEach(fillPod);
  KIND_DEFAULTS[kind]?.(object);
  return object as KubeObject;
}

function controllerLabels(ownerKind: string, name: string): Fields {
  if (ownerKind === 'Job') return jobLabels(name, UID);
  if (ownerKind === 'DaemonSet') return { 'controller-revision-hash': SUFFIX, 'pod-template-generation': '1' };
  if (ownerKind !== 'StatefulSet') return {};
  return {
    'controller-revision-hash': `${name}-${SUFFIX}`,
    'statefulset.kubernetes.io/pod-name': `${name}-0`,
    'apps.kubernetes.io/pod-index': '0',
  };
}

/** The Pod that a workload's controller will send for its template. */
export function podOfTemplate(workload: KubeObject, { metadata, spec }: PodView): KubeObject {
  const kind = groupKind(workload);
  const between = kind === 'apps/Deployment' ? 'ReplicaSet' : kind === 'batch/CronJob' ? 'Job' : undefined;
  const name = between ? `${nameOf(workload)}-${SUFFIX}` : nameOf(workload);
  const owner = {
    apiVersion: workload.apiVersion,
    kind: between ?? workload.kind,
    name,
    uid: UID,
    controller: true,
    blockOwnerDeletion: true,
  };
  const labels = {
    ...(between === 'ReplicaSet' ? { 'pod-template-hash': SUFFIX } : controllerLabels(owner.kind, name)),
    ...metadata.labels,
  } as Labels;
  const own = { annotations: metadata.annotations, finalizers: valueAt(metadata, ['finalizers']), labels };
  const names = { name: `${name}-${owner.kind === 'StatefulSet' ? '0' : SUFFIX}`, generateName: `${name}-` };
  return { apiVersion: 'v1', kind: 'Pod', metadata: { ...own, ...names, ownerReferences: [owner] }, spec };
}
