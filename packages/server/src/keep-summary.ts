import { countModes, findEnding, findRelaxed } from '@gatehouse/admission';
import type { Labels } from '@gatehouse/kube';
import type { Exception, Policy } from '@gatehouse/policy';
import type { EndingException, Sample } from './installation/replica-status.ts';
import type { Runtime } from './runtime.ts';

/** A Lease is written every few seconds, so it stays small. */
const MAX_LISTED = 20;
/** Each update goes through every namespace, so a larger cluster waits longer for the next. */
const settleMs = (namespaces: number): number => Math.max(250, namespaces / 2);
const REFRESH_MS = 60_000;

function sample<Item>(items: readonly Item[]): Sample<Item> {
  return { count: items.length, first: items.slice(0, MAX_LISTED) };
}

function sampleExceptions(exceptions: readonly Exception[]): Sample<EndingException> {
  const { count, first } = sample(exceptions);
  return {
    count,
    first: first.map(({ target, row }) => ({ target: target.slice(0, 300), owner: row.owner, expires: row.expires! })),
  };
}

/**
 * Keeps the summary of the policy in the replica's status and metrics. A replica works it out because only a replica
 * has the policy's plugins and mounted files. Call the result when the policy or a namespace has changed.
 */
export function keepSummary(
  inForce: () => Policy | undefined,
  namespaces: () => Iterable<Labels>,
  { metrics, status, signal }: Runtime,
): () => void {
  let pending: NodeJS.Timeout | undefined;
  let count = 0;
  const update = (): void => {
    pending = undefined;
    const policy = inForce();
    if (!policy) return;
    const all = [...namespaces()];
    count = all.length;
    const relaxed = findRelaxed(policy, all);
    const { expiring, expired } = findEnding(policy, Date.now());
    metrics.policyGauges.setRelaxed(relaxed);
    status.summary = {
      hash: policy.hash,
      modes: countModes(policy),
      overrides: policy.content.overrides!.length,
      exceptions: policy.exceptions.all.length,
      relaxed: sample(relaxed),
      expiring: sampleExceptions(expiring),
      expired: sampleExceptions(expired),
    };
  };
  const refreshing = setInterval(update, REFRESH_MS).unref();
  signal.addEventListener('abort', () => clearInterval(refreshing));
  return () => void (pending ??= setTimeout(update, settleMs(count)).unref());
}
