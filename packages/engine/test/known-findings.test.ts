import { describe, expect, it } from 'vitest';
import { readDocuments } from '@gatehouse/manifests';
import { describeKnown, rowToAskFor } from '@gatehouse/policy';
import {
  container,
  controllerUser,
  digestOf,
  engineOf,
  ownedBy,
  pod,
  policyOf,
  PRIVILEGED,
  SECURE,
  set,
  SPARSE,
  workload,
  WRITABLE,
} from './fixtures.ts';

const rules = { 'resource-limits': { max: { memory: '1Gi' } } };
const adding = (...add) => ({ ...SECURE, readOnlyRootFilesystem: false, capabilities: { add } });
const shape = {
  container: { securityContext: adding('NET_ADMIN'), resources: { limits: { cpu: 1, memory: '4Gi' } } },
  spec: { volumes: [{ name: 'logs', hostPath: { path: '/var/log' } }] },
};
const web = workload('Deployment', shape);
const row = {
  namespace: 'shop',
  kind: 'Deployment',
  name: 'web',
  covers: 'known',
  expires: '2999-01-01',
  findings: {
    app: ['resource-limits memory up to 4Gi', 'read-only-root-filesystem', 'capabilities NET_ADMIN'],
    Pod: ['host-path /var/log'],
  },
  images: { app: 'registry.example/app' },
};
const inPod = (path, value) => set(web, `spec.template.spec.${path}`, value);
const inApp = (path, value) => inPod(`containers.0.${path}`, value);
const notes = ({ denials }) => [...new Set(denials.map(({ note }) => note))];

describe('a row of known findings', () => {
  it.each([
    ['the same manifest', web, []],
    ['a new tag', inApp('image', 'registry.example/app:2'), []],
    ['a new checksum', set(web, 'spec.template.metadata.annotations.checksum', '2'), []],
    ['one finding fixed', inApp('securityContext.readOnlyRootFilesystem', true), []],
    ['a smaller excess', inApp('resources.limits.memory', '2Gi'), []],
    ['lists in another order', inApp('securityContext', adding('CHOWN', 'NET_ADMIN')), []],
    ['a larger excess', inApp('resources.limits.memory', '5Gi'), ['resource-limits memory'], 'this is more than'],
    [
      'no limit at all',
      inApp('resources', { requests: { cpu: 1, memory: 1 } }),
      ['resource-limits memory'],
      'this is more than',
    ],
    [
      'another capability',
      inApp('securityContext', adding('NET_ADMIN', 'SYS_TIME')),
      ['capabilities SYS_TIME'],
      'not among the findings',
    ],
    ['another host path', inPod('volumes.0.hostPath.path', '/'), ['host-path /'], 'not among the findings'],
    ['another rule', inPod('hostPID', true), ['host-namespaces hostPID'], 'not among the findings'],
    [
      'another container',
      inPod('containers.-', container({ name: 'b', ...WRITABLE })),
      ['read-only-root-filesystem', 'host-path /var/log'],
      'not for the container b',
    ],
    [
      'another repository',
      inApp('image', 'other.example/app:1'),
      ['capabilities NET_ADMIN', 'host-path /var/log'],
      'only for the image registry.example/app',
    ],
  ])('with %s, at admission and in check', async (_, object, denied, note) => {
    const { admit, engine } = await engineOf({ rules, exceptions: [row] });
    for (const request of [{}, { oldObject: set(web, 'spec.template.metadata.annotations.old', 'yes') }]) {
      const answer = await admit(object, request);
      expect([answer.denied, notes(answer)]).toEqual([denied, note ? [expect.stringContaining(note)] : []]);
    }
    const { findings } = await engine.assess(object, 'shop');
    expect(findings.filter(({ outcome }) => outcome === 'deny')).toHaveLength(denied.length);
  });

  it('gives no other workload a finding, whatever owner it claims', async () => {
    const { admit } = await engineOf({ rules, exceptions: [row] });
    for (const other of [
      workload('Deployment', { ...shape, name: 'other' }),
      workload('StatefulSet', shape),
      workload('ReplicaSet', { ...shape, name: 'web-1', metadata: ownedBy(web) }),
    ])
      expect((await admit(other)).denied).toHaveLength(4);
  });

  it.each([
    ['run-as-non-root root', { runAsNonRoot: undefined }, []],
    ['run-as-non-root', { runAsUser: 0 }, ['run-as-non-root root']],
    ['seccomp-profile Unconfined', { seccompProfile: undefined }, []],
  ])('with %s covers a milder finding, and not a worse one', async (entry, changes, denied) => {
    const { admit } = await engineOf({ mutation: false, exceptions: [{ ...row, findings: { app: [entry] } }] });
    expect(
      (await admit(workload('Deployment', { container: { securityContext: { ...SECURE, ...changes } } }))).denied,
    ).toEqual(denied);
  });

  it('holds no default back', async () => {
    const { admit } = await engineOf({ exceptions: [{ ...row, kind: 'Pod', findings: { app: ['seccomp-profile'] } }] });
    expect(
      (await admit(pod({ container: SPARSE }))).object.spec.containers[0].securityContext.seccompProfile,
    ).toBeDefined();
  });

  it('warns once of what is left, unless it lasts', async () => {
    const warningUnder = async (changes) => {
      const { admit, engine } = await engineOf({ rules, exceptions: [{ ...row, ...changes }] });
      return describeKnown((await admit(web)).findings, engine.policy);
    };
    expect(await warningUnder({})).toBe(
      '4 known findings to fix by 2999-01-01: host-path, capabilities, resource-limits, read-only-root-filesystem',
    );
    expect(await warningUnder({ expires: undefined, reason: 'r' })).toBeUndefined();
  });

  it('that has expired lets only its Pods back, with only what it lists', async () => {
    const replicaSet = workload('ReplicaSet', { name: 'web-1', metadata: ownedBy(web) });
    const { admit } = await engineOf(
      { rules, exceptions: [{ ...row, expires: '2020-01-01' }] },
      { objects: [replicaSet] },
    );
    const replace = (spec) =>
      admit(pod({ ...shape, spec, metadata: ownedBy(replicaSet) }), { user: controllerUser('replicaset') });
    expect(notes(await admit(web))).toEqual(['its exception expired on 2020-01-01']);
    expect([(await replace(shape.spec)).denied, (await replace({ hostIPC: true })).denied]).toEqual([
      [],
      ['host-namespaces hostIPC'],
    ]);
  });

  it.each([
    ['a workload', web],
    [
      'a series of Services',
      { apiVersion: 'v1', kind: 'Service', metadata: { generateName: 'a-' }, spec: { type: 'LoadBalancer' } },
    ],
    ['a series', pod({ ...shape, metadata: { name: undefined, generateName: 'run-' } })],
    ['odd text', inPod('volumes.0.hostPath.path', '/a: [b] up to 1\n#')],
    ['a Service', { apiVersion: 'v1', kind: 'Service', metadata: { name: 'web' }, spec: { type: 'LoadBalancer' } }],
  ])('can be asked for, for %s, and then admits it with the findings that others hid', async (_, object) => {
    const policy = {
      rules: { ...rules, 'public-load-balancer': { provider: 'none' } },
      podSecurity: { level: 'restricted' },
    };
    const { findings, workload: named } = await (await engineOf(policy)).engine.assess(object, 'shop');
    const denials = findings.filter(({ outcome }) => outcome === 'deny');
    const [{ value: exceptions }] = readDocuments(rowToAskFor(denials, named));
    expect([denials.length > 0, (await (await engineOf({ ...policy, exceptions })).admit(object)).denied]).toEqual([
      true,
      [],
    ]);
  });
});

describe('a row for a series', () => {
  const series = {
    namespace: 'shop',
    covers: 'known',
    expires: '2999-01-01',
    findings: { app: ['read-only-root-filesystem'] },
    images: row.images,
  };
  const OTHER = `other.example/nop@${digestOf('a')}`;

  it("does not let one listed container carry another under the Pod's own finding", async () => {
    const { admit } = await engineOf({ exceptions: [{ ...series, findings: { Pod: ['run-as-non-root root'] } }] });
    const asRoot = (...containers) => admit(pod({ spec: { securityContext: { runAsUser: 0 }, containers } }));
    expect((await asRoot(container())).denied).toEqual([]);
    expect((await asRoot(container(), container({ name: 'b', image: OTHER }))).denied).toEqual([
      'run-as-non-root root',
    ]);
  });

  it('is found by its image among many', async () => {
    const others = Array.from({ length: 50 }, (_, n) => ({ ...series, images: { app: `registry.example/app-${n}` } }));
    const { admit } = await engineOf({ exceptions: [...others, series] });
    expect((await admit(pod({ container: WRITABLE }))).denied).toEqual([]);
    expect((await admit(pod({ container: { ...WRITABLE, image: OTHER } }))).denied).toHaveLength(1);
  });

  it('gives a container the findings under $name only if the row has none under its own name', async () => {
    const findings = { $name: ['read-only-root-filesystem'], app: ['health-probe'] };
    const { admit } = await engineOf({
      exceptions: [{ ...series, findings, images: { ...row.images, $name: row.images.app } }],
    });
    const deniedAs = async (name) => (await admit(pod({ name, container: { ...WRITABLE, name } }))).denied;
    expect([await deniedAs('run-2'), await deniedAs('app')]).toEqual([[], ['read-only-root-filesystem']]);
  });

  it('covers any name, but only its images', async () => {
    const { admit } = await engineOf({ exceptions: [series] });
    expect((await admit(pod({ name: 'run-1002', container: WRITABLE }))).denied).toEqual([]);
    expect(notes(await admit(pod({ container: { ...WRITABLE, image: OTHER } })))).toEqual([
      'its exception is only for the image registry.example/app',
    ]);
  });

  it.each([
    [WRITABLE, 'developer', false],
    [PRIVILEGED, 'operator', true],
    [PRIVILEGED, 'developer', false],
  ])(
    'lets a sidecar be stopped by a change of image, but only by its operator (%#)',
    async (changes, user, admitted) => {
      const findings = { app: ['read-only-root-filesystem', 'privileged', 'privilege-escalation'] };
      const { admit } = await engineOf({
        exceptions: Array(20).fill({ ...series, findings }),
        controllers: [{ user: 'operator', kinds: ['TaskRun'] }],
      });
      const oldObject = pod({
        container: changes,
        metadata: ownedBy({ apiVersion: 'ci.example/v1', kind: 'TaskRun', metadata: { name: 'a' } }),
      });
      expect(
        (await admit(set(oldObject, 'spec.containers.0.image', OTHER), { oldObject, user })).denied.length === 0,
      ).toBe(admitted);
    },
  );
});

describe('the note on a refusal', () => {
  const known = (container, entries, whom) => ({
    ...{ covers: 'known', expires: '2999-01-01', ...whom },
    findings: { [container]: entries },
    images: { [container]: `registry.example/${container}` },
  });
  const exceptions = [
    known('mesh', ['capabilities NET_ADMIN'], { injected: true }),
    known('build', ['read-only-root-filesystem'], { namespace: 'shop' }),
    known('db', ['capabilities NET_ADMIN'], { namespace: 'shop', name: 'web' }),
  ];

  it.each([
    ['other', 'app', 'app', undefined],
    ['other', 'build', 'app', 'its exception is only for the image registry.example/build'],
    ['other', 'build', 'build', 'this is not among the findings that its exception lists'],
    ['web', 'build', 'app', 'its exception is not for the container build'],
    ['web', 'mesh', 'mesh', 'its exception is only for a container that a webhook added'],
  ])('of %s, with the container %s and the image %s, is one: %s', async (name, own, repository, note) => {
    const image = `registry.example/${repository}@${digestOf('a')}`;
    const { admit } = await engineOf({ exceptions });
    expect(
      notes(await admit(pod({ name, container: { name: own, image, securityContext: adding('NET_ADMIN') } }))),
    ).toEqual([note]);
  });
});

describe("a CronJob's findings", () => {
  const cronJob = workload('CronJob', { name: 'backup', container: WRITABLE });
  const exceptions = [{ ...row, kind: 'CronJob', name: 'backup' }];
  const job = set(
    workload('Job', { name: 'now', metadata: ownedBy(cronJob) }),
    'spec.template',
    cronJob.spec.jobTemplate.spec.template,
  );

  it('reach a Job that is started from it, and no other that claims to be', async () => {
    const { admit } = await engineOf({ exceptions }, { objects: [cronJob] });
    expect((await admit(set(job, 'spec.template.metadata.labels.job-name', 'now'))).denied).toEqual([]);
    expect((await admit(set(job, 'spec.template.spec.containers.0.args', ['other']))).denied).toEqual([
      'read-only-root-filesystem',
    ]);
  });

  it("do not take the place of such a Job's own row", async () => {
    const own = { rules: ['read-only-root-filesystem'], namespace: 'shop', kind: 'Job', name: 'no*', reason: 'r' };
    expect((await (await engineOf({ exceptions: [own] }, { objects: [cronJob] })).admit(job)).denied).toEqual([]);
  });

  it('are not needed by a queue that places a Job and starts it', async () => {
    const { admit } = await engineOf();
    const started = set(set(job, 'spec.suspend', false), 'spec.template.spec.nodeSelector', { pool: 'a' });
    expect((await admit(started, { oldObject: job, user: 'queue' })).denied).toEqual([]);
  });
});

it.each([
  [{ findings: undefined }, 'findings: is required'],
  [{ covers: undefined }, 'findings: needs covers: known'],
  [{ rules: ['privileged'] }, 'rules: cannot stand beside findings'],
  [{ expires: undefined }, 'needs expires, or a reason'],
  [{ findings: { app: ['capabilites X'] } }, 'findings.app[0]: unknown rule; did you mean capabilities?'],
  [{ images: undefined }, "findings.app[2]: reaches the node, so the row must give its image's repository"],
  [{ name: undefined, images: { b: 'b' } }, 'findings.app[0]: is in a row with no name'],
  [{ name: undefined, namespace: undefined }, 'needs a namespace'],
])('the row with %j is refused', (changes, message) =>
  expect(policyOf({ exceptions: [{ ...row, ...changes }] })).rejects.toThrow(message),
);
