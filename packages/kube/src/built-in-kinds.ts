export interface BuiltInKind {
  resource: string;
  isNamespaced: boolean;
  versions: readonly string[];
}

/** By group: the kinds in a namespace, then the cluster's own. Only those that are stored are listed. */
const KINDS: Record<string, [namespaced: string, clusterScoped: string]> = {
  '': [
    'ConfigMap Endpoints Event LimitRange PersistentVolumeClaim Pod PodTemplate ReplicationController ResourceQuota Secret Service ServiceAccount',
    'Namespace Node PersistentVolume',
  ],
  'apiextensions.k8s.io': ['', 'CustomResourceDefinition'],
  'apiregistration.k8s.io': ['', 'APIService'],
  apps: ['ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet', ''],
  autoscaling: ['HorizontalPodAutoscaler', ''],
  batch: ['CronJob Job', ''],
  'certificates.k8s.io': ['', 'CertificateSigningRequest'],
  'coordination.k8s.io': ['Lease', ''],
  'discovery.k8s.io': ['EndpointSlice', ''],
  'events.k8s.io': ['Event', ''],
  'flowcontrol.apiserver.k8s.io': ['', 'FlowSchema PriorityLevelConfiguration'],
  'networking.k8s.io': ['Ingress NetworkPolicy', 'IngressClass IPAddress ServiceCIDR'],
  'node.k8s.io': ['', 'RuntimeClass'],
  policy: ['PodDisruptionBudget', ''],
  'rbac.authorization.k8s.io': ['Role RoleBinding', 'ClusterRole ClusterRoleBinding'],
  'resource.k8s.io': ['ResourceClaim ResourceClaimTemplate', 'DeviceClass ResourceSlice'],
  'scheduling.k8s.io': ['', 'PriorityClass'],
  'storage.k8s.io': ['CSIStorageCapacity', 'CSIDriver CSINode StorageClass VolumeAttachment VolumeAttributesClass'],
};

export function pluralOf(kind: string): string {
  return `${kind
    .toLowerCase()
    .replace(/(s|x|ch|sh)$/, '$1e')
    .replace(/([^aeiou])y$/, '$1ie')}s`;
}

/** Whether a resource, such as `ingresses`, is named after this kind in any of the usual ways. */
export function isResourceOf(resource: string, kind: string): boolean {
  const stem = kind.toLowerCase();
  if (resource.startsWith(stem)) return /^(e?s)?$/.test(resource.slice(stem.length));
  return resource.endsWith('ies') && resource === pluralOf(kind);
}

/** Whether this is `group/resource` rather than `group/Kind`. Either half of it may be `*`. */
export function isResourcePattern(written: string): boolean {
  const first = written[written.indexOf('/') + 1]!;
  return (first >= 'a' || first === '*') && written.includes('/');
}

export function coversResource(written: string, groupKind: string): boolean {
  if (!isResourcePattern(written)) return false;
  const [group, resource = ''] = written.split('/');
  const [ownGroup, kind = ''] = groupKind.split('/');
  return (group === '*' || group === ownGroup) && (resource === '*' || isResourceOf(resource, kind));
}

/** By `group/Kind`. */
export const builtInKinds: ReadonlyMap<string, BuiltInKind> = /* @__PURE__ */ listKinds();

function listKinds(): Map<string, BuiltInKind> {
  const kinds = new Map<string, BuiltInKind>();
  for (const [group, lists] of Object.entries(KINDS)) {
    const versions = group === 'autoscaling' ? ['v1', 'v2'] : ['v1'];
    for (const [at, list] of lists.entries()) {
      for (const kind of list.match(/\w+/g) ?? []) {
        const resource = kind === 'Endpoints' ? 'endpoints' : pluralOf(kind);
        kinds.set(`${group}/${kind}`, { resource, isNamespaced: at === 0, versions });
      }
    }
  }
  return kinds;
}
