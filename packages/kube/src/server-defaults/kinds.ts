import { valueAt } from '../edit.ts';
import { fill, mappingsAt, type Fields } from './fill.ts';

const RBAC = 'rbac.authorization.k8s.io';

function fillStrategy(object: Fields, key: string, rollingUpdate: Fields): void {
  fill(object, 'spec', { revisionHistoryLimit: 10, [key]: {} });
  fill(object, `spec.${key}`, { type: 'RollingUpdate' });
  fill(object, `spec.${key}`, ({ type }) => type === 'RollingUpdate' && { rollingUpdate: {} });
  fill(object, `spec.${key}.rollingUpdate`, rollingUpdate);
}

function fillJob(job: Fields): void {
  const name = valueAt(job, ['metadata', 'name']);
  fill(job, 'spec', (spec) => ({
    completions: spec.parallelism === undefined ? 1 : undefined,
    parallelism: 1,
    backoffLimit: spec.backoffLimitPerIndex === undefined ? 6 : 2 ** 31 - 1,
    completionMode: 'NonIndexed',
    suspend: false,
    manualSelector: false,
    podReplacementPolicy: spec.podFailurePolicy ? 'Failed' : 'TerminatingOrFailed',
  }));
  if (!valueAt(job, ['spec', 'manualSelector'])) {
    const uid = valueAt(job, ['metadata', 'uid']);
    fill(job, 'spec', { selector: { matchLabels: { 'batch.kubernetes.io/controller-uid': uid } } });
    fill(job, 'spec.template.metadata', { labels: {} });
    fill(job, 'spec.template.metadata.labels', jobLabels(name, uid));
  }
  fill(job, 'metadata', { labels: valueAt(job, ['spec', 'template', 'metadata', 'labels']) });
}

export function jobLabels(name: unknown, uid: unknown): Fields {
  return {
    'job-name': name,
    'batch.kubernetes.io/job-name': name,
    'controller-uid': uid,
    'batch.kubernetes.io/controller-uid': uid,
  };
}

function fillService(service: Fields): void {
  fill(service, 'spec', { type: 'ClusterIP', sessionAffinity: 'None' });
  fill(service, 'spec.ports', ({ port }) => ({ protocol: 'TCP', targetPort: port }));
  fill(service, 'spec', ({ type, externalIPs, sessionAffinity }) => ({
    internalTrafficPolicy: type === 'ExternalName' ? undefined : 'Cluster',
    externalTrafficPolicy:
      type === 'NodePort' || type === 'LoadBalancer' || (type === 'ClusterIP' && externalIPs) ? 'Cluster' : undefined,
    allocateLoadBalancerNodePorts: type === 'LoadBalancer' || undefined,
    sessionAffinityConfig: sessionAffinity === 'ClientIP' ? { clientIP: { timeoutSeconds: 10_800 } } : undefined,
  }));
}

function fillSecret(secret: Fields): void {
  secret.type ??= 'Opaque';
  const [written] = mappingsAt(secret, 'stringData');
  if (!written) return;
  const encoded = Object.entries(written).map(([key, text]) => [key, Buffer.from(String(text)).toString('base64')]);
  secret.data = { ...(secret.data as Fields), ...Object.fromEntries(encoded) } as Fields;
  delete secret.stringData;
}

function fillBinding(binding: Fields): void {
  fill(binding, 'roleRef', { apiGroup: RBAC });
  for (const subject of mappingsAt(binding, 'subjects'))
    subject.apiGroup ||= subject.kind === 'ServiceAccount' ? undefined : RBAC;
}

/** The defaults outside a Pod's spec, by `group/Kind`. */
export const KIND_DEFAULTS: Record<string, (object: Fields) => void> = {
  'apps/Deployment'(object) {
    fill(object, 'spec', { replicas: 1, progressDeadlineSeconds: 600 });
    fillStrategy(object, 'strategy', { maxSurge: '25%', maxUnavailable: '25%' });
  },
  'apps/DaemonSet'(object) {
    fillStrategy(object, 'updateStrategy', { maxSurge: 0, maxUnavailable: 1 });
    fill(object, 'metadata', { annotations: {} });
    fill(object, 'metadata.annotations', { 'deprecated.daemonset.template.generation': '1' });
  },
  'apps/StatefulSet'(object) {
    fill(object, 'spec', {
      replicas: 1,
      revisionHistoryLimit: 10,
      podManagementPolicy: 'OrderedReady',
      serviceName: '',
    });
    fill(object, 'spec', { updateStrategy: {}, persistentVolumeClaimRetentionPolicy: {} });
    fill(object, 'spec.updateStrategy', ({ type }) => !type && { type: 'RollingUpdate', rollingUpdate: {} });
    fill(object, 'spec.updateStrategy.rollingUpdate', { partition: 0 });
    fill(object, 'spec.persistentVolumeClaimRetentionPolicy', { whenDeleted: 'Retain', whenScaled: 'Retain' });
    fill(object, 'spec.volumeClaimTemplates', {
      apiVersion: 'v1',
      kind: 'PersistentVolumeClaim',
      status: { phase: 'Pending' },
    });
    fill(object, 'spec.volumeClaimTemplates.spec', { volumeMode: 'Filesystem' });
  },
  'apps/ReplicaSet': (object) => fill(object, 'spec', { replicas: 1 }),
  '/ReplicationController'(object) {
    const labels = valueAt(object, ['spec', 'template', 'metadata', 'labels']);
    fill(object, 'spec', { replicas: 1, selector: labels });
    fill(object, 'metadata', { labels });
  },
  'batch/Job': fillJob,
  'batch/CronJob'(object) {
    fill(object, 'spec', {
      concurrencyPolicy: 'Allow',
      suspend: false,
      successfulJobsHistoryLimit: 3,
      failedJobsHistoryLimit: 1,
    });
    fill(object, 'spec.jobTemplate', { metadata: {} });
  },
  '/Service': fillService,
  '/Secret': fillSecret,
  '/Namespace'(object) {
    fill(object, '', { spec: {}, status: { phase: 'Active' } });
    fill(object, 'spec', { finalizers: ['kubernetes'] });
    fill(object, 'metadata', { labels: {} });
    fill(object, 'metadata.labels', { 'kubernetes.io/metadata.name': valueAt(object, ['metadata', 'name']) });
  },
  '/PersistentVolumeClaim'(object) {
    fill(object, 'spec', { volumeMode: 'Filesystem' });
    fill(object, 'metadata', { finalizers: ['kubernetes.io/pvc-protection'] });
  },
  '/PersistentVolume'(object) {
    fill(object, 'spec', { volumeMode: 'Filesystem', persistentVolumeReclaimPolicy: 'Retain' });
    fill(object, 'spec.hostPath', { type: '' });
    fill(object, 'metadata', { finalizers: ['kubernetes.io/pv-protection'] });
  },
  '/Endpoints': (object) => fill(object, 'subsets.ports', { protocol: 'TCP' }),
  'autoscaling/HorizontalPodAutoscaler'(object) {
    const metrics = [
      { type: 'Resource', resource: { name: 'cpu', target: { type: 'Utilization', averageUtilization: 80 } } },
    ];
    fill(object, 'spec', { minReplicas: 1, metrics: object.apiVersion === 'autoscaling/v1' ? undefined : metrics });
  },
  'networking.k8s.io/NetworkPolicy'(object) {
    fill(object, 'spec', ({ egress }) => ({
      podSelector: {},
      policyTypes: egress ? ['Ingress', 'Egress'] : ['Ingress'],
    }));
    for (const direction of ['ingress', 'egress']) fill(object, `spec.${direction}.ports`, { protocol: 'TCP' });
  },
  [`${RBAC}/RoleBinding`]: fillBinding,
  [`${RBAC}/ClusterRoleBinding`]: fillBinding,
  'storage.k8s.io/StorageClass': (object) =>
    fill(object, '', { reclaimPolicy: 'Delete', volumeBindingMode: 'Immediate' }),
  'scheduling.k8s.io/PriorityClass': (object) => fill(object, '', { preemptionPolicy: 'PreemptLowerPriority' }),
};
