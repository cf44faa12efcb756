// What a scan can tell of a stored object by looking at it.
import { controllerOf, groupKind, nameOf, valueAt, type KubeObject, type PodSpec } from '@gatehouse/kube';

export function isNetworkPlugin(daemonSet: KubeObject): boolean {
  const spec = valueAt(daemonSet, ['spec', 'template', 'spec']) as PodSpec;
  return (
    spec.hostNetwork === true &&
    (spec.volumes ?? []).some((volume) => /\/cni\b/.test(String(valueAt(volume, ['hostPath', 'path']))))
  );
}

export function hasPodEnded(pod: KubeObject): boolean {
  const phase = valueAt(pod, ['status', 'phase']);
  return phase === 'Succeeded' || phase === 'Failed';
}

/** `kubectl debug node/NAME` leaves its Pod behind. */
export function isNodeDebugger(pod: KubeObject): boolean {
  return nameOf(pod).startsWith('node-debugger-') && !controllerOf(pod);
}

export function isOldRevision(object: KubeObject): boolean {
  return (
    object.kind === 'ReplicaSet' && controllerOf(object) !== undefined && valueAt(object, ['spec', 'replicas']) === 0
  );
}

export function isFinishedJob(object: KubeObject): boolean {
  if (groupKind(object) !== 'batch/Job') return false;
  const conditions = (valueAt(object, ['status', 'conditions']) ?? []) as { type: string; status: string }[];
  return conditions.some(({ type, status }) => (type === 'Complete' || type === 'Failed') && status === 'True');
}

/** As `namespace/name`. */
export function helmReleaseOf({ metadata }: KubeObject): string | undefined {
  const { 'meta.helm.sh/release-name': name, 'meta.helm.sh/release-namespace': namespace } =
    metadata?.annotations ?? {};
  return name && namespace ? `${namespace}/${name}` : undefined;
}

export function isHelmHook({ metadata }: KubeObject): boolean {
  return metadata?.annotations?.['helm.sh/hook'] !== undefined;
}
