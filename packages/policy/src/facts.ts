import type { ImageView, Labels, LimitRangeItem } from '@gatehouse/kube';
import type { Lookup, SignatureVerdict, Signer } from '@gatehouse/rules';
import type { Workload } from './finding.ts';
import type { Policy } from './policy.ts';
import type { RuleSet } from './rule-sets.ts';

/** What a request does to a workload, which decides the exceptions that cover it. */
export type Change = 'release' | 'restart' | 'rollback' | 'replacement';

/** A fact about the cluster could not be read. It ends the pass, since any verdict without the fact would be a guess. */
export class FactError extends Error {
  readonly code = 'fact-unavailable';
}

/**
 * What the passes need to know beyond the object. The methods may cost a look-up, so they are called only at need, and
 * those that read the cluster may throw a FactError.
 */
export interface Facts {
  readonly policy: Policy;
  /** The rules in force in the namespace. */
  readonly rules: RuleSet;
  readonly namespace: { name: string; labels: Labels | undefined };
  readonly limitRanges: readonly LimitRangeItem[];
  /** Undefined in `check`, `audit` and `plan`, where nobody is asking. */
  readonly requester: { user: string; groups: readonly string[] } | undefined;
  /** A controller is making the object, for a workload that was admitted before. */
  readonly replacement: boolean;
  readonly now: number;
  workload(): Workload;
  change(): Change;
  digest(image: ImageView): Lookup<string>;
  signature(image: ImageView, signer: Signer): Lookup<SignatureVerdict>;
}
