import { expect, it } from 'vitest';
import { classify } from '../src/classify.ts';
import { container, controllerUser, ownedBy, pod, policyOf, requestFor, set, workload } from './fixtures.ts';

const policy = await policyOf({ controllers: [{ user: 'operator', kinds: ['Database'] }] });
const deployment = workload('Deployment');
const replicaSet = workload('ReplicaSet', { name: 'web-1', metadata: ownedBy(deployment) });
const orphan = workload('ReplicaSet', { name: 'web-1' });
const database = { apiVersion: 'db.example/v1', kind: 'Database', metadata: { name: 'db' } };
const owned = pod({ metadata: ownedBy(replicaSet) });
const mirror = pod({ metadata: { annotations: { 'kubernetes.io/config.mirror': 'a' } } });
const update = (oldObject, path, value, rest) => [set(oldObject, path, value), { oldObject, ...rest }];
const by = (name) => ({ user: controllerUser(name) });

it.each([
  ["a user's Pod", [pod()], 'new-pod'],
  ["a controller's Pod", [owned, by('replicaset')], 'new-pod ReplicaSet'],
  ['a Pod whose owner a user wrote', [owned], 'new-pod'],
  ["an operator's Pod", [pod({ metadata: ownedBy(database) }), { user: 'operator' }], 'new-pod Database'],
  ['a Pod whose owner is not of a kind that the operator runs', [owned, { user: 'operator' }], 'new-pod'],
  ["a node's mirror Pod", [mirror, { user: 'system:node:a', groups: ['system:nodes'] }], 'skip'],
  ["a user's copy of one", [mirror], 'new-pod'],
  ['a new image', update(pod(), 'spec.containers.0.image', 'a:2'), 'new-image app'],
  [
    'kubectl debug',
    update(pod(), 'spec.ephemeralContainers', [container({ name: 'd' })], { subResource: 'ephemeralcontainers' }),
    'debug-container d',
  ],
  ['a resize', update(pod(), 'spec.containers.0.resources', {}, { subResource: 'resize' }), 'edit'],
  ["a Pod's label", update(pod(), 'metadata.labels.a', 'b'), 'edit'],
  ['a finalizer', update(deployment, 'metadata.finalizers', []), 'skip'],
  ['a status', update(pod(), 'spec.hostPID', true, { subResource: 'status' }), 'skip'],
  ['a new Deployment', [deployment], 'new-object'],
  ['a scaled Deployment', update(deployment, 'spec.replicas', 0), 'edit'],
  ['a release', update(deployment, 'spec.template.spec.hostPID', true), 'changed-template'],
  ["a controller's ReplicaSet", [replicaSet, by('deployment')], 'revision Deployment'],
  ["a user's copy of one", [replicaSet], 'new-object'],
  ['a ReplicaSet that a user hangs under a Deployment', [replicaSet, { oldObject: orphan }], 'changed-template'],
  [
    'a ReplicaSet that its Deployment adopts',
    [replicaSet, { oldObject: orphan, ...by('deployment') }],
    'revision Deployment',
  ],
  ["an operator's ControllerRevision", [workload('ControllerRevision', { metadata: ownedBy(database) })], 'skip'],
  ['a deletion', [pod(), { operation: 'DELETE' }], 'delete'],
  ['an exec', [pod(), { operation: 'CONNECT', subResource: 'exec' }], 'connect'],
])('%s', (_, request, expected) => {
  const { is, owner, containers = [] } = classify(policy, requestFor(...request));
  expect([is, owner?.kind, ...containers].filter(Boolean).join(' ')).toBe(expected);
});
