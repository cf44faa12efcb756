import type { Edit, FieldPath } from '@gatehouse/rules';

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
