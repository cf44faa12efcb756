import { REVISION_KINDS } from '@gatehouse/engine';
import { POD_CONNECTIONS, POD_UPDATES, type LabelSelector, type Operation } from '@gatehouse/kube';
import type { ActiveRule, Policy } from '@gatehouse/policy';
import { checksPods, coversKind } from '@gatehouse/rules';
import type { Side } from './configuration.ts';

/** One kind of request that a rule has to see. */
export interface Need {
  /** The rule's id, or `workloads` for a kind that holds a pod template. */
  namedBy: string;
  side: Side;
  operation: Operation;
  /** As rules write it: `Kind`, `group/Kind`, `/Kind` for the core group, or `*` for every kind there is. */
  kind: string;
  subResource?: string;
  /** The rule needs only the objects that have these labels. */
  objectSelector?: LabelSelector;
  /** The rule needs no request from a member of these groups. */
  exemptGroups?: readonly string[];
}

type Sent = Omit<Need, 'namedBy' | 'side'>;

/** The mutating webhook records digests on revisions, and takes them off a Deployment. */
const MUTATED_FOR_PODS = ['/Pod', 'apps/Deployment', ...REVISION_KINDS];

function writesTo(kind: string): Sent[] {
  const subResources = coversKind([kind], '/Pod') ? POD_UPDATES : [];
  return [
    { operation: 'CREATE', kind },
    { operation: 'UPDATE', kind },
    ...subResources.map((subResource): Sent => ({ operation: 'UPDATE', kind, subResource })),
  ];
}

function activeRules({ ruleSets }: Policy): ActiveRule[] {
  return ruleSets.flatMap(({ byId }) => [...byId.values()]);
}

function objectKindsOf({ rule, kinds }: ActiveRule, policy: Policy): readonly string[] {
  if (!rule.checkObject) return [];
  if (rule.skipsWrites) return kinds;
  const known = [...policy.templatePaths.keys(), ...policy.objectKinds.filter((kind) => kind !== '*')];
  return kinds.flatMap((kind) => (kind === '*' ? known : kind));
}

function deletionsAndConnections({ rule, options }: ActiveRule, kinds: readonly string[]): Sent[] {
  const exemptGroups = rule.exemptGroups?.(options);
  const deleted = rule.operations?.includes('DELETE') ? kinds : [];
  const connections =
    rule.operations?.includes('CONNECT') && coversKind(kinds, '/Pod') ? (rule.subResources ?? POD_CONNECTIONS) : [];
  return [
    ...deleted.map((kind): Sent => ({ operation: 'DELETE', kind, objectSelector: rule.deleteSelector, exemptGroups })),
    ...connections.map((subResource): Sent => ({
      operation: POD_UPDATES.includes(subResource) ? 'UPDATE' : 'CONNECT',
      kind: '/Pod',
      subResource,
      exemptGroups,
    })),
  ];
}

/**
 * The requests that the rules need, in any namespace. The mode makes no difference, so that a step from warn to
 * enforce finds the mutating webhook already registered.
 */
export function needsOf(policy: Policy): Need[] {
  const needs = new Map<string, Need>();
  const add = (namedBy: string, side: Side, all: readonly Sent[]): void => {
    for (const need of all.map((sent) => ({ namedBy, side, ...sent }))) needs.set(JSON.stringify(need), need);
  };
  const mutates = ({ rule }: ActiveRule): boolean => rule.default !== undefined && policy.content.mutation !== false;
  const seen = new Set<string>();
  for (const active of activeRules(policy)) {
    const { rule, options } = active;
    // Most overrides repeat most rules unchanged.
    const key = JSON.stringify([rule.id, active.kinds, rule.exemptGroups?.(options)]);
    if (seen.has(key)) continue;
    seen.add(key);
    const kinds = objectKindsOf(active, policy);
    const writes = rule.skipsWrites ? [] : kinds.flatMap(writesTo);
    add(rule.id, 'validating', [...writes, ...deletionsAndConnections(active, kinds)]);
    if (mutates(active)) add(rule.id, 'mutating', writes);
  }
  const podRules = activeRules(policy).filter(({ rule }) => checksPods(rule));
  if (podRules.length > 0) add('workloads', 'validating', [...policy.templatePaths.keys()].flatMap(writesTo));
  if (podRules.some(mutates)) add('workloads', 'mutating', MUTATED_FOR_PODS.flatMap(writesTo));
  return [...needs.values()];
}

/** Whether a rule may read a workload's own labels and annotations, which controllers change all the time. */
export function readsWorkloadMetadata(policy: Policy): boolean {
  const workloads = [...policy.templatePaths.keys()];
  return activeRules(policy).some(
    ({ rule, kinds }) =>
      (policy.pluginOf.has(rule.id) && checksPods(rule)) ||
      (rule.checkObject !== undefined && !rule.skipsWrites && workloads.some((kind) => coversKind(kinds, kind))),
  );
}

/** The workload kinds whose scaling is not sent: those whose size no rule may read, and those that controllers scale. */
export function scaledUnjudged(policy: Policy): string[] {
  const readers = activeRules(policy).filter(
    ({ rule }) => (policy.pluginOf.has(rule.id) || rule.checksScaling) && rule.checkObject && !rule.skipsWrites,
  );
  return [...policy.templatePaths.keys()].filter(
    (kind) => kind === '/Pod' || REVISION_KINDS.has(kind) || !readers.some(({ kinds }) => coversKind(kinds, kind)),
  );
}

/** Of the kinds that controllers scale, those whose size a rule reads. One that has no controller is scaled by its user. */
export function scaledJudgedIfUnowned(policy: Policy): string[] {
  const readers = activeRules(policy).filter(({ rule }) => rule.checksScaling && !rule.skipsWrites);
  return [...REVISION_KINDS].filter((kind) => readers.some(({ kinds }) => coversKind(kinds, kind)));
}
