import type { Logger, Metrics } from '@gatehouse/admission';
import type { Policy } from '@gatehouse/policy';
import { followFiles } from './follow-files.ts';

/** Loads the policy, and tells `onFile` of each file that it is made of, even if loading then fails. */
export type PolicyLoader = (onFile: (path: string) => void) => Promise<Policy>;

export interface Runtime {
  log: Logger;
  metrics: Metrics;
  signal: AbortSignal;
}

/** Throws if the policy is bad at start. Later, a bad one is reported and the last good one stays in force. */
export function followPolicy(
  loadPolicy: PolicyLoader,
  { log, metrics, signal }: Runtime,
  use: (policy: Policy) => void,
): Promise<void> {
  return followFiles(
    loadPolicy,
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
