import { setTimeout as sleep } from 'node:timers/promises';
import { unregisteredKinds, type ClusterClient } from '@gatehouse/cluster';
import type { Policy } from '@gatehouse/policy';
import type { Runtime } from './follow-policy.ts';

const RECHECK_MS = 60_000;

/** Each kind that an active rule or the policy's `workloads` names, with who names it. */
function namedKinds({ ruleSets, content }: Policy): { rule: string; kind: string }[] {
  const byRules = ruleSets.flatMap(({ byId }) =>
    [...byId].flatMap(([rule, { kinds }]) => kinds.map((kind) => ({ rule, kind }))),
  );
  const workloads = (content.workloads ?? []).map(({ group, kind }) => ({
    rule: 'workloads',
    kind: `${group}/${kind}`,
  }));
  return [...byRules, ...workloads].filter(({ kind }) => kind !== '*');
}

/** Reports the rules that no request can reach, since they would otherwise look enforced. */
export async function reportUnreachableRules(
  client: ClusterClient,
  configuration: string,
  policy: () => Policy,
  { log, metrics, signal }: Runtime,
): Promise<void> {
  let checked: Policy | undefined;
  for (let due = 0; !signal.aborted; await sleep(1000, undefined, { ref: false })) {
    if (checked === policy() && Date.now() < due) continue;
    [checked, due] = [policy(), Date.now() + RECHECK_MS];
    const named = namedKinds(checked);
    try {
      const missing = await unregisteredKinds(client, configuration, [...new Set(named.map(({ kind }) => kind))]);
      metrics.unreachable.reset();
      for (const labels of named.filter(({ kind }) => missing.includes(kind))) {
        metrics.unreachable.set(labels, 1);
        log.warn(labels, "the webhook is not registered for this kind; add it to the chart's extraResources");
      }
    } catch (error) {
      due = Date.now() + 5000;
      log.warn({ cause: (error as Error).message }, "cannot read the webhook's registration");
    }
  }
}
