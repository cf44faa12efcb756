import { randomUUID } from 'node:crypto';
import { applyEdit, templatePaths, valueAt, type KubeObject, type PodTemplate } from '@gatehouse/kube';

/** By digest, so that nothing looks it up. */
export const PINNED = `registry.example/app:1@sha256:${'a'.repeat(64)}`;

export const SECURE = {
  runAsNonRoot: true,
  allowPrivilegeEscalation: false,
  readOnlyRootFilesystem: true,
  seccompProfile: { type: 'RuntimeDefault' },
  capabilities: { drop: ['ALL'] },
};
export const PRIVILEGED = { securityContext: { ...SECURE, privileged: true, allowPrivilegeEscalation: true } };
/** Breaks only read-only-root-filesystem. */
export const WRITABLE = { securityContext: { ...SECURE, readOnlyRootFilesystem: false } };
/** Passes once it has its defaults. */
export const SPARSE = {
  resources: { limits: { memory: '64Mi' } },
  securityContext: { runAsUser: 1000, readOnlyRootFilesystem: true },
};

/** A container that passes every default rule, with changes. */
export function container(changes: object = {}): object {
  const resources = { requests: { cpu: '10m', memory: '32Mi' }, limits: { memory: '64Mi' } };
  return {
    name: 'app',
    image: PINNED,
    resources,
    securityContext: SECURE,
    readinessProbe: { tcpSocket: { port: 8080 } },
    ...changes,
  };
}

export interface Shape {
  name?: string;
  namespace?: string;
  /** Changes to the one container. */
  container?: object;
  /** Changes to the Pod's spec, and to its labels. */
  spec?: object;
  labels?: object;
  metadata?: object;
  replicas?: number;
}

/** A workload of any built-in kind that passes every default rule, until `shape` says otherwise. */
export function workload(
  kind: string,
  { name = 'web', namespace = 'shop', replicas = 1, ...shape }: Shape = {},
): KubeObject {
  const [groupKind, path] = [...templatePaths].find(([key]) => key.endsWith(`/${kind}`))!;
  const labels = { app: name, team: 'shop', ...shape.labels };
  const spec = {
    containers: [container(shape.container)],
    ...(groupKind.startsWith('batch') && { restartPolicy: 'Never' }),
    ...shape.spec,
  };
  const base = {
    apiVersion: `${groupKind.split('/')[0]}/v1`.replace(/^\//, ''),
    kind,
    metadata: { name, namespace, ...shape.metadata },
  };
  if (kind === 'Pod') return JSON.parse(JSON.stringify({ ...base, metadata: { labels, ...base.metadata }, spec }));
  const selector = { matchLabels: { app: name } };
  const rest: Record<string, object> = {
    Deployment: { spec: { replicas, selector } },
    ReplicaSet: { spec: { replicas, selector } },
    StatefulSet: { spec: { replicas, selector, podManagementPolicy: 'Parallel' } },
    DaemonSet: { spec: { selector } },
    ReplicationController: { spec: { replicas, selector: selector.matchLabels } },
    CronJob: { spec: { schedule: '0 0 1 1 *' } },
    ControllerRevision: { revision: 1 },
  };
  return JSON.parse(
    JSON.stringify(applyEdit({ ...base, ...rest[kind] }, { field: path, value: { metadata: { labels }, spec } })),
  );
}

export function pod(shape?: Shape): KubeObject {
  return workload('Pod', shape);
}

export function imagesOf(object: KubeObject): (string | undefined)[] {
  const path = [...templatePaths].find(([key]) => key.endsWith(`/${object.kind}`))![1];
  return (valueAt(object, path) as PodTemplate).spec!.containers!.map(({ image }) => image);
}

export function ownedBy({ apiVersion, kind, metadata }: KubeObject): object {
  return {
    ownerReferences: [
      { apiVersion, kind, name: metadata!.name, uid: metadata!.uid ?? `uid-${metadata!.name}`, controller: true },
    ],
  };
}

export function controllerUser(name: string): string {
  return `system:serviceaccount:kube-system:${name}-controller`;
}

/** The AdmissionReview for a CREATE, or with `oldObject` for an UPDATE. */
export function review(
  object: KubeObject,
  {
    user = 'developer',
    groups = [],
    ...request
  }: { user?: string; groups?: string[]; oldObject?: KubeObject; [field: string]: unknown } = {},
): object {
  const [version, group = ''] = object.apiVersion.split('/').reverse();
  const identity = {
    uid: randomUUID(),
    kind: { group, version, kind: object.kind },
    namespace: object.metadata?.namespace,
    userInfo: { username: user, groups },
  };
  return {
    apiVersion: 'admission.k8s.io/v1',
    kind: 'AdmissionReview',
    request: { ...identity, operation: request.oldObject ? 'UPDATE' : 'CREATE', object, ...request },
  };
}
