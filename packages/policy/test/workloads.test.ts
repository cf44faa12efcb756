import { expect, it } from 'vitest';
import { compilePolicy, namedWorkloads } from '../src/index.ts';

const compile = (entry) => compilePolicy([{ file: 'p.yaml', text: `mode: warn\nworkloads:\n  - ${entry}` }], {});

it('a short name means the same as its row', async () => {
  const row = { group: 'keda.sh', kind: 'ScaledJob', resource: 'scaledjobs', template: 'spec.jobTargetRef.template' };
  const [short, long] = [await compile('keda-scaledjob'), await compile(JSON.stringify(row))];
  expect([short.content.workloads, short.hash]).toEqual([[row], long.hash]);
});

it.each([
  ['rollouts', /p.yaml:3:5: .*be one of argo-rollout, /],
  ['{group: a, kind: B}', /workloads\[0\].template/],
  ['{group: a, kind: B, template: c, resorce: d}', /resorce/],
])('%s is refused', async (entry, message) => {
  await expect(compile(entry)).rejects.toThrow(message);
});

// The chart grants the audit its rights to these kinds. `npm test -- --update` writes the file again.
it("the chart's copy of the short names is current", async () => {
  await expect(`${JSON.stringify(Object.fromEntries(namedWorkloads), null, 2)}\n`).toMatchFileSnapshot(
    '../../../charts/gatehouse/named-workloads.json',
  );
});
