import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { compilePolicy } from '@gatehouse/policy';
import { folderWith } from '../../../test/harness/temporary-folder.ts';
import {
  container,
  controllerUser,
  ownedBy,
  pod,
  policyOf,
  PRIVILEGED,
  SPARSE,
  TAG,
  workload,
  WRITABLE,
} from '../../engine/test/fixtures.ts';
import { formatResults, readCases, runCase } from '../src/index.ts';

async function run(policy, content, file = 'cases.yaml') {
  const cases = await readCases(file, typeof content === 'string' ? content : JSON.stringify(content, null, 1), policy);
  return Promise.all(cases.map((testCase) => runCase(testCase, policy)));
}
const differencesOf = async (testCase, policy, rules) =>
  (await run(await policyOf(policy, rules), { cases: [{ name: 'a', ...testCase }] }))[0].differences;

it("the example's cases pass and cover every rule, and each rule's loss fails one", async () => {
  const read = (name) => readFileSync(new URL(`../../../docs/examples/house-rules/${name}`, import.meta.url), 'utf8');
  const compile = (text) => compilePolicy([{ file: 'gatehouse.yaml', text }], {});
  const policy = await compile(read('gatehouse.yaml'));
  expect(formatResults(await run(policy, read('cases.yaml')), policy, 'p', 'text')).toBe(
    'Policy: p\n13 cases: 13 passed, 0 failed.\n',
  );
  for (const line of read('gatehouse.yaml').match(/^ {2}\S.*/gm)) {
    const results = await run(await compile(read('gatehouse.yaml').replace(line, '')), read('cases.yaml'));
    expect(
      results.flatMap(({ differences }) => differences),
      line,
    ).not.toEqual([]);
  }
});

const writable = pod({ container: WRITABLE });
const READ_ONLY = 'read-only-root-filesystem';
const SECCOMP = {
  op: 'add',
  path: '/spec/containers/0/securityContext/seccompProfile',
  value: { type: 'RuntimeDefault' },
};

it.each([
  [
    { object: writable, expect: { allowed: true } },
    ['- allowed', '+ denied', `+ deny [${READ_ONLY}] container app: spec`],
  ],
  [{ object: pod(), expect: { allowed: false } }, ['- denied', '+ allowed']],
  [{ object: writable, expect: { findings: [] } }, [`+ deny [${READ_ONLY}]`]],
  [{ object: writable, only: ['privileged'], expect: { findings: [] } }, []],
  [
    { object: writable, expect: { findings: [{ rule: READ_ONLY, container: 'b' }] } },
    [`- deny [${READ_ONLY}] container b`, '+ deny'],
  ],
  [
    { object: pod({ container: SPARSE }), expect: { findings: ['seccomp-profile'] } },
    ['- deny [seccomp-profile]', '+ defaulted [seccomp-profile]'],
  ],
  [{ object: pod({ container: SPARSE }), only: ['seccomp-profile'], expect: { patch: [SECCOMP] } }, []],
  [{ object: pod(), expect: { patch: [SECCOMP] } }, ['- {"op":"add"']],
  [
    { object: pod({ container: { image: TAG } }), expect: { patch: [] } },
    [`+ {"op":"add","path":"/spec/containers/0/image","value":"${TAG}@sha256:`],
  ],
  [
    {
      object: pod({ container: { image: TAG } }),
      images: { [TAG]: { missing: true } },
      expect: { findings: ['image-digest'] },
    },
    [],
  ],
  [
    { object: pod(), expect: { object: { spec: { hostPID: true, containers: [] } } } },
    [
      '- spec.hostPID: true',
      '+ spec.hostPID: not set',
      '- spec.containers: a list of 0',
      '+ spec.containers: a list of 1',
    ],
  ],
  [{ object: { apiVersion: 'v1', kind: 'ConfigMap' }, expect: { allowed: true } }, []],
])('the difference of case %#', async (testCase, starts) => {
  expect((await differencesOf(testCase)).map((line, index) => line.slice(0, starts[index]?.length))).toEqual(starts);
});

it('a case can suppose a replacement Pod, an injected container and a signature', async () => {
  const replicaSet = workload('ReplicaSet', { name: 'web-1', metadata: ownedBy(workload('Deployment')) });
  const policy = {
    rules: { 'image-signature': { signers: [{ images: ['*'], issuer: 'a', subject: 'b' }] } },
    exceptions: [
      { rules: [READ_ONLY], namespace: 'shop', kind: 'Deployment', name: 'web', reason: 'r' },
      { rules: ['privileged', 'privilege-escalation'], image: 'registry.example/app', injected: true, reason: 'r' },
    ],
  };
  const whole = {
    object: pod({
      metadata: ownedBy(replicaSet),
      spec: { containers: [container(WRITABLE), container({ name: 'mesh', ...PRIVILEGED })] },
    }),
    request: { user: controllerUser('replicaset') },
    cluster: [replicaSet],
    injected: ['mesh'],
    images: { [TAG]: { signed: true } },
    expect: { allowed: true },
  };
  expect(await differencesOf(whole, policy)).toEqual([]);
  for (const key of ['request', 'cluster', 'injected', 'images'])
    expect(await differencesOf({ ...whole, [key]: undefined }, policy), key).toContain('+ denied');
});

it('a case that could not be judged fails, whatever rules it keeps to', async () => {
  const rules = [
    {
      id: 'broken',
      default: 'x',
      checkPod: (_, report) => report({ field: [], default: [{ field: ['spec'], value: 1 }] }),
    },
  ];
  expect(await differencesOf({ object: pod(), only: ['privileged'], expect: { findings: [] } }, {}, rules)).toEqual([
    expect.stringContaining('[not-checked]'),
  ]);
});

it('reads manifests beside the file, and names the rules that no case covers in each format', async () => {
  const folder = folderWith({ 'pod.yaml': JSON.stringify(writable) });
  const policy = await policyOf({ mode: 'off', rules: { [READ_ONLY]: {}, privileged: {} } });
  const results = await run(
    policy,
    'cases:\n  - { name: "<a>", object: pod.yaml, expect: { findings: [] } }\n  - { name: b, object: pod.yaml, expect: { allowed: false } }',
    join(folder, 'cases.yaml'),
  );
  expect(formatResults(results, policy, 'p', 'text')).toMatch(
    /cases.yaml:2:5: FAIL <a>\n {4}\+ deny[^]*1 passed, 1 failed.\nNo case covers: privileged.\n$/,
  );
  expect(formatResults(results, policy, 'p', 'junit')).toMatch(
    /tests="3" failures="1" errors="0" skipped="1"[^]*name="&#60;a&#62;"><failure/,
  );
  expect(JSON.parse(formatResults(results, policy, 'p', 'json')).summary).toMatchObject({
    failed: 1,
    uncoveredRules: ['privileged'],
  });
});

it.each([
  [{ expect: {} }, 'could never fail'],
  [{ expect: { findngs: [] } }, 'did you mean findings?'],
  [{ expect: { findings: ['priviliged'] } }, 'did you mean privileged?'],
  [{ only: ['priviliged'] }, 'did you mean privileged?'],
  [{ object: 'absent.yaml' }, 'ENOENT'],
  [{ object: { kind: 'Pod' } }, 'apiVersion not set'],
  [{ object: pod({ spec: { hostPID: 'yes' } }) }, 'spec.hostPID must be true or false'],
  [{ request: { operation: 'UPDATE' } }, 'needs an oldObject'],
  [{ request: { operation: 'CONNECT', subResource: 'exce' } }, 'a subResource such as exec'],
  [{ object: { apiVersion: 'v1', kind: 'Servce', metadata: { name: 'a' } } }, 'did you mean Service?'],
  [{ expect: { object: {} } }, 'needs a field'],
])('refuses case %#, at its line', (changes, message) =>
  expect(differencesOf({ object: pod(), expect: { allowed: true }, ...changes })).rejects.toThrow(
    expect.objectContaining({
      message: expect.stringMatching(new RegExp(`^cases.yaml:\\d+:\\d+: .*${message.replace('?', '')}`)),
    }),
  ),
);

it('does not take a refusal for an object, or an error for a finding', async () => {
  const refused = { object: pod({ container: PRIVILEGED }), expect: { object: { kind: 'Pod' } } };
  expect(await differencesOf(refused)).toContain('+ denied');
  const broken = { id: 'own', checkPod: () => JSON.parse('') };
  expect(await differencesOf({ object: pod(), expect: { findings: ['own'] } }, {}, [broken])).toContain('- deny [own]');
});
