import type { ImageView, Labels, LimitRangeItem, PodSpec } from '@gatehouse/kube';
import type { Lookup, ObjectsOfKind, RuleRequest, SignatureVerdict, Signer } from '@gatehouse/rules';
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
  /** False in `check`, `audit` and `plan`, which also want the facts that could not change a verdict. */
  readonly atAdmission: boolean;
  /** Undefined where nobody is asking, and nobody is supposed to be. */
  readonly request: RuleRequest | undefined;
  /** True in `audit` and `plan`, for an object that is in the cluster already. */
  readonly stored: boolean;
  /** A controller is making the object, for a workload that was admitted before. */
  readonly replacement: boolean;
  readonly now: number;
  /** The top-level workload. For a Job that someone starts from a CronJob, also that CronJob. */
  workloads(): readonly Workload[];
  change(): Change;
  /** Whether a webhook added this container to the Pod. */
  isInjected(container: string): boolean;
  /** The image that a container had, where the operator that owns the Pod is updating it. */
  imageReplacedByOwner(container: string): string | undefined;
  /** Whether the object had this image, written just so, before the update. */
  hadImage(image: ImageView): boolean;
  /** For `name:tag@digest` in a release: whether the digest is that tag's. What runs already is taken to be right. */
  ownsTag(image: ImageView, spec?: PodSpec): boolean;
  whyUnchangeable(): string | undefined;
  /** The objects of a `group/Kind` in the policy's `reads`. */
  objectsOf(kind: string): ObjectsOfKind;
  /** `spec` is the Pod's with its defaults so far, since one of them may have added a pull secret. */
  digest(image: ImageView, spec: PodSpec): Lookup<string>;
  signature(image: ImageView, spec: PodSpec, signer: Signer): Lookup<SignatureVerdict>;
}
