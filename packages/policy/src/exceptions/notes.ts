// What people are told of the exceptions that applied, or nearly did.
import type { Rule, RuleInput } from '@gatehouse/rules';
import type { Facts } from '../facts.ts';
import type { Finding } from '../finding.ts';
import type { Policy } from '../policy.ts';
import { compareSeverities, severityIn } from '../severity.ts';
import { ANY_KNOWN } from './exception-index.ts';
import type { Exception } from './exception.ts';
import { keyIn, matchesImage, misfitOf, type Misfit, type Place } from './fit.ts';

const MAX_NAMED_RULES = 4;

export function describeExpiry({ row }: Exception): string {
  return `its exception expired on ${row.expires}`;
}

function describeMisfit(exception: Exception, { why, container = '' }: Misfit, facts: Facts): string {
  const { row } = exception;
  switch (why) {
    case 'no-labels':
      return 'an exception may cover it, but that depends on the labels of a Namespace that is not in the input';
    case 'other-container':
      return container
        ? `its exception is not for the container ${container}`
        : 'its exception is only for a container';
    case 'other-image':
      return `its exception is only for the image ${[row.image ?? row.images?.[keyIn(exception, container, facts)] ?? []].flat().join(' or ')}`;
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

interface NearMiss {
  exception: Exception;
  misfit: Misfit;
  /** How much the row has in common with the fault's container. The rule plays no part, so that one row speaks for it. */
  shared: number;
}

/** A container's name and its image together say more than the workload's name, and either of them alone says less. */
const WEIGHTS = { workload: 3, container: 2, image: 2 };

/** Undefined for a row that has nothing to do with the fault. One with no name is in scope for many such. */
function nearMissOf(exception: Exception, misfit: Misfit, place: Place, facts: Facts): NearMiss | undefined {
  const { row, matchers } = exception;
  const ofWorkload = (row.name ?? matchers.requester) ? WEIGHTS.workload : 0;
  const isForOthers = misfit.why === 'other-container' || misfit.why === 'other-image';
  if (!place.container)
    return ofWorkload || !(isForOthers || row.injected) ? { exception, misfit, shared: ofWorkload } : undefined;

  const { name = '', image } = place.container.container;
  const key = keyIn(exception, name, facts);
  const hasContainer =
    matchers.container?.(name) ?? (Object.hasOwn(row.findings ?? {}, key) || matchers.images.has(key));
  const hasImage = matchesImage(matchers.image ? [matchers.image] : [...matchers.images.values()].flat(), image, facts);
  const shared = ofWorkload + (hasContainer ? WEIGHTS.container : 0) + (hasImage ? WEIGHTS.image : 0);
  if (shared === 0) return undefined;
  // Whether the row lists this finding for some other container makes no difference to this one.
  const isUnlisted = row.findings && (misfit.why === 'not-listed' || misfit.why === 'other-container');
  const why = isUnlisted ? (hasContainer ? 'not-listed' : 'other-container') : misfit.why;
  return { exception, misfit: { why, container: name }, shared };
}

/** A workload may have two rows, of which the one that lists the finding has more to say. */
function isNearer(a: NearMiss, b: NearMiss): boolean {
  const lists = ({ misfit: { why } }: NearMiss): boolean => why !== 'not-listed' && why !== 'other-container';
  return a.shared === b.shared ? lists(a) && !lists(b) : a.shared > b.shared;
}

/** Why the exception that came nearest to covering a fault does not. */
export function describeNearMiss(rule: Rule, place: Place, input: RuleInput, facts: Facts): string | undefined {
  const { exceptions } = facts.policy;
  const rows = new Set([rule.id, ANY_KNOWN].flatMap((key) => exceptions.inScope(key, facts, input.pod)));
  let nearest: NearMiss | undefined;
  for (const exception of rows) {
    const misfit = misfitOf(exception, rule, place, input, facts);
    if (!misfit)
      return facts.now < exception.expiresAt
        ? 'its exception covers only what already runs, and this counts as a release'
        : describeExpiry(exception);
    const miss = nearMissOf(exception, misfit, place, facts);
    if (miss && (!nearest || isNearer(miss, nearest))) nearest = miss;
  }
  return nearest && describeMisfit(nearest.exception, nearest.misfit, facts);
}

/** One short warning of the known findings that an object has yet to fix, if it has any. */
export function describeKnown(findings: readonly Finding[], policy: Policy): string | undefined {
  const rowOf = ({ exception }: Finding): Exception['row'] => policy.exceptions.all[exception!]!.row;
  const left = findings.filter(
    (finding) => finding.outcome === 'excepted' && rowOf(finding).covers === 'known' && rowOf(finding).expires,
  );
  if (left.length === 0) return undefined;
  const rules = [...new Set(left.map(({ rule }) => rule))].sort((a, b) =>
    compareSeverities(severityIn(policy, a), severityIn(policy, b)),
  );
  const named =
    rules.length > MAX_NAMED_RULES ? `${rules.slice(0, MAX_NAMED_RULES).join(', ')} and more` : rules.join(', ');
  const date = left.map((finding) => rowOf(finding).expires!).sort()[0];
  return `${left.length} known ${left.length === 1 ? 'finding' : 'findings'} to fix by ${date}: ${named}`;
}
