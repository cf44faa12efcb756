import { repeat } from '../repeat.ts';
import type { Runtime } from '../runtime.ts';
import type { Installation } from './installation.ts';
import { readLastGoodRevision, saveLastGood } from './last-good.ts';
import type { StoredPolicy } from './stored-policy.ts';

const POLL_MS = 100;
/** Applying the chart by replacing its objects empties the ConfigMap, though the policy stays the same. */
const RECHECK_MS = 5000;

/** Saves each policy that the replica puts in force as the last good one, until the replica stops. */
export function keepLastGood(installation: Installation, inForce: () => StoredPolicy, runtime: Runtime): Promise<void> {
  let last = { revision: '', dueAt: 0 };
  return repeat(runtime, { everyMs: POLL_MS, failure: 'the policy in force cannot be saved' }, async () => {
    const stored = inForce();
    if (stored.revision === last.revision && performance.now() < last.dueAt) return;
    last = { revision: stored.revision, dueAt: performance.now() + RECHECK_MS };
    if ((await readLastGoodRevision(installation)) !== stored.revision) await saveLastGood(installation, stored);
  });
}
