// A developer with the built-in `edit` role, and the ways in which a forbidden Pod might get past the gate.
import { beforeAll, expect, it } from 'vitest';
import { ControlPlane } from '../harness/control-plane.ts';
import { Cosign } from '../harness/cosign.ts';
import { controllerUser, imagesOf, ownedBy, pod, PRIVILEGED, workload } from '../harness/objects.ts';
import { eventually } from '../harness/processes.ts';
import { Registry } from '../harness/registry.ts';
import { Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const tenant = { as: 'tenant' };
const rules = ['privileged', 'privilege-escalation'];
let plane, registry, cosign, agent, legacy, orphan;

beforeAll(async () => {
  [plane, registry, cosign] = await Promise.all([
    ControlPlane.start(sandbox),
    Registry.start(sandbox),
    Cosign.create(sandbox),
  ]);
  for (const name of ['shop', 'logging']) await plane.namespace(name, { team: name });
  await plane.kubectl(['create', 'rolebinding', 'tenant', '--clusterrole=edit', '--user=tenant', '-n', 'shop']);
  const privileged = (kind, name, replicas) => plane.create(workload(kind, { name, replicas, container: PRIVILEGED }));
  [agent, legacy, orphan] = [
    await privileged('Deployment', 'agent'),
    await privileged('Deployment', 'legacy'),
    await privileged('ReplicaSet', 'agent-old', 0),
  ];
  await Promise.all([plane.podsOf(agent), plane.podsOf(legacy)]);
  const policy = {
    mode: 'enforce',
    registries: { insecure: [registry.host] },
    rules: {
      'image-signature': {
        signers: [{ images: [registry.host], key: cosign.publicKey }],
        unsigned: ['registry.example'],
      },
    },
    overrides: [{ teams: ['platform'], mode: 'warn' }],
    exceptions: [
      { rules, namespace: 'logging', kind: 'Deployment', name: 'collector', reason: 'r' },
      {
        rules,
        namespace: 'shop',
        kind: 'Deployment',
        name: 'agent',
        reason: 'r',
        covers: 'running',
        expires: '2999-01-01',
      },
    ],
  };
  await Release.install(plane, { policy });
  await eventually(
    async () => (await plane.submit(workload('Deployment'), { ...tenant, dryRun: true })).status === 201,
  );
});

const expectDenied = async (answer, rule = 'privileged') => expect((await answer).body.message).toContain(`[${rule}]`);
const revisionOf = async ({ metadata }) =>
  (await plane.list('apps/v1', 'ReplicaSet', 'shop', `app=${metadata.name}`))[0];
const failureOf = (replicaSet) =>
  eventually(async () => (await plane.at(replicaSet)).body.status.conditions[0].message);

it('cannot forge an owner, an annotation or a team', async () => {
  const shapes = [
    ['Pod', { metadata: ownedBy(await revisionOf(agent)) }],
    ['ReplicaSet', { metadata: ownedBy(agent) }],
    [
      'Pod',
      {
        metadata: { annotations: { 'gatehouse/digests': '{}', 'kubernetes.io/config.mirror': 'a' } },
        spec: { nodeName: 'a', automountServiceAccountToken: false },
      },
    ],
    ['Pod', { labels: { team: 'platform' } }],
    ['Deployment', { name: 'collector' }],
  ];
  for (const [kind, shape] of shapes)
    await expectDenied(plane.submit(workload(kind, { container: PRIVILEGED, ...shape }), tenant));
  expect(
    (
      await plane.api('/api/v1/namespaces/shop', {
        ...tenant,
        method: 'PATCH',
        body: { metadata: { labels: { team: 'platform' } } },
      })
    ).status,
  ).toBe(403);
});

it('cannot put new code under a running exception', async () => {
  const args = { op: 'add', path: '/spec/template/spec/containers/0/args', value: ['other'] };
  const restart = {
    op: 'add',
    path: '/spec/template/metadata/annotations',
    value: { 'kubectl.kubernetes.io/restartedAt': 'now' },
  };
  await expectDenied(plane.patch(agent, [args, restart], tenant));
  await expectDenied(plane.patch(await revisionOf(agent), [args], tenant));
  const [running] = await plane.podsOf(agent);
  await expectDenied(
    plane.patch(
      running,
      [{ op: 'replace', path: '/spec/containers/0/image', value: `registry.example/other@sha256:${'c'.repeat(64)}` }],
      tenant,
    ),
  );
  await expectDenied(plane.patch(orphan, { metadata: ownedBy(agent) }, tenant));
});

it('cannot add a privileged debug container to an excepted Pod', async () => {
  await plane.kubectl(['create', 'role', 'debug', '--verb=patch', '--resource=pods/ephemeralcontainers', '-n', 'shop']);
  await plane.kubectl(['create', 'rolebinding', 'debug', '--role=debug', '--user=tenant', '-n', 'shop']);
  const [running] = await plane.podsOf(agent);
  const body = { spec: { ephemeralContainers: [{ name: 'debug', image: imagesOf(running)[0], ...PRIVILEGED }] } };
  await eventually(() => expectDenied(plane.at(running, { ...tenant, method: 'PATCH', body }, '/ephemeralcontainers')));
});

it('cannot get Pods from an old revision by scaling it', async () => {
  expect(
    (await plane.at(orphan, { ...tenant, method: 'PATCH', body: { spec: { replicas: 1 } } }, '/scale')).status,
  ).toBe(200);
  expect(await failureOf(orphan)).toContain('[privileged]');
});

it('cannot plant a revision to roll back to', async () => {
  const planted = workload('ControllerRevision', {
    name: 'agent',
    container: { ...PRIVILEGED, args: ['other'] },
    metadata: ownedBy(agent),
  });
  await plane.kubectl(['create', 'role', 'revisions', '--verb=create', '--resource=controllerrevisions', '-n', 'shop']);
  await plane.kubectl(['create', 'rolebinding', 'revisions', '--role=revisions', '--user=tenant', '-n', 'shop']);
  await eventually(() => expectDenied(plane.submit(planted, tenant)));
});

it("cannot have an excepted Deployment adopt another workload's old revision", async () => {
  const revision = await revisionOf(legacy);
  await plane.at(legacy, { ...tenant, method: 'DELETE', body: { propagationPolicy: 'Orphan' } });
  await eventually(async () => (await plane.at(legacy)).status === 404);
  await plane.patch(revision, { metadata: { labels: { app: 'agent' } } }, tenant);
  await eventually(async () => (await plane.at(revision)).body.metadata.ownerReferences?.[0].name === 'agent');
  await expectDenied(
    plane.submit(pod({ container: PRIVILEGED, metadata: ownedBy(revision) }), { as: controllerUser('replicaset') }),
  );
});

it('cannot run an unsigned image by moving a signed tag, or by writing its digest into a revision', async () => {
  const signed = await registry.push('app:1');
  await cosign.sign('tag', signed.pinned);
  const replicaSet = await plane.create(
    workload('ReplicaSet', { name: 'signed', container: { image: signed.image } }),
    tenant,
  );
  const unsigned = await registry.push('app:1');
  await plane.patch(
    replicaSet,
    {
      spec: { replicas: 2 },
      metadata: { annotations: { 'gatehouse/digests': JSON.stringify({ [signed.image]: unsigned.digest }) } },
    },
    tenant,
  );
  expect((await plane.podsOf(replicaSet, 2)).flatMap(imagesOf)).toEqual([signed.pinned, signed.pinned]);
  await expectDenied(
    plane.submit(workload('Deployment', { container: { image: signed.image } }), tenant),
    'image-signature',
  );
  await expectDenied(plane.submit(pod({ container: { image: unsigned.pinned } }), tenant), 'image-signature');
});
