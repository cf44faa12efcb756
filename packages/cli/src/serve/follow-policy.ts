import type { Logger, Metrics } from '@gatehouse/admission';
import type { Policy } from '@gatehouse/policy';
import { loadPolicy } from '../load-policy.ts';
import { followFiles } from './follow-files.ts';

export interface Runtime {
  log: Logger;
  metrics: Metrics;
  signal: AbortSignal;
}

/** Throws if the policy is bad at start. Later, a bad one is reported and the last good one stays in force. */
export function followPolicy(
  files: readonly string[],
  { log, metrics, signal }: Runtime,
  use: (policy: Policy) => void,
): Promise<void> {
  return followFiles(
    (onFile) => loadPolicy(files, onFile),
    (policy) => {
      use(policy);
      metrics.usePolicy(policy);
      metrics.reloadFailing.set(0);
      log.info({ hash: policy.hash, mode: policy.content.mode }, 'policy loaded');
    },
    (error) => {
      metrics.reloadFailures.inc();
      metrics.reloadFailing.set(1);
      log.error({ cause: error.message }, 'the policy cannot be used; the last good one stays in force');
    },
    signal,
  );
}
