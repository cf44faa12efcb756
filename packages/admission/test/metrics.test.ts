import { expect, it } from 'vitest';
import { Metrics } from '../src/metrics.ts';

const denial = (team, rule = 'own') => ({ team, rule, outcome: 'deny', kind: 'Widget' });
const linesOf = async (metrics, name) =>
  (await metrics.registry.metrics()).split('\n').filter((line) => line.startsWith(name));

it('counts one rejection for a request, and one violation for each of its rules', async () => {
  const metrics = new Metrics();
  metrics.countFindings('validate', [denial('shop', 'a'), denial('shop', 'b'), denial('shop', 'a')], true);
  expect([
    ...(await linesOf(metrics, 'gatehouse_rejections')),
    ...(await linesOf(metrics, 'gatehouse_violations')),
  ]).toEqual([
    'gatehouse_rejections_total{team="shop",kind="other",source="controller"} 1',
    'gatehouse_violations_total{team="shop",rule="a",outcome="deny"} 1',
    'gatehouse_violations_total{team="shop",rule="b",outcome="deny"} 1',
  ]);
});

it('bounds the teams that tenants make up, and keeps room for the known ones', async () => {
  const metrics = new Metrics();
  for (let n = 0; n < 150; n++) metrics.countFindings('validate', [denial(`made-up-${n}`)], false);
  metrics.knowTeam('shop');
  metrics.countFindings('validate', [denial('shop')], false);
  expect((await linesOf(metrics, 'gatehouse_violations')).slice(100)).toEqual([
    'gatehouse_violations_total{team="other",rule="own",outcome="deny"} 50',
    'gatehouse_violations_total{team="shop",rule="own",outcome="deny"} 1',
  ]);
});
