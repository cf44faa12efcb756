import type { Rule, RuleInput } from '@gatehouse/rules';
import type { Facts } from '../facts.ts';
import { holdingBack } from './exception-index.ts';
import type { Exception } from './exception.ts';
import { misfitOf, type Place } from './fit.ts';

export interface Coverage {
  exception: Exception;
  /** An expired exception lets only a replacement Pod through, with a warning. */
  expired: boolean;
}

function fitting(key: string, rule: Rule, place: Place, input: RuleInput, facts: Facts): Exception[] {
  return facts.policy.exceptions
    .inScope(key, facts, input.pod)
    .filter((exception) => !misfitOf(exception, rule, place, input, facts));
}

/** The row that covers a fault. One that covers all comes first, then known, then running, and an expired one last. */
export function findCoverage(rule: Rule, place: Place, input: RuleInput, facts: Facts): Coverage | undefined {
  const rows = fitting(rule.id, rule, place, input, facts);
  if (rows.length === 0) return undefined;
  const current = rows.filter(({ expiresAt }) => facts.now < expiresAt);
  const exception =
    current.find(({ row }) => row.covers === 'all') ??
    current.find(({ row }) => row.covers === 'known') ??
    (current.length > 0 && facts.change() !== 'release' ? current[0] : undefined);
  if (exception) return { exception, expired: false };
  return facts.replacement
    ? { exception: rows.find(({ row }) => row.covers === 'all') ?? rows[0]!, expired: true }
    : undefined;
}

/** The rows that cover all of a rule here, and have not expired. */
export function findFullCoverage(rule: Rule, place: Place, input: RuleInput, facts: Facts): Exception[] {
  return fitting(holdingBack(rule.id), rule, place, input, facts).filter(({ expiresAt }) => facts.now < expiresAt);
}

/** A default could break a workload that has always run without it, so an expired row still holds it back. */
export function holdsBackDefault(rule: Rule, place: Place, input: RuleInput, facts: Facts): boolean {
  return fitting(holdingBack(rule.id), rule, place, input, facts).some(
    ({ expiresAt }) => facts.replacement || facts.now < expiresAt,
  );
}

/** Whether a row for the requester lets it choose the digests that its revisions record, as a restore from backup must. */
export function mayChooseDigests(facts: Facts): boolean {
  return facts.rules.enforced.some(
    ({ rule }) =>
      rule.needsRegistry &&
      facts.policy.exceptions
        .inScope(holdingBack(rule.id), facts)
        .some(
          ({ row, matchers, expiresAt }) =>
            matchers.requester && facts.now < expiresAt && !(row.container ?? row.image ?? row.command),
        ),
  );
}
