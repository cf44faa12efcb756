import { REVISION_KINDS } from '@gatehouse/engine';
import type { ActiveRule, Policy } from '@gatehouse/policy';
import { checksPods, coversKind } from '@gatehouse/rules';
import type { Side } from './configuration.ts';

export const OPERATIONS = ['CREATE', 'UPDATE'] as const;
export type Operation = (typeof OPERATIONS)[number];

/** One kind of request that a rule has to see. */
export interface Need {
  /** The rule's id, or `workloads` for a kind that holds a pod template. */
  namedBy: string;
  side: Side;
  operation: Operation;
  /** As rules write it: `Kind`, `group/Kind`, or `/Kind` for the core group. */
  kind: string;
  subResource?: string;
}

type Sent = Pick<Need, 'operation' | 'kind' | 'subResource'>;

const POD_SUBRESOURCES = ['ephemeralcontainers', 'resize'];
/** The mutating webhook records digests on revisions, and takes them off a Deployment. */
const MUTATED_FOR_PODS = ['/Pod', 'apps/Deployment', ...REVISION_KINDS];

function writesTo(kind: string): Sent[] {
  const subResources = coversKind([kind], '/Pod') ? POD_SUBRESOURCES : [];
  return [
    { operation: 'CREATE', kind },
    { operation: 'UPDATE', kind },
    ...subResources.map((subResource): Sent => ({ operation: 'UPDATE', kind, subResource })),
  ];
}

function activeRules({ ruleSets }: Policy): ActiveRule[] {
  return ruleSets.flatMap(({ byId }) => [...byId.values()]);
}

function objectKindsOf({ rule, kinds }: ActiveRule, policy: Policy): string[] {
  if (!rule.checkObject) return [];
  return kinds.flatMap((kind) => (kind === '*' ? [...policy.templatePaths.keys(), ...policy.objectKinds] : kind));
}

/**
 * The requests that the rules need, in any namespace. The mode makes no difference, so that a step from warn to
 * enforce finds the mutating webhook already registered.
 */
export function needsOf(policy: Policy): Need[] {
  const needs = new Map<string, Need>();
  const add = (namedBy: string, side: Side, kinds: readonly string[]): void => {
    for (const need of kinds.flatMap(writesTo).map((sent) => ({ namedBy, side, ...sent })))
      needs.set(Object.values(need).join(' '), need);
  };
  const mutates = ({ rule }: ActiveRule): boolean => rule.default !== undefined && policy.content.mutation !== false;
  const seen = new Set<string>();
  for (const active of activeRules(policy)) {
    const { rule } = active;
    // Most overrides repeat most rules unchanged.
    if (seen.has(rule.id + active.kinds.join())) continue;
    seen.add(rule.id + active.kinds.join());
    const objectKinds = objectKindsOf(active, policy);
    add(rule.id, 'validating', objectKinds);
    if (mutates(active)) add(rule.id, 'mutating', objectKinds);
  }
  const podRules = activeRules(policy).filter(({ rule }) => checksPods(rule));
  if (podRules.length > 0) add('workloads', 'validating', [...policy.templatePaths.keys()]);
  if (podRules.some(mutates)) add('workloads', 'mutating', MUTATED_FOR_PODS);
  return [...needs.values()];
}

/** Whether a rule may read a workload's own labels and annotations, which controllers change all the time. */
export function readsWorkloadMetadata(policy: Policy): boolean {
  const workloads = [...policy.templatePaths.keys()];
  return activeRules(policy).some(
    ({ rule, kinds }) =>
      (policy.pluginOf.has(rule.id) && checksPods(rule)) ||
      (rule.checkObject !== undefined && workloads.some((workload) => coversKind(kinds, workload))),
  );
}
