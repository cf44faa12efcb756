import { setTimeout as sleep } from 'node:timers/promises';
import { ClusterError } from '@gatehouse/cluster';
import type { Runtime } from './runtime.ts';

const RETRY_CONFLICT_MS = 50;

/** Runs a task until the replica stops. Each failure is counted, and is logged unless it repeats the one before. */
export async function repeat(
  { log, metrics, signal }: Runtime,
  { everyMs, failure }: { everyMs: number; failure: string },
  task: () => Promise<unknown>,
): Promise<void> {
  for (let lastCause = ''; !signal.aborted;) {
    let wait = everyMs;
    try {
      await task();
      lastCause = '';
    } catch (error) {
      // In a conflict another replica wrote first, and what it wrote is as good.
      if (error instanceof ClusterError && error.code === 'conflict') wait = RETRY_CONFLICT_MS;
      else if (!signal.aborted) {
        const cause = (error as Error).message;
        metrics.clusterErrors.inc();
        if (cause !== lastCause) log.error({ cause }, failure);
        lastCause = cause;
      }
    }
    await sleep(wait, undefined, { signal }).catch(() => undefined);
  }
}
