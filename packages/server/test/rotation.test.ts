import { afterEach, expect, it, vi } from 'vitest';
import { issue } from '../src/certificates/issue.ts';
import { rotate } from '../src/certificates/rotation.ts';

const HOUR = 3_600_000;
const step = (data, published = true, dnsName = 'a.b.svc') =>
  rotate(data, { dnsName, lifeMs: 9 * HOUR, overlapMs: 60_000, published, issue: () => issue([dnsName], 9 * HOUR) });

afterEach(() => vi.useRealTimers());

it('serves a new certificate only after its CA has been published for a while, and keeps the old CA', async () => {
  const first = await step({});
  expect(await step(first)).toBe(first);
  vi.setSystemTime(Date.now() + 7 * HOUR);
  const staged = await step(first);
  expect(staged['tls.crt']).toBe(first['tls.crt']);
  expect(await step(staged)).toBe(staged);
  vi.setSystemTime(Date.now() + 61_000);
  expect(await step(staged, false)).toBe(staged);
  expect(await step(staged)).toEqual({
    'ca.crt': expect.stringContaining(first['ca.crt']),
    'tls.crt': staged['next.crt'],
    'tls.key': staged['next.key'],
  });
});

it('replaces a pair that is broken, or is for another name', async () => {
  const first = await step({});
  for (const next of [await step({ ...first, 'tls.key': 'x' }), await step(first, true, 'c.d.svc')])
    expect(next['tls.crt']).not.toBe(first['tls.crt']);
});
