import { expect, it, onTestFinished, vi } from 'vitest';
import { policyOf } from '../../../test/harness/in-process.ts';
import { Metrics } from '../src/metrics.ts';
import { countModes, findRelaxed } from '../src/policy-summary.ts';

const namespace = (name, labels) => ({ 'kubernetes.io/metadata.name': name, ...labels });
const byLabel = (matchLabels, mode) => ({ namespaceSelector: { matchLabels }, mode });
const twoRules = (mode) => ({ mode: 'off', rules: { privileged: mode, 'host-path': mode } });

it('counts every rule in one mode', async () => {
  const policy = await policyOf({
    mode: 'off',
    rules: { privileged: 'enforce', 'host-path': 'warn', sysctls: 'warn' },
  });
  expect(countModes(policy)).toEqual({ enforce: 1, warn: 2, audit: 0, off: policy.rules.length - 3 });
});

it('finds the namespaces that are milder than the top level, the most relaxed first', async () => {
  const overrides = [
    { namespaces: ['ci-*'], rules: { privileged: 'off' } },
    { teams: ['strict'], rules: { sysctls: 'enforce' } },
    byLabel({ relax: 'yes' }, 'warn'),
  ];
  const namespaces = [
    namespace('ci-1'),
    namespace('a', { team: 'strict' }),
    namespace('b'),
    namespace('z', { relax: 'yes' }),
  ];
  expect(findRelaxed(await policyOf({ ...twoRules('enforce'), overrides }), namespaces)).toEqual([
    { name: 'z', rules: 2, mode: 'warn' },
    { name: 'ci-1', rules: 1, mode: 'off' },
  ]);
});

it('finds a namespace that a label has taken back out of a rollout', async () => {
  const overrides = [{ teams: ['shop'], mode: 'enforce' }, byLabel({ relax: 'yes' }, 'warn')];
  const namespaces = [
    namespace('enforced', { team: 'shop' }),
    namespace('not-yet', { relax: 'yes' }),
    namespace('relaxed', { team: 'shop', relax: 'yes' }),
  ];
  expect(findRelaxed(await policyOf({ ...twoRules('warn'), overrides }), namespaces)).toEqual([
    { name: 'relaxed', rules: 2, mode: 'warn' },
  ]);
});

it('counts thousands of exceptions by owner, in few series that follow the clock', async () => {
  const row = (name, owner, expires) => ({ rules: ['privileged'], namespace: 'a', name, reason: 'r', owner, expires });
  const exceptions = Array.from({ length: 2000 }, (_, n) => row(`old-${n}`, n % 2 ? 'shop' : undefined, '2030-01-01'));
  const metrics = new Metrics();
  metrics.usePolicy(await policyOf({ exceptions: [...exceptions, row('next', 'shop', '2030-01-20')] }));
  onTestFinished(() => vi.useRealTimers());
  const seriesOn = async (date, name) => {
    vi.setSystemTime(date);
    return (await metrics.registry.getSingleMetricAsString(name)).split('\n').slice(2);
  };
  expect(await seriesOn('2030-01-01T23:59:59Z', 'gatehouse_exceptions')).toEqual([
    'gatehouse_exceptions{owner="unowned",state="expiring"} 1000',
    'gatehouse_exceptions{owner="shop",state="expiring"} 1000',
  ]);
  expect(await seriesOn('2030-01-10', 'gatehouse_exceptions')).toEqual([
    'gatehouse_exceptions{owner="shop",state="expired"} 1000',
    'gatehouse_exceptions{owner="unowned",state="expired"} 1000',
    'gatehouse_exceptions{owner="shop",state="expiring"} 1',
  ]);
  const dates = await seriesOn('2030-01-10', 'gatehouse_exception_expiry_timestamp_seconds');
  expect([dates.length, dates[0]]).toEqual([51, expect.stringContaining('a/*/next')]);
});
