import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, it } from 'vitest';
import { ClusterClient } from '@gatehouse/cluster';
import { readReplicas } from '@gatehouse/server/installation';
import { ControlPlane } from '../harness/control-plane.ts';
import { underLoad } from '../harness/load.ts';
import { lacks } from '../harness/needs.ts';
import { pod, PRIVILEGED } from '../harness/objects.ts';
import { eventually } from '../harness/processes.ts';
import { HELM_3, Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const policy = { mode: 'enforce' };
let plane, release;

beforeAll(async () => {
  plane = await ControlPlane.start(sandbox);
  await Promise.all(['shop', 'os-console', 'dev-1'].map((name) => plane.namespace(name)));
  release = await Release.install(plane, { policy }, 2);
});

const configuration = (kind = 'Validating') =>
  release.read('admissionregistration.k8s.io/v1', `${kind}WebhookConfiguration`);
const statusOf = async (object) => (await plane.submit(object, { dryRun: true })).status;
const replicas = () =>
  readReplicas({ client: new ClusterClient(plane.kubeconfig), namespace: 'gatehouse', name: 'gatehouse' });
const expectNoFailure = async (during) =>
  expect(await underLoad(plane, during)).toMatchObject({ wrongAdmissions: 0, failures: [] });
const expectMetric = (name, value, ...labels) =>
  eventually(async () => {
    for (const replica of release.replicas) expect(await replica.metric(`gatehouse_${name}`, ...labels)).toBe(value);
  });

/** Each replica looks once a second, so any fight would show in three. */
async function expectNoWrites() {
  await sleep(1200);
  const before = (await configuration()).metadata.resourceVersion;
  await sleep(3000);
  expect((await configuration()).metadata.resourceVersion).toBe(before);
}

it("each replica's Lease gives its policy, certificate, registration and rights", async () => {
  const expected = release.replicas.map(({ name, logs }) => ({
    name,
    live: true,
    renewedAt: expect.any(Date),
    state: 'ready',
    policy: { hash: logs().find(({ hash }) => hash).hash, revision: expect.any(String) },
    certificate: {
      serialNumber: logs().find(({ serialNumber }) => serialNumber).serialNumber,
      expires: expect.any(String),
    },
    registration: { missing: [], outOfDate: false, unreachable: [] },
    missingRights: [],
    summary: expect.objectContaining({ exceptions: 0 }),
  }));
  await eventually(async () => expect(new Set(await replicas())).toEqual(new Set(expected)));
  await expectMetric('cluster_errors_total', 0);
});

it("the first entries wait for a replica's readiness probe", () => {
  const timesOf = (message) =>
    release.replicas.flatMap(({ logs }) =>
      logs().flatMap(({ msg, time }) => (msg === message ? Date.parse(time) : [])),
    );
  expect(Math.min(...timesOf('registered')) - Math.min(...timesOf('ready'))).toBeGreaterThan(2000);
  expect(timesOf('registered')).toHaveLength(2);
});

it('an edit to an entry is undone', async () => {
  const { webhooks, ...object } = await configuration();
  await plane.patch(object, [
    { op: 'replace', path: '/webhooks/0/failurePolicy', value: 'Ignore' },
    { op: 'remove', path: '/webhooks/1' },
  ]);
  await eventually(async () => expect((await configuration()).webhooks).toEqual(webhooks));
});

it.for([
  ['Helm 4', (values) => release.upgrade(values)],
  [
    'Helm 3',
    (values) =>
      Object.assign(release, { helmProgram: HELM_3 })
        .upgrade(values)
        .finally(() => (release.helmProgram = 'helm')),
  ],
  ['a client-side apply', (values) => release.apply(values)],
  [
    "Argo CD's server-side apply",
    (values) => release.apply(values, '--server-side', '--force-conflicts', '--field-manager=argocd-controller'),
  ],
])("%s changes the entries in one step, beside AKS's edit, and nobody fights", async ([way, apply], { skip }) => {
  skip(way === 'Helm 3' && lacks(HELM_3));
  const cloud = { key: 'kubernetes.azure.com/managedby', operator: 'NotIn', values: [way.replace(/\W/g, '')] };
  const edit = [{ op: 'add', path: '/webhooks/0/namespaceSelector/matchExpressions/-', value: cloud }];
  await plane.at(await configuration(), { method: 'PATCH', body: edit }, '?fieldManager=admissionsenforcer');
  const timeoutSeconds = (await configuration()).webhooks[0].timeoutSeconds + 1;
  await expectNoFailure(async () => {
    await apply({ policy, webhook: { timeoutSeconds } });
    await release.reloadPolicy();
    await expectNoWrites();
  });
  const [entry] = (await configuration()).webhooks;
  expect([entry.timeoutSeconds, entry.namespaceSelector.matchExpressions.at(-1)]).toEqual([timeoutSeconds, cloud]);
});

/** From here on kubectl owns the ConfigMaps. */
async function apply(values) {
  await release.apply(values, '--server-side', '--force-conflicts', '--field-manager=argocd-controller');
  await release.reloadPolicy();
}

it('replicas on different policies do not fight, and the one that is behind says so', async () => {
  const [behind, ahead] = release.replicas;
  const source = `if (process.env.POD_NAME === '${behind.name}') throw new Error('too old');
    export default { id: 'own', kinds: ['ConfigMap'], checkObject() {} };`;
  await expectNoFailure(async () => {
    await release.apply(
      { policy: { ...policy, plugins: ['own.ts'] }, files: { 'own.ts': source } },
      '--server-side',
      '--force-conflicts',
      '--field-manager=argocd-controller',
    );
    await eventually(async () => (await behind.metric('gatehouse_registration_out_of_date')) === 1);
    await expectNoWrites();
  });
  expect((await configuration()).webhooks[0].rules[0].resources).toContain('configmaps');
  expect(await ahead.metric('gatehouse_registration_out_of_date')).toBe(0);
  expect((await replicas()).find(({ name }) => name === behind.name).reloadFailure).toContain('too old');
  await apply({ policy });
});

it("the chart's example for extraResources denies no ConfigMap", async () => {
  await apply({ policy, extraResources: [{ apiGroups: [''], resources: ['configmaps'] }] });
  const sent = async () =>
    (await Promise.all(release.replicas.map((one) => one.metric('gatehouse_admission_requests_total')))).reduce(
      (a, b) => a + b,
    );
  const before = await sent();
  await eventually(async () => {
    await statusOf({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { namespace: 'shop', name: 'a' } });
    return (await sent()) > before;
  });
  expect(await statusOf({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { namespace: 'shop', name: 'a' } })).toBe(201);
});

it("a plugin's kind is reported until its CRD comes, and is then judged, with no namespace too", async () => {
  const source = `export default { id: 'own', kinds: ['example.test/Proxy'], checkObject(_, report) { report({ field: [], problem: 'is one', fix: '' }); } };`;
  await apply({
    policy: { ...policy, plugins: ['own.ts'] },
    files: { 'own.ts': source },
    webhook: { excludedNamespaces: ['kube-system', 'os-*'] },
  });
  await expectMetric('unreachable_rules', 1, 'rule="own"');
  const versions = [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object' } } }];
  await plane.create({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'proxies.example.test' },
    spec: { group: 'example.test', scope: 'Cluster', names: { kind: 'Proxy', plural: 'proxies' }, versions },
  });
  await eventually(async () =>
    expect(
      (await plane.submit({ apiVersion: 'example.test/v1', kind: 'Proxy', metadata: { name: 'a' } }, { dryRun: true }))
        .body.message,
    ).toContain('[own]'),
  );
  await expectMetric('unreachable_rules', 0);
  await expectNoWrites();
});

it('rules on deletions, connections and other objects are registered, and have their rights', async () => {
  const readers = { 'unique-ingress-host': 'enforce', 'disruption-budget': 'enforce', 'service-account-token': 'warn' };
  await apply({
    policy: {
      ...policy,
      rules: { ...readers, 'protected-objects': 'enforce', 'exec-access': { groups: ['on-call'] } },
    },
  });
  await release.rollReplicas();
  await eventually(async () => expect((await replicas()).map(({ missingRights }) => missingRights)).toEqual([[], []]));
  const labels = { 'gatehouse/protected': 'true' };
  const kept = await plane.create({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { namespace: 'shop', name: 'kept', labels },
  });
  expect((await plane.at(kept, { method: 'DELETE' })).body.message).toContain('[protected-objects]');
  const target = await plane.create(pod({ name: 'target' }));
  const exec = async (...groups) =>
    (
      await plane.at(
        target,
        { method: 'POST', as: 'ada', groups: ['system:masters', ...groups] },
        '/exec?command=sh&stdout=true',
      )
    ).body.message;
  // The Pod has no node, which is as far as an exec can get here.
  expect([await exec(), await exec('on-call')]).toEqual([
    expect.stringContaining('[exec-access]'),
    expect.stringContaining('host assigned'),
  ]);
  await expectNoWrites();
});

it('entries that the API server refuses are reported, and the old ones still get the CA', async () => {
  await apply({ policy });
  const { webhooks, ...object } = await configuration();
  const extraResources = [{ apiGroups: [''], resources: ['*', 'configmaps'] }];
  await release.apply(
    { policy, extraResources },
    '--server-side',
    '--force-conflicts',
    '--field-manager=argocd-controller',
  );
  await expectMetric('registration_out_of_date', 1);
  await plane.patch(object, [{ op: 'replace', path: '/webhooks/0/clientConfig/caBundle', value: btoa('junk') }]);
  await eventually(async () => expect((await configuration()).webhooks).toEqual(webhooks));
  expect(release.replicas[0].output()).toContain('is invalid');
});

it('a Namespace that has a failure policy of its own is judged like any other', async () => {
  await apply({
    policy: { ...policy, rules: { 'immutable-labels': { keys: ['team'] } } },
    webhook: { failurePolicyByNamespace: { Fail: ['shop'], Ignore: ['dev-*'] } },
  });
  const relabel = async (name) => {
    const body = { metadata: { labels: { team: 'platform' } } };
    const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name } };
    return (await plane.at(namespace, { method: 'PATCH', body }, '?dryRun=All')).status;
  };
  await eventually(
    async () => expect(await Promise.all(['os-console', 'shop', 'dev-1'].map(relabel))).toEqual([403, 403, 403]),
    10_000,
  );
});

it('globs exclude namespaces, and give them a failure policy of their own', async () => {
  await apply({
    policy,
    webhook: { excludedNamespaces: ['kube-system', 'os-*'], failurePolicyByNamespace: { Ignore: ['dev-*'] } },
  });
  const statuses = () =>
    Promise.all(
      ['shop', 'os-console', 'dev-1'].map((namespace) => statusOf(pod({ namespace, container: PRIVILEGED }))),
    );
  await eventually(async () => expect(await statuses()).toEqual([403, 201, 403]));
  await Promise.all([...release.replicas].map((replica) => release.removeReplica(replica)));
  expect([await statuses(), await replicas()]).toEqual([[500, 201, 201], []]);
  await release.addReplica();
});

it('deleted configurations are reported and stay deleted, until the chart is applied again', async () => {
  await plane.kubectl(['delete', 'mutatingwebhookconfiguration,validatingwebhookconfiguration', 'gatehouse']);
  await expectMetric('configuration_missing', 2);
  await release.rollReplicas();
  await expectMetric('configuration_missing', 2);
  expect([(await configuration()).code, await statusOf(pod({ container: PRIVILEGED }))]).toEqual([404, 201]);
  await apply({ policy });
  await expectMetric('configuration_missing', 0);
  await eventually(async () => (await statusOf(pod({ container: PRIVILEGED }))) === 403);
});

it('an uninstall removes the Leases', async () => {
  expect(await replicas()).toHaveLength(1);
  await release.helm('uninstall');
  await eventually(async () => (await replicas()).length === 0);
});
