// The ways in which the two passes are put together.
import { groupBy, selects, valueAt, type KubeObject } from '@gatehouse/kube';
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

/** Where a plugin does not say what a finding is about, another value in its field or list item makes another finding. */
function editKeyOf(finding: Finding, object: KubeObject): string {
  if (!finding.occurrence) return identityOf(finding);
  const value = finding.amount === undefined ? valueAt(object, finding.field) : undefined;
  const isCompared = typeof value !== 'object' || typeof finding.field.at(-1) === 'number';
  return identityOf({ ...finding, occurrence: 1 }) + (isCompared ? JSON.stringify(value) : '');
}

/** The findings that an update adds or makes worse. No registry is asked, and no default is supposed. */
export function judgeIntroduced(
  { enforced, observed }: Rules,
  target: Target,
  old: KubeObject,
  facts: Facts,
): Finding[] {
  const introducedUnder = (all: readonly ActiveRule[]): Finding[] => {
    const rules = all.filter(({ rule }) => !rule.needsRegistry);
    const findings = judge(rules, target, facts);
    if (findings.length === 0) return findings;
    const earlier = groupBy(judge(rules, { ...target, object: old }, facts), (finding) => editKeyOf(finding, old));
    const isOld = (finding: Finding): boolean => {
      // What was only warned of does not answer for what is now denied.
      const wasAsStrict = ({ outcome }: Finding): boolean => outcome !== 'warn' || finding.outcome !== 'deny';
      const answers = (before: Finding): boolean => wasAsStrict(before) && isNoWorse(finding, before);
      const same = earlier.get(editKeyOf(finding, target.object));
      // Each old occurrence answers for one new one.
      if (finding.occurrence) return same?.some(answers) === true && same.pop() !== undefined;
      const worse =
        finding.milderThan === undefined ? [] : earlier.get(identityOf({ ...finding, about: finding.milderThan }));
      return worse?.some(wasAsStrict) === true || same?.some(answers) === true;
    };
    // That the old object has a finding on the request too says nothing of this request.
    return findings.filter((finding) => finding.rule === 'too-large' || finding.onRequest || !isOld(finding));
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
