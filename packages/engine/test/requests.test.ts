import { describe, expect, it } from 'vitest';
import {
  controllerUser,
  digestOf,
  engineOf,
  imagesOf,
  pod,
  policyOf,
  PRIVILEGED,
  requestFor,
  set,
  workload,
} from './fixtures.ts';

const outcomes = (findings) => findings.map(({ rule, outcome }) => `${rule} ${outcome}`);
const service = { apiVersion: 'v1', kind: 'Service', metadata: { name: 'web' } };

describe('a rule that reads the request', () => {
  const adminsOnly = {
    id: 'admins-only',
    kinds: ['Service'],
    checkObject: (_, report, { request }) => request && !request.groups.includes('admins') && report({ field: [] }),
  };

  it('judges each update, though the old object has the same finding', async () => {
    const { admit } = await engineOf({}, { rules: [adminsOnly] });
    const update = (groups) => admit(set(service, 'metadata.labels.a', 'b'), { oldObject: service, groups });
    expect([(await update([])).denied, (await update(['admins'])).denied]).toEqual([['admins-only'], []]);
  });

  it('is unchecked in check unless a requester is supposed, and has nothing to say of a stored object', async () => {
    const { engine } = await engineOf({}, { rules: [adminsOnly] });
    const assess = async (...args) => outcomes((await engine.assess(service, 'shop', ...args)).findings);
    expect([await assess(), await assess('release', { user: 'a', groups: [] }), await assess('restart')]).toEqual([
      ['admins-only unchecked'],
      ['admins-only deny'],
      [],
    ]);
  });

  it('is unchecked only for the objects whose verdict depends on it', async () => {
    const { engine } = await engineOf({ rules: { 'reserved-tolerations': { keys: ['gpu'], groups: ['ml'] } } });
    const assess = async (spec) => outcomes((await engine.assess(pod({ spec }), 'shop')).findings);
    expect([await assess({}), await assess({ tolerations: [{ key: 'gpu' }] })]).toEqual([
      [],
      ['reserved-tolerations unchecked'],
    ]);
  });
});

describe('a deletion', () => {
  const guarded = pod({ container: PRIVILEGED, labels: { 'gatehouse/protected': 'true' } });

  it.each([
    ['by a user', guarded, {}, ['protected-objects']],
    [
      'by the namespace controller, which shows the refusal',
      guarded,
      { user: controllerUser('namespace') },
      ['protected-objects'],
    ],
    ['of an object with no label', pod({ container: PRIVILEGED }), {}, []],
    ['by the garbage collector', guarded, { user: 'system:serviceaccount:kube-system:generic-garbage-collector' }, []],
    ['in a scale-down', guarded, { user: controllerUser('replicaset') }, []],
    ['that has begun already', set(guarded, 'metadata.deletionTimestamp', 'now'), {}, []],
  ])('%s', async (_, object, request, denied) => {
    const { admit } = await engineOf({ rules: { 'protected-objects': {} } });
    expect((await admit(object, { operation: 'DELETE', oldObject: object, ...request })).denied).toEqual(denied);
  });

  it('is all that protected-objects refuses', async () => {
    const { admit } = await engineOf({ rules: { 'protected-objects': {} } });
    expect((await admit(set(service, 'metadata.labels', guarded.metadata.labels))).denied).toEqual([]);
  });
});

it('an exec meets only the rules that ask for it, with their overrides and exceptions', async () => {
  const { admit } = await engineOf({
    overrides: [{ namespaces: ['shop'], rules: { 'exec-access': { groups: ['on-call'] } } }],
    exceptions: [{ rules: ['exec-access'], namespace: 'shop', name: 'toolbox-*', reason: 'r' }],
  });
  const exec = async (name, namespace) =>
    (
      await admit(
        { apiVersion: 'v1', kind: 'Pod', metadata: { name } },
        { operation: 'CONNECT', subResource: 'exec', namespace },
      )
    ).denied;
  expect([await exec('web', 'shop'), await exec('toolbox-1', 'shop'), await exec('web', 'other')]).toEqual([
    ['exec-access exec'],
    [],
    [],
  ]);
});

describe('a rule that reads other objects', () => {
  const ingress = (namespace) => ({
    apiVersion: 'networking.k8s.io/v1',
    kind: 'Ingress',
    metadata: { namespace, name: 'web' },
    spec: { rules: [{ host: 'a.test' }] },
  });
  const policy = { rules: { 'unique-ingress-host': {} } };

  it('gets them, and no kind is kept for a rule that is off', async () => {
    const { admit } = await engineOf(policy, { objects: [ingress('other')] });
    expect([(await admit(ingress('shop'))).denied, (await policyOf()).reads.size]).toEqual([
      ['unique-ingress-host a.test'],
      0,
    ]);
  });

  it('is never told that there are none, when they cannot be read', async () => {
    const { engine } = await engineOf(policy, {
      cluster: { objectsOf: () => Promise.reject(new Error('it is forbidden')) },
    });
    await expect(engine.validate(requestFor(ingress('shop')))).rejects.toThrow(
      'networking.k8s.io/Ingress could not be read: it is forbidden',
    );
  });

  it('gets only what it names', async () => {
    const rule = {
      id: 'own',
      reads: { '/Node': [] },
      checkPod: (_, __, { cluster }) => cluster.list('/ConfigMap', 'shop'),
    };
    expect((await (await engineOf({}, { rules: [rule] })).admit(pod())).denials[0].message).toContain(
      '/ConfigMap is not in its reads',
    );
  });

  it.each([
    [{ reads: { '/Secret': ['data'] } }, 'reads Secrets, which no rule may'],
    [{ reads: { Ingress: [] } }, 'must be written as group/Kind'],
    [{ reads: { '/Node': 'spec' } }, 'must list the fields'],
    [{ operations: ['UPDATE'] }, 'can be only DELETE and CONNECT'],
    [{ operations: ['DELETE'] }, 'needs checkObject'],
  ])('does not load with %j', (keys, message) =>
    expect(policyOf({}, [{ id: 'own', checkPod() {}, ...keys }])).rejects.toThrow(message),
  );
});

it("a new rule's kind does not widen what * means in another", async () => {
  const { admit } = await engineOf({
    rules: { 'required-labels': { keys: ['app'] }, 'immutable-labels': { keys: ['team'] } },
  });
  const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } };
  expect([(await admit(namespace)).denied, (await admit(service)).denied]).toEqual([[], ['required-labels app']]);
});

it('a default can remove fields, and several items of one list', async () => {
  const rule = {
    id: 'no-debug',
    default: 'Removes them.',
    checkContainer({ env }, report) {
      env.forEach(({ name }, index) => {
        const field = ['env', index];
        if (name.startsWith('DEBUG'))
          report({ field, default: [{ field }, { field: ['tty'] }, { field: ['absent', 'field'] }] });
        if (name === 'LEVEL' && env[index].value !== 'info')
          report({ field, default: [{ field: [...field, 'value'], value: 'info' }] });
      });
    },
  };
  const { admit } = await engineOf({}, { rules: [rule] });
  const env = ['DEBUG', 'A', 'DEBUG_ALL', 'LEVEL'].map((name) => ({ name, value: '1' }));
  const { object, edits, denied } = await admit(pod({ container: { env, tty: true } }));
  const kept = [env[1], { name: 'LEVEL', value: 'info' }];
  expect([object, edits.length, denied]).toEqual([pod({ container: { env: kept } }), 4, []]);
});

it.each(['Pod', 'Deployment'])(
  "a %s's image is mirrored, then looked up with the added pull secret beside its own",
  async (kind) => {
    const rules = {
      'image-mirror': { mirrors: { 'docker.io': 'mirror.example/hub' } },
      'pull-secret': { name: 'hub', images: ['mirror.example'] },
      'allowed-registries': { allow: ['mirror.example'] },
    };
    const { admit, registry } = await engineOf({ rules }, { cluster: { serviceAccountSecrets: () => ['own'] } });
    const spec = kind === 'Pod' ? { imagePullSecrets: [{ name: 'own' }] } : {};
    const { object, denied } = await admit(workload(kind, { container: { image: 'nginx:1' }, spec }));
    expect([denied, registry.lookUps, registry.secrets]).toEqual([
      [],
      ['mirror.example/hub/library/nginx:1'],
      '["shop",["own","hub"]]',
    ]);
    expect(imagesOf(object)).toEqual([
      kind === 'Pod' ? `mirror.example/hub/library/nginx:1@${digestOf('b')}` : 'nginx:1',
    ]);
  },
);
