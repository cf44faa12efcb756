import { setTimeout as sleep } from 'node:timers/promises';
import type { KubeObject } from '@gatehouse/kube';
import type { ClusterClient } from './client.ts';
import { watchEvents } from './watch-events.ts';

const MAX_BACKOFF_MS = 10_000;

/** A collection to follow, and the copy that is kept of it. */
export interface Follower<Copy> {
  /** Undefined while the cluster does not serve the kind. Its collection is then empty. */
  path(): string | undefined | Promise<string | undefined>;
  /** Lists metadata alone. A watch's events still hold whole objects. */
  metadataOnly?: boolean;
  pageSize?: number;
  /** Each list fills a new copy, so that the last one stays in use until this one is whole. */
  create(): Copy;
  put(copy: Copy, object: KubeObject): void;
  remove(copy: Copy, object: KubeObject): void;
  /** Called after a list with no object, and after each event with its object. */
  onChange(copy: Copy, object?: KubeObject): void;
  onError(error: Error): void;
}

export interface Mirror<Value> extends Pick<Follower<unknown>, 'metadataOnly' | 'onError'> {
  path: string;
  /** Keeps the little that is needed of an object. */
  project(object: KubeObject): Value;
  /** Gets all values by `namespace/name`, with the key that changed, or none after a list. */
  onChange(values: ReadonlyMap<string, Value>, key?: string): void;
}

function keyOf({ metadata }: KubeObject): string {
  return metadata!.namespace ? `${metadata!.namespace}/${metadata!.name}` : metadata!.name!;
}

/** Keeps a copy of a collection current until the signal aborts. After any fault it lists again, with back-off. */
export async function follow<Copy>(client: ClusterClient, target: Follower<Copy>, signal: AbortSignal): Promise<void> {
  for (let backoff = 250; !signal.aborted; backoff = Math.min(backoff * 2, MAX_BACKOFF_MS)) {
    try {
      const copy = target.create();
      const path = await target.path();
      const call = {
        metadataOnly: target.metadataOnly ? ('PartialObjectMetadataList' as const) : undefined,
        uncompressed: true,
        signal,
      };
      let resourceVersion = '';
      for await (const page of path ? client.pages(path, call, target.pageSize) : []) {
        for (const item of page.items ?? []) target.put(copy, item);
        resourceVersion = page.metadata.resourceVersion;
      }
      target.onChange(copy);
      while (path && !signal.aborted) {
        const started = performance.now();
        await watchEvents(client.config, { path, resourceVersion, signal }, ({ type, object }) => {
          resourceVersion = object.metadata!.resourceVersion!;
          if (type === 'BOOKMARK') return;
          if (type === 'DELETED') target.remove(copy, object);
          else target.put(copy, object);
          target.onChange(copy, object);
        });
        if (performance.now() - started > 1000) backoff = 250;
        else await sleep(1000, undefined, { signal });
      }
    } catch (error) {
      if (!signal.aborted) target.onError(error as Error);
    }
    await sleep(backoff * (0.5 + Math.random()), undefined, { signal }).catch(() => undefined);
  }
}

/** Follows a collection into a map. */
export function mirror<Value>(client: ClusterClient, target: Mirror<Value>, signal: AbortSignal): Promise<void> {
  const follower: Follower<Map<string, Value>> = {
    ...target,
    path: () => target.path,
    create: () => new Map(),
    put: (values, object) => values.set(keyOf(object), target.project(object)),
    remove: (values, object) => values.delete(keyOf(object)),
    onChange: (values, object) => target.onChange(values, object && keyOf(object)),
  };
  return follow(client, follower, signal);
}
