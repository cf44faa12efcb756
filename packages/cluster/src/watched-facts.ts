import type { Labels, LimitRangeItem } from '@gatehouse/kube';
import { pathOf, type ClusterClient } from './client.ts';
import { orAbsent } from './cluster-error.ts';
import { limitsOf, type ClusterFacts, type Reads } from './facts.ts';
import { readCache } from './read-cache.ts';
import { READ_TIMEOUT_MS, readFacts } from './read-facts.ts';
import { mirror } from './watch.ts';
import { WatchedIndexes } from './watched-indexes.ts';

export interface WatchHooks {
  onNamespace(labels: Labels): void;
  onError(error: Error): void;
}

export interface WatchedFacts extends ClusterFacts {
  /** Resolves when both watches have listed. */
  synced: Promise<unknown>;
  allNamespaceLabels(): Iterable<Labels>;
  /** Watches the kinds that a policy's rules read. Resolves when each has been listed, or has failed to be. */
  read(reads: Reads): Promise<void>;
}

const NO_LIMITS: readonly LimitRangeItem[] = [];

/** Namespaces and LimitRanges from watches, since every review needs them; the rest is read when asked for. */
export function watchClusterFacts(client: ClusterClient, hooks: WatchHooks, signal: AbortSignal): WatchedFacts {
  let namespaces: ReadonlyMap<string, Labels> = new Map();
  let limits = new Map<string, LimitRangeItem[]>();
  const [namespacesListed, limitsListed] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const onError = (error: Error): void => hooks.onError(error);
  const newNamespaces = readCache<Labels | undefined>(1000, 1000);

  void mirror<Labels>(
    client,
    {
      path: '/api/v1/namespaces',
      metadataOnly: true,
      project: ({ metadata }) => metadata?.labels ?? {},
      onChange(values, key) {
        namespaces = values;
        for (const labels of key ? [values.get(key) ?? {}] : values.values()) hooks.onNamespace(labels);
        namespacesListed.resolve();
      },
      onError,
    },
    signal,
  );
  void mirror<LimitRangeItem[]>(
    client,
    {
      path: '/api/v1/limitranges',
      project: limitsOf,
      onChange(values, key) {
        const changed = key?.slice(0, key.indexOf('/'));
        if (changed) limits.delete(changed);
        else limits = new Map();
        for (const [name, items] of values) {
          if (changed && !name.startsWith(`${changed}/`)) continue;
          const namespace = name.slice(0, name.indexOf('/'));
          limits.set(namespace, [...(limits.get(namespace) ?? []), ...items]);
        }
        limitsListed.resolve();
      },
      onError,
    },
    signal,
  );

  // A namespace that the watch has not brought yet may be a moment old.
  const readNamespace = async (name: string): Promise<Labels | undefined> =>
    (await client.call(pathOf('v1', 'namespaces', undefined, name), { timeout: READ_TIMEOUT_MS }).catch(orAbsent))
      ?.metadata?.labels;
  const indexes = new WatchedIndexes(client, onError, signal);
  return {
    ...readFacts(client),
    read: (reads) => indexes.read(reads),
    objectsOf: (kind) => indexes.objectsOf(kind),
    synced: Promise.all([namespacesListed.promise, limitsListed.promise]),
    allNamespaceLabels: () => namespaces.values(),
    namespaceLabels: (name) => namespaces.get(name) ?? newNamespaces(name, () => readNamespace(name)),
    limitRanges: (namespace) => limits.get(namespace) ?? NO_LIMITS,
  };
}
