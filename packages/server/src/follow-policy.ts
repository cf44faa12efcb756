import type { Policy } from '@gatehouse/policy';
import { followFiles } from './follow-files.ts';
import type { Runtime } from './runtime.ts';

/** Loads the policy, and tells `onFile` of each file that it is made of, even if loading then fails. */
export type PolicyLoader = (onFile: (path: string) => void) => Promise<Policy>;

const MAX_FAILURE_LENGTH = 2000;

export function reportLoaded({ log, metrics, status }: Runtime, policy: Policy, revision?: string): void {
  metrics.usePolicy(policy);
  status.policy = { hash: policy.hash, revision };
  // These were found for the policy before. Beside the new revision, they would let an upgrade end too soon.
  status.registration &&= { ...status.registration, outOfDate: true };
  status.missingRights = undefined;
  log.info({ hash: policy.hash, revision, mode: policy.content.mode }, 'policy loaded');
}

/** With no error, it reports that the newest policy is in force. */
export function reportReload({ log, metrics, status }: Runtime, error?: Error): void {
  metrics.reloadFailing.set(error ? 1 : 0);
  status.reloadFailure = error?.message.slice(0, MAX_FAILURE_LENGTH);
  if (!error) return;
  metrics.reloadFailures.inc();
  log.error({ cause: error.message }, 'the policy cannot be used; the last good one stays in force');
}

/** Throws if the policy is bad at start. Later, a bad one is reported and the last good one stays in force. */
export function followPolicy(
  loadPolicy: PolicyLoader,
  runtime: Runtime,
  use: (policy: Policy) => void | Promise<void>,
): Promise<void> {
  return followFiles(
    loadPolicy,
    async (policy) => {
      await use(policy);
      reportReload(runtime);
      reportLoaded(runtime, policy);
    },
    (error) => reportReload(runtime, error),
    runtime.signal,
  );
}
