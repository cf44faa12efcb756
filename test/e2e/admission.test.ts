import * as fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { toYaml } from '@gatehouse/manifests';
import { arbitraryPods } from '../harness/arbitrary-pods.ts';
import { ControlPlane } from '../harness/control-plane.ts';
import { addNode, defineOperator, startInjector } from '../harness/neighbours.ts';
import {
  container,
  controllerUser,
  imagesOf,
  ownedBy,
  pod,
  PRIVILEGED,
  SECURE,
  SPARSE,
  workload,
  WRITABLE,
} from '../harness/objects.ts';
import { eventually } from '../harness/processes.ts';
import { Registry } from '../harness/registry.ts';
import { Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const old = {};
let plane, registry, release, app, rolloutUser, databaseUser;

beforeAll(async () => {
  [plane, registry] = await Promise.all([ControlPlane.start(sandbox), Registry.start(sandbox)]);
  app = await registry.push('app:1', ['amd64', 'arm64']);
  await Promise.all([
    plane.namespace('shop', { team: 'shop' }),
    plane.namespace('limited', { team: 'shop' }),
    plane.namespace('kube-flannel'),
    addNode(plane),
  ]);
  rolloutUser = await defineOperator(plane, 'rollouts.example', 'Rollout', 'replicasets');
  databaseUser = await defineOperator(plane, 'db.example', 'Database', 'pods');
  const legacy = {
    container: { ...PRIVILEGED, image: `${registry.host}/gone:1` },
    metadata: { finalizers: ['a.example/b'] },
    replicas: 3,
  };
  for (const kind of ['Pod', 'Deployment', 'StatefulSet', 'CronJob'])
    old[kind] = await plane.create(workload(kind, { ...legacy, name: `old-${kind.toLowerCase()}` }));
  old.Service = await plane.create({
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { namespace: 'shop', name: 'old', finalizers: ['a.example/b'] },
    spec: { type: 'LoadBalancer', ports: [{ port: 80 }] },
  });
  await Promise.all([plane.podsOf(old.Deployment, 3), plane.podsOf(old.StatefulSet, 3)]);
  const policy = {
    mode: 'enforce',
    registries: { insecure: [registry.host] },
    rules: {
      'resource-limits': { max: { memory: '4Gi' }, default: { memory: '512Mi' } },
      'public-load-balancer': { provider: 'azure' },
    },
    workloads: [{ group: 'rollouts.example', kind: 'Rollout', template: 'spec.template' }],
    controllers: [
      { user: rolloutUser, kinds: ['Rollout'] },
      { user: databaseUser, kinds: ['Database'] },
    ],
    exceptions: ['Rollout', 'Database'].map((kind) => ({
      rules: ['read-only-root-filesystem'],
      namespace: 'shop',
      kind,
      name: 'excepted',
      reason: 'test',
    })),
  };
  release = await Release.install(plane, { policy });
});

const refusal = async (answer) => (await answer).body.message;

describe.each([
  'Pod',
  'Deployment',
  'StatefulSet',
  'DaemonSet',
  'ReplicaSet',
  'ReplicationController',
  'Job',
  'CronJob',
  'PodTemplate',
])('a %s', (kind) => {
  const name = kind.toLowerCase();

  it('that breaks a rule is refused when it is applied', async () => {
    expect(await refusal(plane.submit(workload(kind, { name, container: PRIVILEGED })))).toContain(
      '[privileged] container app',
    );
  });

  it('keeps its template as written, and its Pods are defaulted and pinned', async () => {
    const object = workload(kind, { name, container: { ...SPARSE, image: app.image } });
    await plane.kubectl(['apply', '-f', '-'], toYaml(object));
    if (kind !== 'Pod') expect(imagesOf((await plane.at(object)).body)).toEqual([app.image]);
    if (kind !== 'Pod')
      expect(await plane.tryKubectl(['diff', '-f', '-'], toYaml(object))).toMatchObject({ code: 0, stdout: '' });
    if (kind === 'PodTemplate') return;
    if (kind === 'CronJob') await plane.kubectl(['create', 'job', 'now', '--from=cronjob/cronjob', '-n', 'shop']);
    const [{ spec }] = await plane.podsOf(object);
    expect(spec.containers[0]).toMatchObject({
      image: app.pinned,
      resources: { requests: { cpu: '10m' } },
      securityContext: { runAsNonRoot: true, allowPrivilegeEscalation: false },
    });
  });
});

it('a dry run gets the same answer, and is not counted as a rejection', async () => {
  const rejections = () => release.replicas[0].metric('gatehouse_rejections_total', 'source="user"');
  const before = await rejections();
  expect((await plane.submit(pod({ container: PRIVILEGED }), { dryRun: true })).status).toBe(403);
  expect(imagesOf((await plane.submit(pod({ container: { image: app.image } }), { dryRun: true })).body)).toEqual([
    app.pinned,
  ]);
  expect(await rejections()).toBe(before);
});

it('a sidecar that is injected after us is defaulted and pinned', async () => {
  await startInjector(plane, container({ name: 'proxy', ...SPARSE, image: app.image }));
  const { body } = await plane.submit(pod({ labels: { inject: 'true' } }), { dryRun: true });
  expect(body.spec.containers[1]).toMatchObject({
    image: app.pinned,
    securityContext: { allowPrivilegeEscalation: false },
  });
});

it('kubectl debug is judged on the new container alone, each time', async () => {
  const debug = (name, profile) =>
    plane.tryKubectl([
      'debug',
      'old-pod',
      '-n',
      'shop',
      `--container=${name}`,
      `--image=${app.image}`,
      `--profile=${profile}`,
    ]);
  for (const name of ['first', 'second']) expect(await debug(name, 'restricted')).toMatchObject({ code: 0 });
  expect((await debug('third', 'sysadmin')).stderr).toContain('[privileged] container third');
  expect((await plane.at(old.Pod)).body.spec.ephemeralContainers.map(({ image }) => image)).toEqual([
    app.pinned,
    app.pinned,
  ]);
});

it('a resize is denied past the maximum only', async () => {
  const resize = (value) =>
    plane.at(
      old.Pod,
      { method: 'PATCH', body: [{ op: 'replace', path: '/spec/containers/0/resources/limits/memory', value }] },
      '/resize',
    );
  expect((await resize('1Gi')).status).toBe(200);
  expect(await refusal(resize('5Gi'))).toContain('above the maximum');
});

it('a number that JavaScript cannot hold comes through a patch whole', async () => {
  const text = JSON.stringify(pod({ container: SPARSE, spec: { terminationGracePeriodSeconds: 1234 } })).replace(
    '1234',
    '9007199254740993',
  );
  expect(
    await plane.kubectl(['create', '--raw', '/api/v1/namespaces/shop/pods?dryRun=All', '-f', '-'], text),
  ).toContain(':9007199254740993,');
});

it("a LimitRange's defaults count for a template as they do for its Pod", async () => {
  await plane.create({
    apiVersion: 'v1',
    kind: 'LimitRange',
    metadata: { namespace: 'limited', name: 'a' },
    spec: { limits: [{ type: 'Container', default: { memory: '5Gi' } }] },
  });
  for (const kind of ['Deployment', 'Pod']) {
    await eventually(async () =>
      expect(
        await refusal(
          plane.submit(workload(kind, { namespace: 'limited', container: { resources: {} } }), { dryRun: true }),
        ),
      ).toContain('is 5Gi, above the maximum'),
    );
  }
});

it('a valid Pod stays valid, and is admitted exactly when its template is', async () => {
  let admitted = 0;
  for (const { metadata, spec } of await fc.sample(arbitraryPods(app.image), { seed: 8, numRuns: 200 })) {
    const submit = (namespace) =>
      plane.submit(
        { apiVersion: 'v1', kind: 'Pod', metadata: { ...metadata, namespace, name: 'generated' }, spec },
        { dryRun: true },
      );
    if ((await submit('kube-flannel')).status !== 201) continue;
    const { status, body } = await submit('shop');
    const template = await plane.submit(
      {
        apiVersion: 'v1',
        kind: 'PodTemplate',
        metadata: { namespace: 'shop', name: 'generated' },
        template: { metadata, spec },
      },
      { dryRun: true },
    );
    expect([201, 403], body.message).toContain(status);
    // The API server's own validation is stricter with a template's AppArmor annotation than with a Pod's.
    if (!/appArmorProfile.*Forbidden/.test(template.body.message))
      expect(template.status, template.body.message).toBe(status);
    if (status === 201) admitted++;
  }
  expect(admitted).toBeGreaterThan(15);
});

describe('custom kinds', () => {
  const custom = (group, kind, name, spec) => ({
    apiVersion: `${group}/v1`,
    kind,
    metadata: { namespace: 'shop', name },
    spec,
  });
  const rollout = (name, spec) => custom('rollouts.example', 'Rollout', name, spec);

  beforeAll(() => plane.create(custom('db.example', 'Database', 'excepted', {})));

  it("a Rollout's template is judged, and its exception reaches the Pods of its ReplicaSets", async () => {
    const { template } = workload('Deployment', { container: WRITABLE }).spec;
    expect(await refusal(plane.submit(rollout('other', { template })))).toContain('[read-only-root-filesystem]');
    const owner = await plane.create(rollout('excepted', { template }));
    const revision = await plane.create(
      workload('ReplicaSet', {
        name: 'excepted-1',
        container: { ...WRITABLE, image: app.image },
        metadata: ownedBy(owner),
      }),
      { as: rolloutUser },
    );
    expect(imagesOf((await plane.podsOf(revision))[0])).toEqual([app.pinned]);
  });

  it('a Rollout with workloadRef passes, and its Pods are still judged', async () => {
    const owner = await plane.create(rollout('by-reference', { workloadRef: { kind: 'Deployment', name: 'web' } }));
    const revision = await plane.create(
      workload('ReplicaSet', { name: 'by-reference-1', container: PRIVILEGED, metadata: ownedBy(owner) }),
      { as: rolloutUser },
    );
    expect(await eventually(async () => (await plane.at(revision)).body.status.conditions[0].message)).toContain(
      '[privileged]',
    );
  });

  it.each(['Deployment', 'StatefulSet', 'DaemonSet', 'CronJob'])(
    "an operator's exception reaches the Pods of its %s",
    async (kind) => {
      const name = `managed-${kind.toLowerCase()}`;
      await plane.kubectl(['create', 'clusterrolebinding', name, '--clusterrole=edit', `--user=${databaseUser}`]);
      const metadata = ownedBy((await plane.at(custom('db.example', 'Database', 'excepted'))).body);
      const object = await eventually(() =>
        plane.create(workload(kind, { name, container: WRITABLE, metadata }), { as: databaseUser }),
      );
      if (kind === 'CronJob')
        await plane.create(workload('Job', { name, container: WRITABLE, metadata: ownedBy(object) }), {
          as: controllerUser('cronjob'),
        });
      expect(await plane.podsOf(object)).toHaveLength(1);
    },
  );

  it("an operator's Pod has its owner's exception, and is not pinned", async () => {
    const metadata = ownedBy((await plane.at(custom('db.example', 'Database', 'excepted'))).body);
    const submit = (container, as) => plane.submit(pod({ name: 'db-1', container, metadata }), { as, dryRun: true });
    expect([(await submit(WRITABLE, databaseUser)).status, (await submit(WRITABLE)).status]).toEqual([201, 403]);
    expect(await refusal(submit({ image: app.image }, databaseUser))).toContain('pin: true');
  });
});

describe('objects older than the policy', () => {
  it('can be relabelled and scaled down, but not given a new image', async () => {
    registry.requests.length = 0;
    expect((await plane.patch(old.Pod, { metadata: { labels: { team: 'other' } } })).status).toBe(200);
    expect((await plane.patch(old.Deployment, { spec: { replicas: 2, minReadySeconds: 1 } })).status).toBe(200);
    await plane.podsOf(old.Deployment, 2);
    expect(registry.requests).toEqual([]);
    expect(
      (await plane.tryKubectl(['set', 'image', 'deployment/old-deployment', `app=${app.image}`, '-n', 'shop'])).stderr,
    ).toContain('[privileged]');
  });

  it('can be scaled, suspended, freed of finalizers and deleted while Gatehouse is down, though nothing new is admitted', async () => {
    await release.removeReplica(release.replicas[0], 'SIGKILL');
    expect(await refusal(plane.submit(pod()))).toContain('failed calling webhook');
    const changes = [
      [old.Deployment, { spec: { template: { spec: { containers: [container({ securityContext: SECURE })] } } } }],
      [old.Pod, { metadata: { labels: { team: null } } }],
      [old.Service, { metadata: { annotations: { a: 'b' } } }],
      [old.Service, { spec: { ports: [{ port: 81 }] } }],
    ];
    for (const [object, change] of changes)
      expect(await refusal(plane.patch(object, change))).toContain('failed calling webhook');
    expect((await plane.patch(old.CronJob, { spec: { suspend: true } })).status).toBe(200);
    for (const object of [old.Deployment, old.StatefulSet]) {
      expect((await plane.patch(object, { spec: { replicas: 1 } })).status).toBe(200);
      await plane.podsOf(object, 1);
    }
    for (const object of Object.values(old)) {
      await plane.at(object, { method: 'DELETE' });
      expect((await plane.patch(object, { metadata: { finalizers: null } })).status).toBe(200);
      await eventually(async () => (await plane.at(object)).status === 404);
    }
  });
});
