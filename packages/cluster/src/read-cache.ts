import { LRUCache } from 'lru-cache';

/** With `fresh`, the value is read again even if it is cached. */
export type ReadCache<Value> = (key: string, read: () => Promise<Value>, fresh?: boolean) => Value | Promise<Value>;

/** A cached value is returned at once. Otherwise all who ask share one read, and a failed read is not remembered. */
export function readCache<Value>(max: number, ttl: number): ReadCache<Value> {
  // Values are boxed because "there is none" is worth caching, and the cache cannot hold undefined.
  const cache = new LRUCache<string, { value: Value }, () => Promise<Value>>({
    max,
    ttl,
    // A read whose entry is evicted still has to answer those who wait for it.
    ignoreFetchAbort: true,
    noDeleteOnFetchRejection: true,
    fetchMethod: async (_key, _stale, { context: read }) => ({ value: await read() }),
  });
  return (key, read, fresh = false) => {
    const known = fresh ? undefined : cache.get(key);
    if (known) return known.value;
    return cache.forceFetch(key, { context: read, forceRefresh: true }).then(({ value }) => value);
  };
}
