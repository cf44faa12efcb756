import { severityOf, type Severity } from '@gatehouse/rules';
import type { Policy } from './policy.ts';

const SEVERITIES: readonly Severity[] = ['critical', 'high', 'medium', 'low'];

/** Sorts the most severe first. */
export function compareSeverities(a: Severity, b: Severity): number {
  return SEVERITIES.indexOf(a) - SEVERITIES.indexOf(b);
}

/** A finding of the gate itself, such as an object that is too large to judge, has no rule. It stops any deploy. */
export function severityIn({ rules }: Policy, id: string): Severity {
  const rule = rules.find((each) => each.id === id);
  return rule ? severityOf(rule) : 'high';
}
