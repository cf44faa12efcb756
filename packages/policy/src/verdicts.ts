// The ways in which the two passes are put together.
import { groupBy, isMapping, selects, valueAt, type KubeObject } from '@gatehouse/kube';
import type { Facts } from './facts.ts';
import { dropSuperseded, identityOf, isNoWorse, type Finding } from './finding.ts';
import { applyDefaults, judge } from './passes.ts';
import type { ActiveRule } from './rule-sets.ts';
import type { Target } from './target.ts';

export interface Rules {
  enforced: readonly ActiveRule[];
  observed: readonly ActiveRule[];
}

/**
 * Judges an object that has had the enforced rules' defaults. The other rules change nothing, so they are shown what
 * enforcing them would make of it, and report only what their defaults could not fix.
 */
export function judgeDefaulted({ enforced, observed }: Rules, target: Target, facts: Facts): Finding[] {
  const findings = judge(enforced, target, facts);
  if (observed.length === 0) return dropSuperseded(findings);
  const supposed = applyDefaults(observed, target, facts);
  return dropSuperseded([
    ...findings,
    ...supposed.findings,
    ...judge(observed, { ...target, object: supposed.object }, facts),
  ]);
}

/** Judges a whole object, when one part of it has yet to get the enforced rules' defaults. */
export function judgeWithDefaults(rules: Rules, undefaulted: Target, facts: Facts): Finding[] {
  const { object, findings } = applyDefaults(rules.enforced, undefaulted, facts);
  return [...findings, ...judgeDefaulted(rules, { object, part: 'whole' }, facts)];
}

/** The findings that an update adds or makes worse. No registry is asked, and no default is supposed. */
export function judgeIntroduced(
  { enforced, observed }: Rules,
  target: Target,
  old: KubeObject,
  facts: Facts,
): Finding[] {
  const keyOf = (finding: Finding, object: KubeObject): string => {
    // A plugin need not say what a finding is about, so another value in its field is taken for another finding.
    const compared = facts.policy.pluginOf.has(finding.rule) && finding.amount === undefined;
    const value = compared ? valueAt(object, finding.field) : undefined;
    return identityOf(finding) + (isMapping(value) || Array.isArray(value) ? '' : JSON.stringify(value));
  };
  const introducedUnder = (all: readonly ActiveRule[]): Finding[] => {
    const rules = all.filter(({ rule }) => !rule.needsRegistry);
    const findings = judge(rules, target, facts);
    if (findings.length === 0) return findings;
    const earlier = groupBy(judge(rules, { ...target, object: old }, facts), (finding) => keyOf(finding, old));
    return findings.filter(
      (finding) =>
        finding.rule === 'too-large' ||
        // That the old object has it too says nothing of this request.
        finding.onRequest ||
        !earlier.get(keyOf(finding, target.object))?.some((before) => isNoWorse(finding, before)),
    );
  };
  return dropSuperseded([...introducedUnder(enforced), ...introducedUnder(observed)]);
}

/** What the rules that ask for a DELETE or a CONNECT find in it. Only their checks of the whole object are run. */
export function judgeOperation(
  { enforced, observed }: Rules,
  operation: 'DELETE' | 'CONNECT',
  object: KubeObject,
  facts: Facts,
): Finding[] {
  const asks = ({ rule: { operations, deleteSelector } }: ActiveRule): boolean =>
    operations?.includes(operation) === true &&
    (operation !== 'DELETE' || selects(deleteSelector ?? {}, object.metadata?.labels ?? {}));
  return [enforced, observed].flatMap((rules) =>
    judge(rules.filter(asks), { object, part: 'outside-template' }, facts),
  );
}
