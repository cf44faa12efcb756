import type { Exception, Policy } from '@gatehouse/policy';
import { groupBy } from '@gatehouse/kube';
import { keyOf, type Survey, type SurveyFinding } from './survey.ts';

const NEAR_EXPIRY_MS = 14 * 86_400_000;

export interface ExceptionUse {
  /** Its place in the policy's exceptions, from 0. */
  index: number;
  target: string;
  rules: string[];
  owner: string | undefined;
  expires: string | undefined;
  objects: number;
  findings: number;
  status: ('unused' | 'expired' | 'near expiry' | 'too wide')[];
  /** How it could be narrowed with no change to what it covers today. */
  narrowing: string[];
}

function narrowingOf({ row, rules }: Exception, covered: readonly SurveyFinding[]): string[] {
  const advice = rules
    .filter((rule) => rule !== '*' && !covered.some((finding) => finding.rule === rule))
    .map((rule) => `drop ${rule}`);
  // A sidecar's row is meant for every workload.
  for (const field of row.name ? (['namespace', 'name'] as const) : []) {
    const values = new Set(covered.map((finding) => finding[field]));
    if (row[field]?.includes('*') && values.size === 1 && covered[0]![field])
      advice.push(`set ${field} to ${covered[0]![field]}`);
  }
  return advice;
}

export function inventoryOf(policy: Policy, survey: Survey, now: number): ExceptionUse[] {
  const byException = groupBy(survey.findings, ({ exception }) => exception);
  return policy.exceptions.all.map((exception) => {
    const { index, row, rules, target, expiresAt } = exception;
    const covered = byException.get(index) ?? [];
    const narrowing = covered.length > 0 ? narrowingOf(exception, covered) : [];
    const status: ExceptionUse['status'] = [];
    if (now >= expiresAt) status.push('expired');
    else if (covered.length === 0) status.push('unused');
    if (now < expiresAt && expiresAt - now <= NEAR_EXPIRY_MS) status.push('near expiry');
    if (narrowing.length > 0) status.push('too wide');
    const { owner, expires } = row;
    return {
      index,
      target,
      rules,
      owner,
      expires,
      objects: new Set(covered.map(keyOf)).size,
      findings: covered.length,
      status,
      narrowing,
    };
  });
}
