import { describe, expect, it } from 'vitest';
import {
  container,
  controllerUser,
  engineOf,
  ownedBy,
  PINNED,
  pod,
  requestFor,
  SECURE,
  set,
  TAG,
  workload,
  WRITABLE,
} from './fixtures.ts';

const failing = (code) => () => Promise.reject(Object.assign(new Error(`it answered ${code}`), { code }));
const outcomes = (findings) => findings.map(({ rule, outcome }) => `${rule} ${outcome}`);

describe('an owner that cannot be read', () => {
  const replicaSet = workload('ReplicaSet', { name: 'web-1', metadata: ownedBy(workload('Deployment')) });
  const exceptions = [{ rules: ['read-only-root-filesystem'], namespace: 'shop', name: 'web', reason: 'r' }];
  const made = (changes, rest) =>
    requestFor(pod({ name: 'p', container: changes, metadata: ownedBy(replicaSet) }), {
      user: controllerUser('replicaset'),
      ...rest,
    });

  it('is asked for again', async () => {
    const answers = [failing('unavailable'), failing('unavailable'), async () => replicaSet];
    const { engine } = await engineOf({ exceptions }, { cluster: { owner: () => answers.shift()() } });
    expect(outcomes(await engine.validate(made(WRITABLE)))).toEqual(['read-only-root-filesystem excepted']);
  });

  it.each([
    ['fails to the end', failing('unavailable'), 'it answered unavailable'],
    ['is forbidden', failing('forbidden'), 'it answered forbidden'],
    ['never answers', () => new Promise(() => undefined), 'the look-up timed out'],
  ])("and %s gives the cause, and never the tag's new digest", async (_, owner, cause) => {
    const { engine, registry } = await engineOf({}, { cluster: { owner } });
    const request = made({ image: TAG }, { deadline: performance.now() + 200 });
    const error = await engine.mutate(request).catch((thrown) => thrown);
    expect(engine.couldNotCheck(request, error)).toMatchObject({
      outcome: 'deny',
      team: 'shop',
      message: `the object could not be checked: the ReplicaSet web-1 could not be read: ${cause}`,
    });
    expect(registry.lookUps).toEqual([]);
  });

  it('only warns if no enforced rule needed it', async () => {
    const policy = { exceptions, rules: { 'read-only-root-filesystem': 'warn' } };
    const { engine } = await engineOf(policy, { cluster: { owner: failing('forbidden') } });
    expect(outcomes(await engine.validate(made(WRITABLE)))).toEqual(['not-checked warn']);
  });
});

it.each([
  ['enforce', 'deny'],
  ['warn', 'warn'],
])('a namespace that cannot be read, under a policy that may %s in it, gives a %s', async (mode, outcome) => {
  const policy = { mode: 'audit', overrides: [{ teams: ['shop'], mode }] };
  const { engine } = await engineOf(policy, { cluster: { namespaceLabels: failing('forbidden') } });
  const error = await engine.validate(requestFor(pod())).catch((thrown) => thrown);
  expect(engine.couldNotCheck(requestFor(pod()), error).outcome).toBe(outcome);
});

describe('past a limit', () => {
  const many = (count, make) => Array.from({ length: count }, (_, n) => make(`n${n}`));
  const adding = (count) => ({ securityContext: { ...SECURE, capabilities: { add: many(count, (name) => name) } } });
  const shapes = {
    containers: (over) => ({ spec: { containers: many(250 + over, (name) => container({ name })) } }),
    volumes: (over) => ({ spec: { volumes: many(1000 + over, (name) => ({ name })) } }),
    images: (over) => ({ spec: { volumes: many(249 + over, (name) => ({ name, image: { reference: PINNED } })) } }),
    findings: (over) => ({ container: adding(5000 + over) }),
  };
  const exceptions = [{ rules: ['capabilities'], namespace: 'shop', name: 'web', reason: 'r' }];

  it.each(Object.entries(shapes))(
    'on %s, an object is refused, or warned of where nothing is enforced',
    async (what, shape) => {
      const [enforcing, warning] = [await engineOf({ exceptions }), await engineOf({ mode: 'warn' })];
      for (const kind of ['Pod', 'Deployment']) {
        expect((await enforcing.admit(workload(kind, shape(0)))).denied).toEqual([]);
        const object = workload(kind, shape(1));
        const refusal = [{ rule: 'too-large', message: expect.stringContaining(what) }];
        expect((await enforcing.admit(object)).denials).toMatchObject(refusal);
        expect((await enforcing.engine.assess(object, 'shop')).findings).toMatchObject(refusal);
        expect(outcomes((await warning.admit(object)).findings)).toEqual(['too-large warn']);
      }
    },
  );

  it('an old workload can still be scaled down, and an old Pod freed of its finalizers', async () => {
    const { admit } = await engineOf();
    for (const [oldObject, path, value] of [
      [workload('Deployment', shapes.containers(1)), 'spec.replicas', 0],
      [pod(shapes.containers(1)), 'metadata.finalizers', []],
    ])
      expect((await admit(set(oldObject, path, value), { oldObject })).findings).toEqual([]);
  });
});

describe('a plugin that is not synchronous', () => {
  it('is refused at load, by name', () =>
    expect(engineOf({}, { rules: [{ id: 'late', checkPod: async () => undefined }] })).rejects.toThrow(
      'plugin.ts: checkPod of late must be synchronous',
    ));

  it('denies if it returns a promise all the same, whose rejection is handled', async () => {
    const { admit } = await engineOf(
      {},
      { rules: [{ id: 'late', checkPod: () => Promise.reject(new Error('later')) }] },
    );
    expect((await admit(pod())).denials).toMatchObject([
      { message: expect.stringMatching(/plugin.ts failed: .*synchronous/) },
    ]);
  });
});

it('a plugin whose default breaks the Pod denies only where it is enforced', async () => {
  const checkPod = (_, report) => report({ field: [], default: [{ field: ['spec', 'containers'], value: 'x' }] });
  const { admit } = await engineOf(
    { rules: { broken: 'warn', privileged: 'warn' } },
    { rules: [{ id: 'broken', default: 'x', checkPod }] },
  );
  expect(outcomes((await admit(pod())).findings)).toEqual(['not-checked warn']);
});

it.each([
  [
    'a default that is not JSON',
    { field: [], default: [{ field: ['spec', 'a'], value: 1n }] },
    'the default of the plugin plugin.ts is not valid',
  ],
  [
    'a default of the wrong type',
    { field: [], default: [{ field: ['spec', 'hostPID'], value: 'no' }] },
    'spec.hostPID must be true or false',
  ],
])('%s is an error that names its plugin', async (_, fault, message) => {
  const { admit } = await engineOf(
    {},
    { rules: [{ id: 'broken', default: 'x', checkPod: (_, report) => report(fault) }] },
  );
  await expect(admit(pod())).rejects.toThrow(message);
});

it('a report that comes after its check has returned is an error, and is not dropped in silence', async () => {
  let kept;
  await (await engineOf({}, { rules: [{ id: 'late', checkPod: (_, report) => void (kept = report) }] })).admit(pod());
  expect(() => kept({ field: [] })).toThrow('late reported after its check had returned');
});

it('a pull secret that cannot be read for a moment is asked for again', async () => {
  const answers = [failing('unavailable'), async () => '{}'];
  const { admit, engine } = await engineOf({}, { cluster: { pullSecret: () => answers.shift()() } });
  const { digest } = engine.sources.images;
  engine.sources.images.digest = async (image, secrets) => (await secrets.read(false), digest(image, secrets));
  expect([
    (await admit(pod({ container: { image: TAG }, spec: { imagePullSecrets: [{ name: 'a' }] } }))).denied,
    answers,
  ]).toEqual([[], []]);
});
