// What someone on call needs to know of a policy in force. The metrics and `gatehouse status` both show it.
import { NAME_LABEL, type Labels } from '@gatehouse/kube';
import type { Exception, Mode, Policy, RuleSet } from '@gatehouse/policy';

/** From the mildest. */
const MODES: readonly Mode[] = ['off', 'audit', 'warn', 'enforce'];

export interface RelaxedNamespace {
  name: string;
  /** How many rules have a milder mode there. */
  rules: number;
  /** The mildest of those modes. */
  mode: Mode;
}

export interface EndingExceptions {
  /** Those that end within two weeks, the soonest first. */
  expiring: Exception[];
  /** Those that end later than that, the soonest first. */
  later: Exception[];
  /** The latest first. */
  expired: Exception[];
}

const modeIn = ({ byId }: RuleSet, id: string): Mode => byId.get(id)?.mode ?? 'off';
const strictnessIn = (set: RuleSet, id: string): number => MODES.indexOf(modeIn(set, id));

/** How many rules are in each mode where no override applies. */
export function countModes({ rules, ruleSets }: Policy): Record<Mode, number> {
  const counts = { enforce: 0, warn: 0, audit: 0, off: 0 };
  for (const { id } of rules) counts[modeIn(ruleSets[0]!, id)]++;
  return counts;
}

function labelsInSelectors({ content }: Policy): Set<string> {
  return new Set(
    content.overrides!.flatMap(({ namespaceSelector: { matchLabels = {}, matchExpressions = [] } = {} }) => [
      ...Object.keys(matchLabels),
      ...matchExpressions.map(({ key }) => key),
    ]),
  );
}

/**
 * The namespaces in which some rule is milder than at the top level, or than it would be without one of the namespace's
 * labels. The second kind matters midway through a rollout, when only overrides enforce. The most relaxed come first.
 */
export function findRelaxed(policy: Policy, namespaces: Iterable<Labels>): RelaxedNamespace[] {
  if (policy.ruleSets.length === 1) return [];
  const selected = [...labelsInSelectors(policy)].filter((key) => key !== NAME_LABEL);
  const relaxed: RelaxedNamespace[] = [];
  for (const labels of namespaces) {
    const name = labels[NAME_LABEL]!;
    const own = policy.rulesFor(name, labels);
    const without = (key: string): RuleSet =>
      policy.rulesFor(name, Object.fromEntries(Object.entries(labels).filter(([other]) => other !== key)));
    const others = [policy.ruleSets[0]!, ...selected.filter((key) => key in labels).map(without)].filter(
      (other) => other !== own,
    );
    if (others.length === 0) continue;
    const milder = policy.rules
      .filter(({ id }) => others.some((other) => strictnessIn(own, id) < strictnessIn(other, id)))
      .map(({ id }) => strictnessIn(own, id));
    if (milder.length > 0) relaxed.push({ name, rules: milder.length, mode: MODES[Math.min(...milder)]! });
  }
  return relaxed.sort((a, b) => b.rules - a.rules || (a.name < b.name ? -1 : 1));
}

export function findEnding({ exceptions }: Policy, now: number): EndingExceptions {
  const dated = exceptions.all
    .filter(({ expiresAt }) => expiresAt < Infinity)
    .sort((a, b) => a.expiresAt - b.expiresAt);
  return {
    expiring: dated.filter((exception) => exception.isNearExpiry(now)),
    later: dated.filter((exception) => exception.expiresAt > now && !exception.isNearExpiry(now)),
    expired: dated.filter(({ expiresAt }) => expiresAt <= now).reverse(),
  };
}
