import { identityOf, type Finding } from '@gatehouse/policy';
import { keyOf, type Survey } from '../survey.ts';
import type { StepPolicy } from './step-policy.ts';

/**
 * A plan judges manifests with the cluster's Namespaces and LimitRanges, and `check` with those in the files. `alone` is
 * a survey of the files alone. What only that denies gets no row, since the next plan of the cluster would drop it again.
 */
export function deniedOnlyInCheck({ denied }: Pick<StepPolicy, 'denied'>, alone: Survey): Finding[] {
  const idOf = (finding: Finding): string => `${keyOf(finding)} ${identityOf(finding)}`;
  const named = new Set(denied.map(idOf));
  return alone.findings.filter((finding) => finding.outcome === 'deny' && !named.has(idOf(finding)));
}
