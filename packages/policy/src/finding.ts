import { amountOf, type Edit, type FieldPath, type Quantity } from '@gatehouse/kube';
import type { Failure, Fault } from '@gatehouse/rules';

export type Mode = 'off' | 'audit' | 'warn' | 'enforce';
export type Outcome = 'deny' | 'warn' | 'audit' | 'excepted' | 'defaulted' | 'unchecked';

/** The top-level workload, which is what an exception names. */
export interface Workload {
  kind: string;
  name: string;
}

/** What makes two findings on one workload the same, however they are worded and wherever a list holds them. */
export interface Identity {
  rule: string;
  container?: string;
  /** This capability, this host path, this variable. Empty where the rule has one thing to say. */
  about: string;
  /** For a value past a bound: that value. */
  amount?: Quantity;
  /** The `about` of a worse finding, which covers this one too. */
  milderThan?: string;
  /** Tells apart the findings of a plugin that reports one field of several list items. It counts from 1. */
  occurrence?: number;
}

export interface Finding extends Identity {
  outcome: Outcome;
  team: string;
  kind: string;
  namespace: string;
  name: string;
  /** `field`, as text. */
  path: string;
  /** One sentence that names the field and what is wrong with it. It is for people, and no code reads it. */
  message: string;
  fix: string;
  /** From the object's root. The field itself may be absent. */
  field: FieldPath;
  /** The image of its container or volume, as the rule saw it. */
  image?: string;
  /** The rule's mode for this object. */
  mode: Mode;
  /** For `defaulted`: what enforcement sets, from the object's root. */
  edits?: Edit[];
  /** For `defaulted`: the tag was not looked up, so there are no edits, and admission may yet find that it is missing. */
  offline?: boolean;
  /** The index in the policy's exceptions of the row that covers it. */
  exception?: number;
  /** Its rule read the request. If it is also `unchecked`, that is because there was none. */
  onRequest?: boolean;
  /** Why a look-up in a registry failed. */
  failure?: Failure;
  /** Rules that say the same of this field. */
  supersededBy?: readonly string[];
  /** The findings that gave way to this one. An exception for this one would bring them back. */
  hides?: Finding[];
  /** For people: why an exception that nearly covers it does not. */
  note?: string;
  /** This and the next two are what it takes to write its exception, so admission leaves them out. */
  reachesNode?: boolean;
  /** Whether a webhook added its container. */
  injected?: boolean;
  /** For a finding on a Pod's own fields: the image of each container that was not injected. */
  podImages?: Record<string, string>;
}

/** A key that is equal for findings of one identity, whatever their amounts. */
export function identityOf({ rule, container = '', about, occurrence = 1 }: Identity): string {
  return `${rule}\0${container}\0${about}\0${occurrence}`;
}

/** Whether a finding is no worse than an earlier one of its identity. Having no amount means having no bound at all. */
export function isNoWorse({ amount }: Pick<Identity, 'amount'>, earlier: Pick<Identity, 'amount'>): boolean {
  return earlier.amount === undefined || (amount !== undefined && amountOf(amount) <= amountOf(earlier.amount));
}

const RANKS: Record<Outcome, number> = { deny: 4, warn: 3, audit: 2, unchecked: 1, excepted: 0, defaulted: -1 };

/** Higher for an outcome that asks more of the object's owner. */
export function rankOf(outcome: Outcome): number {
  return RANKS[outcome];
}

export function outcomeOf(mode: Mode, fault?: Fault): Outcome {
  if (fault?.unchecked) return 'unchecked';
  if (mode === 'enforce') return fault?.warnOnly ? 'warn' : 'deny';
  return mode === 'warn' ? 'warn' : 'audit';
}

/** One fault is reported once, but a finding never gives way to a milder one. */
export function dropSuperseded(findings: Finding[]): Finding[] {
  // An excepted finding stays, as the evidence that its exception is in use.
  const mayGo = ({ outcome, supersededBy }: Finding): boolean =>
    supersededBy !== undefined && RANKS[outcome] > RANKS.excepted;
  if (!findings.some(mayGo)) return findings;
  const byField = new Map(findings.map((finding) => [`${finding.rule} ${finding.path}`, finding]));
  return findings.filter((finding) => {
    const others = mayGo(finding) ? finding.supersededBy!.map((rule) => byField.get(`${rule} ${finding.path}`)) : [];
    const kept = others.find(
      (other) => other && other.rule !== finding.rule && RANKS[other.outcome] >= RANKS[finding.outcome],
    );
    if (kept) (kept.hides ??= []).push(finding);
    return !kept;
  });
}

/** What the finding of a rule that threw an error is about. */
export const FAILED = '(failed)';
