// What people are told of the exceptions that applied, or nearly did.
import type { Rule, RuleInput } from '@gatehouse/rules';
import type { Facts } from '../facts.ts';
import type { Finding } from '../finding.ts';
import type { Policy } from '../policy.ts';
import { ANY_KNOWN } from './exception-index.ts';
import type { Exception } from './exception.ts';
import { misfitOf, type Misfit, type Place } from './fit.ts';

const MAX_NAMED_RULES = 4;

export function describeExpiry({ row }: Exception): string {
  return `its exception expired on ${row.expires}`;
}

function describeMisfit({ row }: Exception, { why, container = '' }: Misfit): string {
  switch (why) {
    case 'no-labels':
      return 'an exception may cover it, but that depends on the labels of a Namespace that is not in the input';
    case 'other-container':
      return container
        ? `its exception is not for the container ${container}`
        : 'its exception is only for a container';
    case 'other-image':
      return `its exception is only for the image ${[row.image ?? row.images?.[container] ?? []].flat().join(' or ')}`;
    case 'borrowed-tag':
      return "its exception is for this tag, but the registry does not confirm that the digest is that tag's";
    case 'other-command':
      return 'its exception is for another command';
    case 'not-injected':
      return 'its exception is only for a container that a webhook added';
    case 'not-listed':
      return 'this is not among the findings that its exception lists';
    case 'worse':
      return 'this is more than its exception lists';
  }
}

/** A row that names no workload is in scope for many objects that it has nothing to do with. */
function isNear({ row }: Exception, { why }: Misfit, place: Place): boolean {
  if (row.name) return true;
  if (why === 'other-image')
    return place.container !== undefined && (row.container !== undefined || row.images !== undefined);
  return why !== 'other-container' && why !== 'not-listed';
}

/** Why the exception that came nearest to covering a fault does not. */
export function describeNearMiss(rule: Rule, place: Place, input: RuleInput, facts: Facts): string | undefined {
  const { exceptions } = facts.policy;
  const rows = new Set([rule.id, ANY_KNOWN].flatMap((key) => exceptions.inScope(key, facts, input.pod)));
  let note: string | undefined;
  for (const exception of rows) {
    const misfit = misfitOf(exception, rule, place, input, facts);
    if (!misfit)
      return facts.now < exception.expiresAt
        ? 'its exception covers only what already runs, and this counts as a release'
        : describeExpiry(exception);
    if (isNear(exception, misfit, place)) note ??= describeMisfit(exception, misfit);
  }
  return note;
}

/** One short warning of the known findings that an object has yet to fix, if it has any. */
export function describeKnown(findings: readonly Finding[], { exceptions }: Policy): string | undefined {
  const rowOf = ({ exception }: Finding): Exception['row'] => exceptions.all[exception!]!.row;
  const left = findings.filter(
    (finding) => finding.outcome === 'excepted' && rowOf(finding).covers === 'known' && rowOf(finding).expires,
  );
  if (left.length === 0) return undefined;
  const rules = [...new Set(left.map(({ rule }) => rule))];
  const named =
    rules.length > MAX_NAMED_RULES ? `${rules.slice(0, MAX_NAMED_RULES).join(', ')} and more` : rules.join(', ');
  const date = left.map((finding) => rowOf(finding).expires!).sort()[0];
  return `${left.length} known ${left.length === 1 ? 'finding' : 'findings'} to fix by ${date}: ${named}`;
}
