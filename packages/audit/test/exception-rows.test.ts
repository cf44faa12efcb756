import { expect, it } from 'vitest';
import { exceptionRows } from '../src/exception-rows.ts';
import { NO_REVIEW } from '../src/review.ts';
import { surveyOf } from './surveys.ts';

const expires = '2027-06-30';
const rowsFor = (workloads, review = NO_REVIEW) =>
  exceptionRows(surveyOf(workloads).entries, review, ({ rule }) => rule !== 'health-probe', expires);

it('a justified finding gets a lasting row for its container, and the other denials share one that expires', () => {
  const findings = { privileged: { mark: 'justified', reason: 'Loads a driver' } };
  const rows = rowsFor([{ name: 'web', findings: ['privileged', 'host-path', 'host-ports', 'health-probe'] }], {
    version: 1,
    objects: { 'shop/Deployment/web': { findings } },
  });
  const target = { namespace: 'shop', kind: 'Deployment', name: 'web', owner: 'shop' };
  expect(rows).toEqual([
    { ...target, rules: ['privileged'], container: 'app', reason: 'Loads a driver' },
    { ...target, rules: ['host-path', 'host-ports'], reason: expect.any(String), covers: 'running', expires },
  ]);
});

it('an injected sidecar gets one row, wherever it runs', () => {
  const findings = [
    { rule: 'privileged', container: 'proxy', image: 'mesh.example/proxy:1', sidecar: { command: ['proxy'] } },
  ];
  expect(
    rowsFor([
      { name: 'web', findings },
      { name: 'api', team: 'billing', findings },
    ]),
  ).toMatchObject([
    { rules: ['privileged'], container: 'proxy', image: 'mesh.example/proxy', command: ['proxy'], expires },
  ]);
});
