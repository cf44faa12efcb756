import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { readCache } from '../src/read-cache.ts';

const gives = (value) => () => Promise.resolve(value);
const fails = () => Promise.reject(new Error('it is down'));

it('shares one read, and then gives even "there is none" with no promise', async () => {
  const cache = readCache(10, 60_000);
  const read = vi.fn(gives(undefined));
  await Promise.all([cache('key', read), cache('key', read)]);
  expect(cache('key', read)).toBeUndefined();
  expect(read).toHaveBeenCalledOnce();
});

it('does not remember a failure, or lose a good value to one', async () => {
  const cache = readCache(10, 60_000);
  await expect(cache('key', fails)).rejects.toThrow('it is down');
  expect(await cache('key', gives('a'))).toBe('a');
  await expect(cache('key', fails, true)).rejects.toThrow('it is down');
  expect(cache('key', fails)).toBe('a');
});

it('ends a value on time when the wall clock steps back an hour', async () => {
  const cache = readCache(10, 5);
  await cache('key', gives('old'));
  vi.setSystemTime(Date.now() - 3_600_000);
  onTestFinished(() => vi.useRealTimers());
  await sleep(20);
  expect(await cache('key', gives('new'))).toBe('new');
});

it('answers a caller whose entry was evicted while it waited', async () => {
  const cache = readCache(1, 60_000);
  expect(await Promise.all([cache('a', gives(1)), cache('b', gives(2))])).toEqual([1, 2]);
});
