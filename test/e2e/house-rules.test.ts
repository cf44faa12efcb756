import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { readDocuments } from '@gatehouse/manifests';
import { ControlPlane } from '../harness/control-plane.ts';
import { imagesOf, ownedBy, pod, workload } from '../harness/objects.ts';
import { eventually, gatehouse, ROOT } from '../harness/processes.ts';
import { Registry } from '../harness/registry.ts';
import { Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const example = (name) => readFileSync(join(ROOT, 'docs/examples', name), 'utf8');
const PLUGINS = ['limit-load-balancers.ts', 'keep-volumes.ts', 'no-snippets.ts'];
const PROTECTED = { 'gatehouse/protected': 'true' };
let plane, registry, release, policy, values;

const object = (apiVersion, kind, name, rest = {}, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { namespace: 'shop', name, ...metadata },
  ...rest,
});
const ingress = (namespace, host, name = 'web') =>
  object('networking.k8s.io/v1', 'Ingress', name, { spec: { rules: [{ host }] } }, { namespace });
const service = (name, type) => object('v1', 'Service', name, { spec: { type, ports: [{ port: 80 }] } });
const configMap = (name, metadata) => object('v1', 'ConfigMap', name, {}, metadata);
const binding = (name, role, ...groups) => ({
  apiVersion: 'rbac.authorization.k8s.io/v1',
  kind: 'ClusterRoleBinding',
  metadata: { name },
  roleRef: { kind: 'ClusterRole', name: role },
  subjects: groups.map((group) => ({ kind: 'Group', name: group })),
});
const member = (group) => ({ as: 'someone', groups: ['staff', group] });
/** The rules that refused a request, or else its status. */
const verdictOf = ({ status, body }) =>
  /gatehouse.internal" denied/.test(body.message)
    ? [...body.message.matchAll(/\[([a-z-]+)\]/g)].map(([, id]) => id).join()
    : status;
const tryOut = async (submitted, options) => verdictOf(await plane.submit(submitted, { dryRun: true, ...options }));
const remove = async (stored, options) => verdictOf(await plane.at(stored, { method: 'DELETE', ...options }));
const expectGone = (stored) => eventually(async () => expect((await plane.at(stored)).status).toBe(404), 60_000);

beforeAll(async () => {
  [plane, registry] = await Promise.all([ControlPlane.start(sandbox), Registry.start(sandbox)]);
  await Promise.all(['shop', 'billing', 'production'].map((name) => plane.namespace(name, { team: name })));
  await plane.create(binding('staff', 'cluster-admin', 'staff'));
  // Two that share a host, as two simultaneous creates can leave them.
  await Promise.all(['shop', 'billing'].map((name) => plane.create(ingress(name, 'twice.example.com', 'twice'))));
  const [{ value }] = readDocuments(example('house-rules/gatehouse.yaml').replaceAll('mirror.example', registry.host));
  policy = { ...value, registries: { insecure: [registry.host] } };
  const own = Object.fromEntries(PLUGINS.map((name) => [name.replace('.ts', ''), 'enforce']));
  values = {
    policy: { ...policy, plugins: PLUGINS, rules: { ...policy.rules, ...own } },
    files: Object.fromEntries(PLUGINS.map((name) => [name, example(name)])),
    rbac: { reads: [{ apiGroups: [''], resources: ['services'] }] },
  };
  release = await Release.install(plane, values);
});

describe('the example policy', () => {
  it('gives a host to one namespace, until its Ingress is gone', async () => {
    const first = await plane.create(ingress('billing', 'pay.example.com'));
    await eventually(async () => expect(await tryOut(ingress('shop', 'pay.example.com'))).toBe('unique-ingress-host'));
    expect(await tryOut(ingress('billing', 'pay.example.com', 'second'))).toBe(201);
    await remove(first);
    await eventually(async () => expect(await tryOut(ingress('shop', 'pay.example.com'))).toBe(201));
  });

  it('lets the audit find two Ingresses that share a host, and both still be edited', async () => {
    const flags = [
      `--kubeconfig=${plane.kubeconfig}`,
      `--policy=${sandbox.write(sandbox.path('policy.yaml'), policy)}`,
    ];
    const { findings } = JSON.parse((await gatehouse(['audit', ...flags, '--format=json'])).stdout);
    const shared = findings.filter(({ rule }) => rule === 'unique-ingress-host');
    expect(shared.map(({ namespace, name }) => `${namespace}/${name}`).sort()).toEqual(['billing/twice', 'shop/twice']);
    const edit = { spec: { ingressClassName: 'other' } };
    expect(verdictOf(await plane.patch(ingress('shop', '', 'twice'), edit))).toBe(200);
  });

  it('refuses a NodePort, and a workload in the default namespace', async () => {
    expect(await tryOut(service('web', 'NodePort'))).toBe('node-ports');
    expect(await tryOut(service('web', 'ClusterIP'))).toBe(201);
    expect(await tryOut(workload('Deployment', { namespace: 'default' }))).toBe('default-namespace');
    expect(await tryOut(workload('Deployment'))).toBe(201);
  });

  it('refuses a budget that would block a drain', async () => {
    const deployment = await plane.create(workload('Deployment', { name: 'pair', replicas: 2 }));
    const spec = { minAvailable: 2, selector: { matchLabels: { app: 'pair' } } };
    const budget = object('policy/v1', 'PodDisruptionBudget', 'pair', { spec });
    await eventually(async () => expect(await tryOut(budget)).toBe('disruption-budget'));
    await plane.patch(deployment, { spec: { replicas: 3 } });
    await eventually(async () => expect(await tryOut(budget)).toBe(201));
  });

  it("keeps a toleration for one group, and lets a controller make that group's Pods", async () => {
    const trainer = workload('Deployment', {
      name: 'trainer',
      spec: { tolerations: [{ key: 'gpu', operator: 'Exists' }] },
    });
    expect(await tryOut(trainer, member('developers'))).toBe('reserved-tolerations');
    await plane.podsOf(await plane.create(trainer, member('ml')));
  });

  it('keeps exec in production for one group', async () => {
    const pods = await Promise.all(['production', 'shop'].map((namespace) => plane.create(pod({ namespace }))));
    const exec = async (target, group) =>
      verdictOf(await plane.at(target, { method: 'POST', ...member(group) }, '/exec?command=sh&stdout=true'));
    expect(await exec(pods[0], 'developers')).toBe('exec-access');
    const debug = { spec: { ephemeralContainers: [{ name: 'debug', image: pods[0].spec.containers[0].image }] } };
    const asDeveloper = { method: 'PATCH', body: debug, ...member('developers') };
    expect(verdictOf(await plane.at(pods[0], asDeveloper, '/ephemeralcontainers'))).toBe('exec-access');
    // With no kubelet, an exec that is admitted ends with "does not have a host assigned".
    expect([await exec(pods[0], 'on-call'), await exec(pods[1], 'developers')]).toEqual([400, 400]);
  });

  it("keeps a namespace's team", async () => {
    const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'billing' } };
    const relabel = async (labels, group) =>
      verdictOf(await plane.patch(namespace, { metadata: { labels } }, member(group)));
    expect(await relabel({ team: 'platform' }, 'developers')).toBe('immutable-labels');
    expect(await relabel({ team: null }, 'developers')).toBe('immutable-labels');
    expect(await relabel({ other: 'label' }, 'developers')).toBe(200);
    expect(await relabel({ team: 'payments' }, 'platform')).toBe(200);
  });

  it('refuses a new cluster-admin, and lets an old binding be edited', async () => {
    const old = binding('staff', 'cluster-admin', 'staff', 'interns');
    expect(verdictOf(await plane.patch(old, { subjects: old.subjects }))).toBe('dangerous-bindings');
    expect(verdictOf(await plane.patch(old, { metadata: { labels: { a: 'b' } } }))).toBe(200);
  });

  it('pulls Docker Hub through the mirror, with a pull secret and one digest for each revision', async () => {
    const first = await registry.push('hub/library/nginx:1');
    const deployment = await plane.create(workload('Deployment', { name: 'hub', container: { image: 'nginx:1' } }));
    await plane.podsOf(deployment);
    await registry.push('hub/library/nginx:1');
    // A new replica has nothing cached, so only the revision can tell it the old digest.
    await release.addReplica();
    await release.removeReplica(release.replicas[0]);
    await plane.patch(deployment, { spec: { replicas: 2 } });
    const pods = await plane.podsOf(deployment, 2);
    expect(pods.flatMap(imagesOf)).toEqual([first.pinned, first.pinned]);
    expect(pods.map(({ spec }) => spec.imagePullSecrets)).toEqual(Array(2).fill([{ name: 'mirror' }]));
  });

  it('holds a limit to twice its request', async () => {
    const limited = (cpu) => pod({ name: 'cpu', container: { resources: { requests: { cpu: 1 }, limits: { cpu } } } });
    expect([await tryOut(limited('2001m')), await tryOut(limited(2))]).toEqual(['resource-limits', 201]);
  });
});

describe('a protected object', () => {
  it('is not deleted, alone or with its collection, until the label is gone', async () => {
    const kept = await plane.create(configMap('kept', { labels: PROTECTED }));
    expect(await remove(kept)).toBe('protected-objects');
    expect(verdictOf(await plane.api('/api/v1/namespaces/shop/configmaps', { method: 'DELETE' }))).toBe(
      'protected-objects',
    );
    await plane.patch(kept, { metadata: { labels: null } });
    expect(await remove(kept)).toBe(200);
  });

  it('does not hang the garbage collector', async () => {
    const owner = await plane.create(configMap('owner'));
    const owned = await plane.create(configMap('owned', { labels: PROTECTED, ...ownedBy(owner) }));
    await remove(owner);
    await expectGone(owned);
  });

  it("holds up its namespace's deletion with a message that says why", async () => {
    const namespace = await plane.namespace('leaving');
    const kept = await plane.create(configMap('kept', { namespace: 'leaving', labels: PROTECTED }));
    await remove(namespace);
    await eventually(async () => {
      expect(JSON.stringify((await plane.at(namespace)).body.status.conditions)).toMatch(
        /protected-objects.*kept|kept.*protected-objects/,
      );
    }, 60_000);
    await plane.patch(kept, { metadata: { labels: null } });
    await expectGone(namespace);
  });
});

describe('the example plugins', () => {
  const claim = (name, tier) =>
    object(
      'v1',
      'PersistentVolumeClaim',
      name,
      { spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } } },
      { labels: { tier } },
    );

  it('read other objects', async () => {
    await plane.create(service('first', 'LoadBalancer'));
    await eventually(async () => expect(await tryOut(service('second', 'LoadBalancer'))).toBe('limit-load-balancers'));
  });

  it('see who deletes', async () => {
    const [data, cache] = await Promise.all([
      plane.create(claim('data', 'database')),
      plane.create(claim('cache', 'web')),
    ]);
    expect(await remove(data, member('developers'))).toBe('keep-volumes');
    expect([await remove(cache, member('developers')), await remove(data, member('storage'))]).toEqual([200, 200]);
  });

  it('remove a field', async () => {
    const annotated = ingress('shop', 'snippet.example.com', 'annotated');
    annotated.metadata.annotations = { 'a.example/server-snippet': 'x', kept: 'y' };
    expect((await plane.create(annotated)).metadata.annotations).toEqual({ kept: 'y' });
  });

  it('are sent an update that only scales, if they get the workload whole', async () => {
    const deployment = await plane.create(workload('Deployment', { name: 'scaled', replicas: 2 }));
    expect(verdictOf(await plane.patch(deployment, { spec: { replicas: 1 } }))).toBe(200);
    const plugin = `export default { id: 'not-zero', kinds: ['apps/Deployment'], checkObject: ({ spec }, report) =>
      spec.replicas === 0 && report({ field: ['spec', 'replicas'], problem: 'is zero', fix: 'raise it' }) };`;
    const rules = { ...values.policy.rules, 'not-zero': 'enforce' };
    await release.upgrade({
      ...values,
      policy: { ...values.policy, plugins: [...PLUGINS, 'replicas.ts'], rules },
      files: { ...values.files, 'replicas.ts': plugin },
    });
    const toZero = { method: 'PATCH', body: { spec: { replicas: 0 } } };
    await eventually(async () => expect(verdictOf(await plane.at(deployment, toZero, '?dryRun=All'))).toBe('not-zero'));
  });

  it('never take a missing right for "there are none"', async () => {
    await release.upgrade({ ...values, rbac: { reads: [] } }, '--no-hooks');
    await release.addReplica();
    await release.removeReplica(release.replicas[0]);
    const { status, body } = await plane.submit(service('second', 'LoadBalancer'), { dryRun: true });
    expect([status >= 400, body.message]).toEqual([true, expect.stringMatching(/cannot list resource "services"/)]);
    expect(await tryOut(pod({ name: 'other' }))).toBe(201);
  });
});

it('while Gatehouse is down, only what a rule could refuse is held up', async () => {
  const [plain, kept] = await Promise.all(
    [configMap('plain'), configMap('held', { labels: PROTECTED })].map((one) => plane.create(one)),
  );
  await release.removeReplica(release.replicas[0]);
  expect([await remove(plain), await remove(kept)]).toEqual([200, 500]);
  const exec = async (namespace, group) =>
    (await plane.at(pod({ namespace }), { method: 'POST', ...member(group) }, '/exec?command=sh&stdout=true')).status;
  expect([
    await exec('production', 'developers'),
    await exec('production', 'on-call'),
    await exec('shop', 'developers'),
  ]).toEqual([500, 400, 400]);
});
