import { describe, expect, it } from 'vitest';
import {
  container,
  controllerUser,
  digestOf,
  engineOf,
  imagesOf,
  ownedBy,
  pod,
  PRIVILEGED,
  set,
  SPARSE,
  TAG,
  workload,
  WRITABLE,
} from './fixtures.ts';

const hubMirror = {
  id: 'hub-mirror',
  default: 'Rewrites the image.',
  checkContainer({ image }, report) {
    if (image.startsWith('nginx'))
      report({ field: ['image'], default: [{ field: ['image'], value: `mirror.example/${image}` }] });
  },
};

describe('an edit is denied only for what it introduces', () => {
  it.each([
    ['2Gi', []],
    ['4096Mi', []],
    ['5Gi', ['resource-limits memory']],
    [undefined, ['resource-limits memory']],
  ])('a resize from 4Gi to %s, under a maximum of 1Gi', async (memory, denied) => {
    const { admit } = await engineOf({ rules: { 'resource-limits': { max: { memory: '1Gi' } } } });
    const oldObject = pod({
      container: { resources: { requests: { cpu: 1, memory: '1Gi' }, limits: { memory: '4Gi' } } },
    });
    const resized = set(oldObject, 'spec.containers.0.resources.limits.memory', memory);
    expect((await admit(resized, { oldObject, subResource: 'resize' })).denied).toEqual(denied);
  });

  it('a Role that loses an unrelated entry, or gains a broad one', async () => {
    const { admit } = await engineOf({ rules: { 'broad-secret-access': {} } });
    const role = (...resources) => ({
      apiVersion: 'rbac.authorization.k8s.io/v1',
      kind: 'Role',
      rules: resources.map((resource) => ({ apiGroups: [''], resources: [resource], verbs: ['get'] })),
    });
    expect((await admit(role('secrets'), { oldObject: role('pods', 'secrets') })).denied).toEqual([]);
    expect((await admit(role('secrets'), { oldObject: role('*') })).denied).toEqual([]);
    expect((await admit(role('secrets', '*'), { oldObject: role('secrets') })).denied).toEqual([
      'broad-secret-access wildcard',
    ]);
    expect((await admit(role('secrets'), { oldObject: role('pods') })).denied).toEqual(['broad-secret-access']);
  });

  it.each([
    [['a.test'], 0],
    [['ok', 'a.test'], 0],
    [['c.test'], 0],
    [['b.test'], 1],
    [['a.test', 'a.test'], 1],
  ])(
    'a plugin that does not say what its findings are about, when [ok, a.test, c.test] becomes %j',
    async (hosts, count) => {
      const checkObject = (object, report) =>
        object.hosts.forEach(
          (host, index) => host !== 'ok' && report({ field: ['hosts', index], problem: `is number ${index}` }),
        );
      const { admit } = await engineOf({}, { rules: [{ id: 'hosts', kinds: ['Site'], checkObject }] });
      const site = (hosts) => ({ apiVersion: 'a.example/v1', kind: 'Site', hosts });
      expect((await admit(site(hosts), { oldObject: site(['ok', 'a.test', 'c.test']) })).denied).toHaveLength(count);
    },
  );
});

it('a debug container is defaulted and judged, and the rest of its Pod is not', async () => {
  const { admit } = await engineOf();
  const oldObject = pod({ container: WRITABLE, spec: { hostPID: true } });
  const debug = (changes) =>
    admit(set(oldObject, 'spec.ephemeralContainers', [container({ name: 'debug', image: TAG, ...changes })]), {
      oldObject,
      subResource: 'ephemeralcontainers',
    });
  expect(await debug({})).toMatchObject({
    denied: [],
    edits: [{ field: ['spec', 'ephemeralContainers', 0, 'image'] }],
  });
  expect((await debug(PRIVILEGED)).denied).toEqual(['privileged', 'privilege-escalation']);
});

describe('a bare Pod that is applied again', () => {
  it.each([
    ['after its tag moved', { image: TAG }, {}],
    ['with no tag', { image: 'registry.example/app' }, {}],
    ['under always-pull', { imagePullPolicy: 'IfNotPresent' }, { 'always-pull': {} }],
    ['through a mirror', { image: 'nginx:1' }, {}],
    ['without its defaults', { ...SPARSE, image: TAG }, {}],
  ])('%s stays as it is, with no look-up', async (_, changes, rules) => {
    const { admit, registry } = await engineOf({ rules }, { rules: [hubMirror] });
    const written = pod({ container: changes });
    const { object: oldObject } = await admit(written);
    expect(oldObject).not.toEqual(written);
    Object.assign(registry, { digest: digestOf('c'), lookUps: [] });
    expect(await admit(written, { oldObject })).toMatchObject({ object: oldObject, denied: [] });
    expect(registry.lookUps).toEqual([]);
  });

  it('keeps the digest of an image volume', async () => {
    const { admit, registry } = await engineOf();
    const written = pod({ spec: { volumes: [{ name: 'model', image: { reference: TAG } }] } });
    const { object: oldObject } = await admit(written);
    registry.digest = digestOf('c');
    expect((await admit(written, { oldObject })).object.spec.volumes[0].image.reference).toBe(
      `${TAG}@${digestOf('b')}`,
    );
  });

  it.each([
    ['mirror.example/hub/library/nginx:1', digestOf('a')],
    ['other.example/library/nginx:1', digestOf('b')],
  ])('that runs %s gets that digest only if a later webhook mirrors it', async (running, digest) => {
    const oldObject = pod({ container: { image: `${running}@${digestOf('a')}` } });
    const { object } = await (await engineOf()).admit(pod({ container: { image: 'nginx:1' } }), { oldObject });
    expect(imagesOf(object)).toEqual([`nginx:1@${digest}`]);
  });

  it('with another tag gets that image, and no default that it cannot take', async () => {
    const { admit } = await engineOf({ rules: { 'always-pull': {} } }, { rules: [hubMirror] });
    const oldObject = pod({ container: { image: `mirror.example/nginx:1@${digestOf('a')}` } });
    const { object, edits } = await admit(set(oldObject, 'spec.containers.0.image', 'nginx:2'), { oldObject });
    expect([imagesOf(object), edits.length]).toEqual([[`mirror.example/nginx:2@${digestOf('b')}`], 2]);
  });
});

it('an image that is never pulled is not looked up, unless always-pull changes that', async () => {
  const never = pod({ container: { image: TAG, imagePullPolicy: 'Never' } });
  const { admit, registry } = await engineOf();
  expect(await admit(never)).toMatchObject({
    edits: [],
    denials: [{ message: expect.stringContaining('pull policy is Never') }],
  });
  const made = set(never, 'metadata.ownerReferences', ownedBy(workload('ReplicaSet')).ownerReferences);
  expect((await admit(made, { user: controllerUser('replicaset') })).findings).toMatchObject([{ outcome: 'warn' }]);
  expect(registry.lookUps).toEqual([]);
  expect((await (await engineOf({ rules: { 'always-pull': {} } })).admit(never)).denied).toEqual([]);
});

describe('under an exception that covers what runs', () => {
  const row = {
    rules: ['read-only-root-filesystem'],
    namespace: 'shop',
    name: 'web',
    reason: 'r',
    covers: 'running',
    expires: '2999-01-01',
  };
  const first = workload('Deployment', { container: WRITABLE, metadata: { uid: 'uid-web' } });
  const second = set(first, 'spec.template.spec.containers.0.args', ['new']);
  const revision = (name) => {
    const made = workload('ReplicaSet', { name, metadata: ownedBy(first) });
    return set(made, 'spec.template', set(first.spec.template, 'metadata.labels.pod-template-hash', '1'));
  };

  it.each([
    ['a rollback passes', 'web-1', first, true],
    ['a revision that was adopted from another workload is no rollback', 'other-1', first, false],
    [
      'an annotation that looks like the hash is a release',
      'web-1',
      set(first, 'spec.template.metadata.annotations.x-pod-template-hash', 'a'),
      false,
    ],
    ['so is such a label', 'web-1', set(first, 'spec.template.metadata.labels.x-pod-template-hash', 'a'), false],
  ])('%s', async (_, name, object, admitted) => {
    const { admit } = await engineOf({ exceptions: [row] }, { objects: [revision(name)] });
    expect((await admit(object, { oldObject: second })).denied.length === 0).toBe(admitted);
  });

  it.each([
    ['web-1', true],
    ['other-1', false],
  ])('the Pods of the ReplicaSet %s are covered: %s', async (name, admitted) => {
    const { admit } = await engineOf({ exceptions: [row] }, { objects: [revision(name)] });
    const made = pod({ name: 'p', container: WRITABLE, metadata: ownedBy(revision(name)) });
    expect((await admit(made, { user: controllerUser('replicaset') })).denied.length === 0).toBe(admitted);
  });
});
