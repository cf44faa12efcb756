import type { KubeConfig } from '@kubernetes/client-node/dist/config.js';
import { Watch } from '@kubernetes/client-node/dist/watch.js';
import type { KubeObject } from '@gatehouse/kube';
import { ClusterError, statusError } from './cluster-error.ts';

/** The library gives up on a watch that is silent for 30 s, so the server is asked to end a healthy one before that. */
const WATCH_SECONDS = 20;

export interface WatchEvent {
  type: 'ADDED' | 'MODIFIED' | 'DELETED' | 'BOOKMARK';
  object: KubeObject;
}

function watchError(path: string, cause: Error & { statusCode?: number }): ClusterError {
  const message = `the watch of ${path} failed: ${cause.message}`;
  return cause.statusCode
    ? statusError(cause.statusCode, message)
    : new ClusterError('unavailable', message, { cause });
}

/** Passes on a collection's changes after `resourceVersion`, until the server ends the watch or the signal aborts. */
export async function watchEvents(
  config: KubeConfig,
  { path, resourceVersion, signal }: { path: string; resourceVersion: string; signal: AbortSignal },
  onEvent: (event: WatchEvent) => void,
): Promise<void> {
  const { promise: ended, resolve, reject } = Promise.withResolvers<void>();
  const receive = (type: string, object: KubeObject): void => {
    // The library would swallow whatever is thrown here, and go on as if the event had been taken.
    try {
      if (type === 'ERROR')
        throw statusError(Number(object.code), `the watch of ${path} ended: ${String(object.message)}`);
      onEvent({ type, object } as WatchEvent);
    } catch (error) {
      reject(error);
    }
  };
  const stop = (): void => resolve();
  signal.addEventListener('abort', stop);
  const connecting = new Watch(config).watch(
    // The library joins the two as they are.
    config.getCurrentCluster()!.server.endsWith('/') ? path.slice(1) : path,
    { allowWatchBookmarks: true, resourceVersion, timeoutSeconds: WATCH_SECONDS },
    receive,
    (error: Error | null) => (error ? reject(watchError(path, error)) : resolve()),
  );
  try {
    await Promise.all([ended, connecting]);
  } finally {
    signal.removeEventListener('abort', stop);
    (await connecting).abort();
  }
}
