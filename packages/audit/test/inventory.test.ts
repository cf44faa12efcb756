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
