// Other software that shares a cluster with Gatehouse.
import { createServer } from 'node:https';
import { json } from 'node:stream/consumers';
import { viewPod, type KubeObject } from '@gatehouse/kube';
import type { ControlPlane } from './control-plane.ts';
import { pod } from './objects.ts';
import { eventually } from './processes.ts';
import { localTls } from './server.ts';

/** A mutating webhook that runs after ours, and adds a sidecar to Pods labelled `inject` that do not have it. */
export async function startInjector(plane: ControlPlane, sidecar: { name: string }): Promise<void> {
  const tls = await localTls(plane.sandbox);
  const server = createServer({ cert: tls.cert, key: tls.key }, async (request, response) => {
    const { request: review, ...type } = (await json(request)) as { request: { uid: string; object: KubeObject } };
    const isThere = viewPod(review.object, false).containers.some(({ container }) => container.name === sidecar.name);
    const patch = btoa(JSON.stringify(isThere ? [] : [{ op: 'add', path: '/spec/containers/-', value: sidecar }]));
    response.end(
      JSON.stringify({ ...type, response: { uid: review.uid, allowed: true, patchType: 'JSONPatch', patch } }),
    );
  });
  const webhook = {
    name: 'injector.mesh.example',
    admissionReviewVersions: ['v1'],
    sideEffects: 'None',
    objectSelector: { matchLabels: { inject: 'true' } },
    rules: [{ operations: ['CREATE'], apiGroups: [''], apiVersions: ['v1'], resources: ['pods'] }],
    clientConfig: { url: `https://localhost:${await plane.sandbox.listen(server)}/`, caBundle: btoa(tls.ca) },
  };
  await plane.create({
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'MutatingWebhookConfiguration',
    metadata: { name: 'z-injector' },
    webhooks: [webhook],
  });
  await plane.submit({
    apiVersion: 'v1',
    kind: 'ServiceAccount',
    metadata: { namespace: 'kube-system', name: 'default' },
  });
  const probe = pod({ namespace: 'kube-system', labels: { inject: 'true' } });
  await eventually(async () =>
    JSON.stringify((await plane.submit(probe, { dryRun: true })).body).includes(`"name":"${sidecar.name}"`),
  );
}

/** A real CRD with a free schema, and a ServiceAccount with the rights of its operator. Gives that user's name. */
export async function defineOperator(
  plane: ControlPlane,
  group: string,
  kind: string,
  makes: 'pods' | 'replicasets',
): Promise<string> {
  const plural = `${kind.toLowerCase()}s`;
  const version = {
    name: 'v1',
    served: true,
    storage: true,
    subresources: { status: {} },
    schema: { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
  };
  const spec = { group, scope: 'Namespaced', names: { kind, plural }, versions: [version] };
  await plane.create({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec,
  });
  const rules = [
    { apiGroups: [group], resources: [plural, `${plural}/status`], verbs: ['*'] },
    { apiGroups: ['', 'apps'], resources: [makes], verbs: ['*'] },
  ];
  const rbac = (kind: string, content: object): KubeObject => ({
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind,
    metadata: { name: plural },
    ...content,
  });
  await plane.create(rbac('ClusterRole', { rules }));
  await plane.create(
    rbac('ClusterRoleBinding', {
      roleRef: { kind: 'ClusterRole', name: plural },
      subjects: [{ kind: 'ServiceAccount', namespace: 'operators', name: plural }],
    }),
  );
  await eventually(async () => (await plane.api(`/apis/${group}/v1/${plural}`)).status === 200);
  return `system:serviceaccount:operators:${plural}`;
}

/** A Node with no kubelet, which gives each DaemonSet a Pod. */
export async function addNode(plane: ControlPlane): Promise<void> {
  const node = await plane.create({
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name: 'node-1', labels: { 'kubernetes.io/os': 'linux' } },
  });
  await plane.patch(node, { spec: { taints: null } });
}

/** Gives a user or a group one of the cluster's own roles, in one namespace or in all. */
export async function grant(
  plane: ControlPlane,
  role: 'edit' | 'cluster-admin',
  subject: { kind: 'User' | 'Group'; name: string },
  namespace?: string,
): Promise<void> {
  await plane.create({
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind: namespace ? 'RoleBinding' : 'ClusterRoleBinding',
    metadata: { namespace, name: `${role}-${subject.name}` },
    roleRef: { kind: 'ClusterRole', name: role },
    subjects: [subject],
  });
}

/** Does a kubelet's part for a Pod that runs to its end, once there is one with these labels. */
export async function finishPod(plane: ControlPlane, namespace: string, selector: string): Promise<void> {
  const found = await eventually(async () => (await plane.list('v1', 'Pod', namespace, selector))[0] ?? null);
  await plane.at(found, { method: 'PATCH', body: { status: { phase: 'Succeeded' } } }, '/status');
}

/** An object as a backup tool creates it again: with no owner, and nothing that the API server had set. */
export function asRestored({ metadata, ...object }: KubeObject): KubeObject {
  const { name, namespace, labels, annotations } = metadata!;
  return { ...object, metadata: { name, namespace, labels, annotations }, status: undefined };
}
