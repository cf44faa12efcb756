import type { Container } from '@gatehouse/kube';
import type { PlacedFault, RuleInput } from '@gatehouse/rules';
import type { Exception } from './exceptions.ts';
import type { Facts } from './facts.ts';

type Place = Pick<PlacedFault, 'container' | 'image'>;

export interface Coverage {
  exception: Exception;
  /** An expired exception lets only a replacement Pod through, with a warning. */
  expired: boolean;
}

/** The containers that a row must fit. An image volume stands for itself, and the Pod's own fields for all containers. */
function containersAt({ container, image }: Place, { pod }: RuleInput): Container[] {
  if (container) return [container.container];
  return image ? [{ name: '', image: image.written }] : (pod?.containers.map((view) => view.container) ?? []);
}

function rowsFor(rule: string, place: Place, input: RuleInput, facts: Facts): Exception[] {
  return facts.policy.exceptions.matching(
    rule,
    facts.namespace.name,
    () => containersAt(place, input),
    () => facts.workload(),
  );
}

/** The row that covers a finding: one that covers all before one that covers running, and an expired one last. */
export function findCoverage(rule: string, place: Place, input: RuleInput, facts: Facts): Coverage | undefined {
  const rows = rowsFor(rule, place, input, facts);
  if (rows.length === 0) return undefined;
  const current = rows.filter(({ expiresAt }) => facts.now < expiresAt);
  const coversAll = ({ row }: Exception): boolean => row.covers === 'all';
  const exception =
    current.find(coversAll) ?? (current.length > 0 && facts.change() !== 'release' ? current[0] : undefined);
  if (exception) return { exception, expired: false };
  return facts.replacement ? { exception: rows.find(coversAll) ?? rows[0]!, expired: true } : undefined;
}

/** A default could break a workload that has always run without it, so an expired row still holds it back. */
export function holdsBackDefault(rule: string, place: Place, input: RuleInput, facts: Facts): boolean {
  return rowsFor(rule, place, input, facts).some(
    ({ row, expiresAt }) => row.covers === 'all' && (facts.replacement || facts.now < expiresAt),
  );
}
