import type { Exception } from './exceptions.ts';
import type { Facts } from './subject.ts';

export interface Coverage {
  exception: Exception;
  /** It has expired, and lets only a replacement Pod through, with a warning. */
  lapsed: boolean;
}

/** The row that covers a finding in this request: one that covers all before one that covers running, a lapsed one last. */
export function chooseException(matching: readonly Exception[], facts: Facts): Coverage | undefined {
  if (matching.length === 0) return undefined;
  const now = facts.now();
  const current = matching.filter(({ expiresAt }) => now < expiresAt);
  const coversAll = ({ row }: Exception): boolean => row.covers === 'all';
  const exception =
    current.find(coversAll) ?? (current.length > 0 && facts.change() !== 'release' ? current[0] : undefined);
  if (exception) return { exception, lapsed: false };
  return facts.replacement ? { exception: matching.find(coversAll) ?? matching[0]!, lapsed: true } : undefined;
}

/** A default could break a workload that has always run without it, so a lapsed row still holds it back. */
export function suppressesDefault(matching: readonly Exception[], facts: Facts): boolean {
  return matching.some(({ row, expiresAt }) => row.covers === 'all' && (facts.replacement || facts.now() < expiresAt));
}
