import { describe, expect, it } from 'vitest';
import { applyEdit } from '@gatehouse/kube';
import { DIGEST, webhooks } from '../harness/in-process.ts';
import {
  container,
  controllerUser,
  imagesOf,
  ownedBy,
  pod,
  PRIVILEGED,
  SPARSE,
  workload,
  WRITABLE,
} from '../harness/objects.ts';

const TAG = 'registry.example/app:1';
const edit = (object, field, value) => applyEdit(object, { field, value });
const byReplicaSets = { user: controllerUser('replicaset') };
const deployment = workload('Deployment', { container: WRITABLE });
const replicaSet = workload('ReplicaSet', { name: 'web-1', metadata: ownedBy(deployment) });
const replacement = (changes = WRITABLE) => pod({ name: 'web-1-x', container: changes, metadata: ownedBy(replicaSet) });

describe('patches', () => {
  it('add only leaves, so unknown fields and large numbers are never written back', async () => {
    const { admit } = await webhooks(
      { teams: { label: 'acme.example/team' } },
      {
        objects: [
          { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop', labels: { 'acme.example/team': 'a' } } },
        ],
      },
    );
    const { patch } = await admit(
      pod({
        metadata: { name: undefined, generateName: 'web-', labels: undefined },
        spec: { terminationGracePeriodSeconds: 2 ** 53, future: {} },
        container: { image: TAG },
      }),
    );
    expect(JSON.parse(atob(patch))).toEqual([
      { op: 'add', path: '/spec/containers/0/image', value: `${TAG}@${DIGEST}` },
      { op: 'add', path: '/metadata/labels', value: { 'acme.example/team': 'a' } },
    ]);
    expect(JSON.parse(atob((await admit(pod())).patch))).toEqual([
      { op: 'add', path: '/metadata/labels/acme.example~1team', value: 'a' },
    ]);
  });

  it('are off with mutation: false, which makes plain findings', async () => {
    const { admit, lookUps } = await webhooks({ mutation: false });
    expect(await admit(pod({ container: { image: TAG } }))).toMatchObject({
      patch: undefined,
      denied: ['image-digest'],
    });
    expect(lookUps).toEqual([]);
  });

  it('that the mutating webhook did not make are not assumed', async () => {
    expect((await (await webhooks()).ask('/validate', pod({ container: SPARSE }))).allowed).toBe(false);
  });

  it("leave a node's mirror Pod alone, but not a user's copy of one", async () => {
    const { admit } = await webhooks();
    const mirror = pod({
      container: { ...PRIVILEGED, image: TAG },
      metadata: { annotations: { 'kubernetes.io/config.mirror': 'a' } },
    });
    expect(await admit(mirror, { user: 'system:node:a', groups: ['system:nodes'] })).toMatchObject({
      allowed: true,
      patch: undefined,
    });
    expect((await admit(mirror)).allowed).toBe(false);
  });

  it("pin an operator's Pod only when the policy says so", async () => {
    const owned = pod({
      container: { image: TAG },
      metadata: ownedBy({ apiVersion: 'db.example/v1', kind: 'Cluster', metadata: { name: 'db' } }),
    });
    const admit = async (pin) =>
      (await webhooks({ controllers: [{ user: 'operator', kinds: ['Cluster'], pin }] })).admit(owned, {
        user: 'operator',
      });
    expect(await admit(false)).toMatchObject({ patch: undefined, message: expect.stringContaining('pin: true') });
    expect(imagesOf((await admit(true)).object)).toEqual([`${TAG}@${DIGEST}`]);
  });

  it("wait for the Pod where a template has an injector's placeholder", async () => {
    const { admit, lookUps } = await webhooks({
      rules: { 'allowed-registries': { allow: ['registry.example'] }, 'latest-tag': {} },
    });
    expect((await admit(workload('Deployment', { container: { image: 'auto' } }))).allowed).toBe(true);
    expect((await admit(pod({ container: { image: 'auto' } }))).allowed).toBe(false);
    expect((await admit(pod({ container: { image: 'other.example/a:1' } }))).denied).toEqual(['allowed-registries']);
    expect(lookUps).toEqual([]);
  });
});

describe('updates', () => {
  it('of an old Pod pass with no patch and no look-up, unless they add a finding or change an image', async () => {
    const { admit, lookUps } = await webhooks();
    const oldObject = pod({ container: { ...PRIVILEGED, image: TAG }, metadata: { finalizers: ['a/b'] } });
    for (const next of [
      edit(oldObject, ['metadata', 'labels', 'x'], 'y'),
      edit(oldObject, ['metadata', 'finalizers'], []),
    ]) {
      expect(await admit(next, { oldObject })).toMatchObject({ allowed: true, patch: undefined });
    }
    expect(lookUps).toEqual([]);
    expect((await admit(edit(oldObject, ['metadata', 'labels'], {}), { oldObject })).denied).toEqual(['owner-label']);
    const renewed = await admit(edit(oldObject, ['spec', 'containers', 0, 'image'], `${TAG}.1`), { oldObject });
    expect([renewed.denied[0], ...imagesOf(renewed.object)]).toEqual(['privileged', `${TAG}.1@${DIGEST}`]);
  });

  it('of a Service are denied only for what they introduce', async () => {
    const { admit } = await webhooks({ rules: { 'public-load-balancer': { provider: 'none' } } });
    const service = (type, finalizers) => ({
      apiVersion: 'v1',
      kind: 'Service',
      metadata: { namespace: 'shop', name: 'a', finalizers },
      spec: { type },
    });
    expect((await admit(service('LoadBalancer', []), { oldObject: service('LoadBalancer', ['a/b']) })).allowed).toBe(
      true,
    );
    expect((await admit(service('LoadBalancer'), { oldObject: service('ClusterIP') })).allowed).toBe(false);
  });
});

describe('exceptions', () => {
  const row = { rules: ['read-only-root-filesystem'], namespace: 'shop', kind: 'Deployment', name: 'web', reason: 'r' };
  const withRow = (changes) =>
    webhooks({ exceptions: [{ ...row, ...changes }] }, { objects: [deployment, replicaSet] });
  const restarted = edit(deployment, ['spec', 'template', 'metadata', 'annotations'], {
    'kubectl.kubernetes.io/restartedAt': 'now',
  });
  const released = edit(deployment, ['spec', 'template', 'spec', 'containers', 0, 'args'], ['new']);

  it.each([
    [{}, [true, true, true]],
    [{ covers: 'running', expires: '2999-01-01' }, [true, true, false]],
    [{ expires: '2020-01-01' }, [true, false, false]],
    [{ name: 'w*', namespace: '*', container: 'app', image: 'registry.example/app' }, [true, true, true]],
    [{ name: 'other' }, [false, false, false]],
    [{ container: 'other' }, [false, false, false]],
    [{ image: 'other.example/*' }, [false, false, false]],
    [{ command: ['collect'] }, [false, false, false]],
  ])('%j covers a replacement Pod, a restart and a release: %j', async (changes, expected) => {
    const { admit } = await withRow(changes);
    const answers = [
      await admit(replacement(), byReplicaSets),
      await admit(restarted, { oldObject: deployment }),
      await admit(released, { oldObject: deployment }),
    ];
    expect(answers.map(({ allowed }) => allowed)).toEqual(expected);
  });

  it('that have expired warn on a replacement Pod', async () => {
    expect((await (await withRow({ expires: '2020-01-01' })).admit(replacement(), byReplicaSets)).warnings).toEqual([
      expect.stringContaining('expired on 2020-01-01'),
    ]);
  });

  it('follow only a link that a controller set', async () => {
    const { admit } = await withRow({});
    for (const user of ['developer', controllerUser('fake'), 'system:serviceaccount:shop:replicaset-controller'])
      expect((await admit(replacement(), { user })).allowed).toBe(false);
  });

  it('suppress a default, unless they cover only what runs', async () => {
    const pinned = async (changes) =>
      imagesOf(
        (
          await (
            await withRow({ rules: ['image-digest'], ...changes })
          ).admit(replacement({ image: TAG }), byReplicaSets)
        ).object,
      )[0];
    expect([await pinned({}), await pinned({ covers: 'running', expires: '2999-01-01' })]).toEqual([
      TAG,
      `${TAG}@${DIGEST}`,
    ]);
  });

  it("for one container do not cover the Pod's own fields beside another container", async () => {
    const { admit } = await webhooks({
      exceptions: [{ rules: ['host-namespaces'], image: 'registry.example/app', reason: 'r' }],
    });
    const withImage = (image) =>
      pod({ spec: { hostPID: true, containers: [container(), container({ name: 'b', image })] } });
    expect([(await admit(withImage(TAG))).allowed, (await admit(withImage('other.example/a:1'))).allowed]).toEqual([
      true,
      false,
    ]);
  });
});

it("an object's own team label buys no override", async () => {
  const { admit } = await webhooks({ overrides: [{ teams: ['billing'], mode: 'warn' }] });
  expect((await admit(pod({ container: WRITABLE, labels: { team: 'billing' } }))).message).toContain('(team billing)');
});

it('one fault is reported once, and an exception for one rule leaves the other in force', async () => {
  const object = pod({ spec: { volumes: [{ name: 'a', hostPath: { path: '/' } }] } });
  const policy = { podSecurity: { level: 'restricted' } };
  expect((await (await webhooks(policy)).admit(object)).denied).toEqual(['volume-types']);
  const exceptions = [{ rules: ['volume-types'], namespace: 'shop', name: 'web', reason: 'r' }];
  expect((await (await webhooks({ ...policy, exceptions })).admit(object)).denied).toEqual(['host-path']);
});

it.each([
  [undefined, true, true],
  [undefined, false, false],
  ['warn', false, true],
  ['deny', true, false],
])(
  'in a registry outage, with onError %s, a Pod that is a replacement (%s) is allowed: %s',
  async (onError, isReplacement, allowed) => {
    const { admit } = await webhooks(
      { rules: { 'image-digest': { onError } } },
      { images: { digest: () => ({ state: 'failed', code: 'unavailable', cause: 'it is down' }) } },
    );
    const answer = await admit(replacement({ image: TAG }), isReplacement ? byReplicaSets : {});
    expect([answer.allowed, answer.message ?? answer.warnings[0]]).toEqual([
      allowed,
      expect.stringContaining('it is down'),
    ]);
  },
);

it('pinning an image with no tag does not get it past latest-tag', async () => {
  const { admit } = await webhooks({ rules: { 'latest-tag': {} } });
  expect((await admit(pod({ container: { image: 'registry.example/app' } }))).denied).toEqual(['latest-tag']);
});
