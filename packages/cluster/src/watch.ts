import { setTimeout as sleep } from 'node:timers/promises';
import type { KubeObject } from '@gatehouse/kube';
import type { ClusterClient } from './client.ts';
import { watchEvents } from './watch-events.ts';

const MAX_BACKOFF_MS = 10_000;

export interface Mirror<Value> {
  path: string;
  /** Lists metadata alone. A watch's events still hold whole objects. */
  metadataOnly?: boolean;
  /** Keeps the little that is needed of an object. */
  project(object: KubeObject): Value;
  /** Gets all values by `namespace/name`, with the key that changed, or none after a list. */
  onChange(values: ReadonlyMap<string, Value>, key?: string): void;
  onError(error: Error): void;
}

function keyOf({ metadata }: KubeObject): string {
  return metadata!.namespace ? `${metadata!.namespace}/${metadata!.name}` : metadata!.name!;
}

/** Keeps a copy of a collection current until the signal aborts. After any fault it lists again, with back-off. */
export async function mirror<Value>(client: ClusterClient, target: Mirror<Value>, signal: AbortSignal): Promise<void> {
  for (let backoff = 250; !signal.aborted; backoff = Math.min(backoff * 2, MAX_BACKOFF_MS)) {
    try {
      const values = new Map<string, Value>();
      let resourceVersion = '';
      for await (const page of client.pages(target.path, {
        metadataOnly: target.metadataOnly ? 'PartialObjectMetadataList' : undefined,
        signal,
      })) {
        for (const item of page.items ?? []) values.set(keyOf(item), target.project(item));
        resourceVersion = page.metadata.resourceVersion;
      }
      target.onChange(values);
      while (!signal.aborted) {
        const started = performance.now();
        await watchEvents(client.config, { path: target.path, resourceVersion, signal }, ({ type, object }) => {
          resourceVersion = object.metadata!.resourceVersion!;
          if (type === 'BOOKMARK') return;
          if (type === 'DELETED') values.delete(keyOf(object));
          else values.set(keyOf(object), target.project(object));
          target.onChange(values, keyOf(object));
        });
        if (performance.now() - started > 1000) backoff = 250;
        else await sleep(1000, undefined, { signal });
      }
    } catch (error) {
      if (!signal.aborted) target.onError(error as Error);
      await sleep(backoff * (0.5 + Math.random()), undefined, { signal }).catch(() => undefined);
    }
  }
}
