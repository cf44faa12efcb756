import { afterEach, expect, it, vi } from 'vitest';
import { findProblem } from '../src/certificates/inspect.ts';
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

it('replaces a certificate that ca.crt does not vouch for, and drops the junk', async () => {
  const [first, other] = [await step({}), await step({})];
  for (const ca of ['junk', other['ca.crt']]) {
    const healed = await step({ ...first, 'ca.crt': ca });
    expect([findProblem(healed, 'a.b.svc'), healed['ca.crt'].includes('junk')]).toEqual([undefined, false]);
  }
});

it('neither waits for a time that a fast clock wrote, nor serves a next pair whose CA is lost', async () => {
  const first = await step({});
  vi.setSystemTime(Date.now() + 7 * HOUR);
  const staged = await step(first);
  const early = { ...staged, 'next.since': String(Date.now() + 1000 * HOUR) };
  expect((await step(early))['tls.crt']).toBe(staged['next.crt']);
  expect((await step({ ...early, 'ca.crt': first['ca.crt'] }))['tls.crt']).toBe(first['tls.crt']);
});
