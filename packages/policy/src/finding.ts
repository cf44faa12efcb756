import type { Edit, FieldPath } from '@gatehouse/kube';
import type { Fault } from '@gatehouse/rules';

export type Mode = 'off' | 'audit' | 'warn' | 'enforce';
export type Outcome = 'deny' | 'warn' | 'audit' | 'excepted' | 'defaulted' | 'unchecked';

/** The top-level workload, which is what an exception names. */
export interface Workload {
  kind: string;
  name: string;
}

export interface Finding {
  rule: string;
  outcome: Outcome;
  team: string;
  kind: string;
  namespace: string;
  name: string;
  container?: string;
  /** `field`, as text. */
  path: string;
  /** One sentence that names the field and what is wrong with it. */
  message: string;
  fix: string;
  /** From the object's root. The field itself may be absent. */
  field: FieldPath;
  /** The container's image, as written. */
  image?: string;
  /** The rule's mode for this object. */
  mode: Mode;
  /** For `defaulted`: what enforcement sets, from the object's root. Empty for a tag that was not looked up. */
  edits?: Edit[];
  /** The index in the policy's exceptions of the row that covers it. */
  exception?: number;
  /** A registry or cluster look-up failed, and `message` gives the cause. */
  lookupFailed?: boolean;
}

const SEVERITY: Record<Outcome, number> = { deny: 4, warn: 3, audit: 2, unchecked: 1, excepted: 0, defaulted: -1 };

export function severityOf(outcome: Outcome): number {
  return SEVERITY[outcome];
}

export function outcomeOf(mode: Mode, fault?: Fault): Outcome {
  if (fault?.unchecked) return 'unchecked';
  if (mode === 'enforce') return fault?.warnOnly ? 'warn' : 'deny';
  return mode === 'warn' ? 'warn' : 'audit';
}

/** One fault is reported once, but a finding never gives way to a milder one. */
export function dropSuperseded(findings: Finding[], superseded: ReadonlyMap<Finding, readonly string[]>): Finding[] {
  const outcomes = new Map(findings.map(({ rule, path, outcome }) => [`${rule} ${path}`, outcome]));
  return findings.filter((finding) => {
    // An excepted finding stays, as the evidence that its exception is in use.
    if (SEVERITY[finding.outcome] <= SEVERITY.excepted) return true;
    return !superseded.get(finding)?.some((rule) => {
      const other = outcomes.get(`${rule} ${finding.path}`);
      return rule !== finding.rule && other !== undefined && SEVERITY[other] >= SEVERITY[finding.outcome];
    });
  });
}
