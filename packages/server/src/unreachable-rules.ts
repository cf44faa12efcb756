import { setTimeout as sleep } from 'node:timers/promises';
import { findKind, groupOf, pathOf, type ClusterClient } from '@gatehouse/cluster';
import type { Policy } from '@gatehouse/policy';
import type { Runtime } from './follow-policy.ts';

const RECHECK_MS = 60_000;

interface Configuration {
  webhooks?: { rules?: { apiGroups: string[]; resources: string[] }[] }[];
}

/** Those of `kinds` that the validating webhook's configuration does not send to it. */
async function unregisteredKinds(
  client: ClusterClient,
  configuration: string,
  kinds: readonly string[],
): Promise<string[]> {
  if (kinds.length === 0) return [];
  const { webhooks = [] } = await client.call<Configuration>(
    pathOf('admissionregistration.k8s.io/v1', 'validatingwebhookconfigurations', undefined, configuration),
  );
  const rules = webhooks.flatMap((webhook) => webhook.rules ?? []);
  const has = (list: string[], item: string): boolean => list.includes(item) || list.includes('*');
  const apiVersions = await client.apiVersions();
  const missing: string[] = [];
  for (const kind of kinds) {
    const served = await findKind(client, apiVersions, kind);
    if (
      !served.some(({ apiVersion, resource }) =>
        rules.some((rule) => has(rule.apiGroups, groupOf(apiVersion)) && has(rule.resources, resource)),
      )
    )
      missing.push(kind);
  }
  return missing;
}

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
