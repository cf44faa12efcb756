import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { AnswerCache } from '../src/answer-cache.ts';
import { LookupError, statusError } from '../src/lookup-error.ts';

const HOUR = 3_600_000;
const known = (value) => ({ state: 'known', value });
const gives = (value) => () => Promise.resolve(value);
const fails = (code) => () => Promise.reject(new LookupError(code, 'the cause'));
let cache;

beforeEach(() => {
  vi.useFakeTimers();
  cache = new AnswerCache({ fresh: () => 3000, stale: () => HOUR }, () => undefined);
});
afterEach(() => vi.useRealTimers());

it('shares one look-up among all who wait, and then answers with no promise', async () => {
  const lookUp = vi.fn(gives('a'));
  expect(await Promise.all([cache.get('key', lookUp), cache.get('key', lookUp)])).toEqual([known('a'), known('a')]);
  expect(cache.get('key', lookUp)).toEqual(known('a'));
  expect(lookUp).toHaveBeenCalledOnce();
});

it('keeps answering others from the cache while one caller asks afresh', async () => {
  await cache.get('key', gives('old'));
  const fresh = cache.get('key', gives('new'), true);
  expect(cache.get('key', gives('unused'))).toEqual(known('old'));
  expect(await fresh).toEqual(known('new'));
});

it('ends an answer on time when the wall clock steps back an hour', async () => {
  await cache.get('key', gives('old'));
  vi.setSystemTime(Date.now() - HOUR);
  vi.advanceTimersByTime(3001);
  expect(await cache.get('key', gives('new'))).toEqual(known('new'));
});

it('lets an old answer stand in while the registry is unavailable, until it is too old', async () => {
  await cache.get('key', gives('old'));
  vi.advanceTimersByTime(HOUR - 1);
  expect(await cache.get('key', fails('unavailable'))).toEqual(known('old'));
  vi.advanceTimersByTime(5001);
  expect(await cache.get('key', fails('unavailable'))).toMatchObject({ state: 'failed', code: 'unavailable' });
});

it.each(['not-found', 'unauthorized', 'refused', 'invalid'])('lets no old answer stand in after %s', async (code) => {
  await cache.get('key', gives('old'));
  expect(await cache.get('key', fails(code), true)).toEqual({ state: 'failed', code, cause: 'the cause' });
});

it('answers a caller whose entry was evicted while it waited', async () => {
  const slow = Promise.withResolvers();
  const waiting = cache.get('key', () => slow.promise);
  await Promise.all(Array.from({ length: 10_000 }, (_, n) => cache.get(`other-${n}`, gives('b'))));
  slow.resolve('a');
  expect(await waiting).toEqual(known('a'));
});

it.each([
  [400, 'invalid'],
  [401, 'unauthorized'],
  [403, 'unauthorized'],
  [404, 'not-found'],
  [429, 'unavailable'],
  [503, 'unavailable'],
])("a registry's %i has the code %s", (status, code) => {
  expect(statusError('registry.example', status).code).toBe(code);
});
