import { expect, it } from 'vitest';
import { inventoryOf } from '../src/inventory.ts';
import { policyOf, surveyOf } from './surveys.ts';

const NOW = Date.parse('2027-03-01T12:00:00Z');

it.each([
  ['a row in use', {}, ['web'], [], []],
  ['a row that covers nothing', {}, [], ['unused'], []],
  ['a row past its last day', { expires: '2027-02-28' }, [], ['expired'], []],
  ['a row on its last day', { expires: '2027-03-01' }, ['web'], ['near expiry'], []],
  ['a row with a month to go', { expires: '2027-04-01' }, ['web'], [], []],
  ['a rule that is not needed', { rules: ['privileged', 'host-path'] }, ['web'], ['too wide'], ['drop host-path']],
  ['a wildcard for one workload', { name: '*' }, ['web'], ['too wide'], ['set name to web']],
  ['a wildcard for two workloads', { name: '*' }, ['web', 'db'], [], []],
])('%s', async (_, changes, names, status, narrowing) => {
  const policy = await policyOf({
    mode: 'audit',
    exceptions: [{ rules: ['privileged'], namespace: 'shop', name: 'web', reason: 'Loads a driver', ...changes }],
  });
  const findings = [{ rule: 'privileged', outcome: 'excepted', exception: 0 }, 'host-path'];
  const survey = surveyOf(names.map((name) => ({ name, findings })));
  expect(inventoryOf(policy, survey, NOW)).toMatchObject([
    { status, narrowing, objects: names.length, findings: names.length },
  ]);
});

const KNOWN = {
  namespace: 'shop',
  kind: 'Deployment',
  name: 'web',
  covers: 'known',
  expires: '2027-06-30',
  findings: { app: ['capabilities NET_ADMIN', 'resource-limits memory up to 4Gi'] },
  images: { app: 'registry.example/web' },
};
const covered = (rule, about, rest) => ({ rule, about, outcome: 'excepted', exception: 0, ...rest });
const [NET_ADMIN, MEMORY] = [
  covered('capabilities', 'NET_ADMIN'),
  covered('resource-limits', 'memory', { amount: '2Gi' }),
];
const OTHER = { rules: ['privileged'], reason: 'Needed' };

it.each([
  ['known findings that are all still there', KNOWN, [NET_ADMIN, MEMORY], { status: [], covers: 'known', findings: 2 }],
  [
    'a known finding that was fixed',
    KNOWN,
    [MEMORY],
    { status: ['too wide'], narrowing: ['drop capabilities NET_ADMIN from app'] },
  ],
  ['known findings that were all fixed', KNOWN, [], { status: ['unused'], teams: ['shop'] }],
  [
    'a known finding that could not be checked',
    KNOWN,
    [MEMORY, { rule: 'capabilities', outcome: 'unchecked' }],
    { status: [] },
  ],
  [
    'a row whose rule could not be checked',
    KNOWN,
    [{ rule: 'capabilities', outcome: 'unchecked' }],
    { status: ['unchecked'] },
  ],
  [
    'a series with no Pod at the time',
    { ...KNOWN, name: undefined, kind: 'Pod' },
    [],
    { status: ['idle'], teams: ['shop'] },
  ],
  [
    'a namespace that is not needed',
    { ...KNOWN, namespace: ['shop', 'old'] },
    [NET_ADMIN, MEMORY],
    { narrowing: ['drop namespace old'] },
  ],
  [
    'a selector that matches nothing now',
    { ...OTHER, name: 'web', namespaceSelector: { matchLabels: { a: 'b' } } },
    [],
    { status: ['idle'] },
  ],
  [
    'a row for a group, which no survey can see in use',
    { ...OTHER, rules: ['*'], groups: ['on-call'] },
    [],
    { target: 'group on-call', status: ['by requester'], teams: [] },
  ],
  [
    'a sidecar that runs nowhere',
    { ...OTHER, image: 'registry.example/mesh', injected: true, owner: 'mesh' },
    [],
    { target: 'injected image registry.example/mesh', status: ['unused'], teams: ['mesh'] },
  ],
])('%s', async (_, row, findings, expected) => {
  const policy = await policyOf({ mode: 'audit', exceptions: [row] });
  expect(inventoryOf(policy, surveyOf([{ name: 'web', findings }]), NOW)).toMatchObject([expected]);
});

it('counts a finding once, however many revisions show it', async () => {
  const survey = surveyOf([{ name: 'web', findings: [NET_ADMIN] }]);
  const [entry] = survey.entries;
  survey.record(entry, [{ ...entry.findings[0], image: 'registry.example/old' }]);
  const [use] = inventoryOf(await policyOf({ mode: 'audit', exceptions: [KNOWN] }), survey, NOW);
  expect([entry.repeats.length, use.findings]).toEqual([1, 1]);
});
