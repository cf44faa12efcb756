import type { ZodType } from 'zod';
import type {
  Container,
  ContainerView,
  Edit,
  FieldPath,
  KubeObject,
  Labels,
  LimitRangeItem,
  PodView,
} from '@gatehouse/kube';

/** What a rule says about one field. Paths start at the container, pod or object that the check was given. */
export interface Fault {
  field: FieldPath;
  /** Continues a sentence that begins with the field: "is true". Never holds a secret value. */
  problem: string;
  /** An instruction: "remove it". */
  fix: string;
  /** The edits that mend it. Empty when they are known to exist but need a registry that is not in use. */
  default?: Edit[];
  /** The check needs a fact that is not available offline. */
  unchecked?: boolean;
  /** A look-up failed, so `problem` is its cause and not a verdict on the object. */
  lookupFailed?: boolean;
  /** Warn where the rule's mode would deny. */
  warnOnly?: boolean;
  /** Rules that may report the same field. Where one of them does, as severely, this fault is dropped. */
  supersededBy?: readonly string[];
}

export type Report = (fault: Fault) => void;

/** `withheld`: the policy does not let this image be looked up or pinned, for the given cause. */
export type Lookup<Value> =
  | { state: 'known'; value: Value }
  | { state: 'failed'; cause: string }
  | { state: 'withheld'; cause: string }
  | { state: 'offline' };

/** A public key in PEM, or a keyless identity. `trustedRoot` is the text of a trusted_root.json; without it, TUF. */
export type Signer = { key: string } | { issuer: string; subject: string; trustedRoot?: string };

export type SignatureVerdict = { signed: true } | { signed: false; reason: string };

export interface ImageFacts {
  needsSignature(container: Container): boolean;
  digest(container: Container): Lookup<string>;
  /** `signer` is one of the rule's compiled options, so its identity is stable and can key a cache. */
  signature(container: Container, signer: Signer): Lookup<SignatureVerdict>;
}

export interface RuleContext<Options = unknown> {
  options: Options;
  /** The object under review: the Pod itself, or the workload that holds the template. */
  object: KubeObject;
  /** `labels` is undefined when the namespace is not known, as in a `check` whose input lacks it. */
  namespace: { name: string; labels: Labels | undefined };
  /** A controller is making this object for a workload that was admitted before. */
  replacement: boolean;
  limitRanges: readonly LimitRangeItem[];
  teams: { label: string; allowed?: readonly string[] };
  /** The minor version of the Pod Security Standards in force; Infinity for `latest`. */
  podSecurityVersion: number;
  images: ImageFacts;
}

export interface ContainerContext<Options = unknown> extends RuleContext<Options> {
  pod: PodView;
  /** The container being checked, with its type and place. */
  view: ContainerView;
}

/** Each is a whole object if it has `kind`, a Pod if it has `spec` or `metadata`, and otherwise a container. */
export interface RuleExample {
  options?: Record<string, unknown>;
  fails: object;
  passes: object;
}

export interface Rule<Options = unknown> {
  id: string;
  summary: string;
  why: string;
  /** Shown by `gatehouse rules`. */
  example?: RuleExample;
  /** Says what the default does. A rule that reports defaults must have it, or the mutating webhook will not run it. */
  default?: string;
  /**
   * The kinds that `checkObject` gets, as `Kind` or `group/Kind`; `*` is every kind that the policy knows.
   * `checkPod` and `checkContainer` get every Pod and pod template. An option named `kinds` takes its place.
   */
  kinds?: readonly string[];
  /** Parses the rule's settings, less `mode`, once at load. It gets `{}` when there are none. */
  options?: ZodType<Options>;
  /** On unless switched off. Other rules are off until named, or until their Pod Security level is set. */
  defaultOn?: boolean;
  /** The Pod Security level that this rule is a control of. */
  level?: 'baseline' | 'restricted';
  checkObject?(object: KubeObject, report: Report, context: RuleContext<Options>): void;
  checkPod?(pod: PodView, report: Report, context: RuleContext<Options>): void;
  checkContainer?(container: Container, report: Report, context: ContainerContext<Options>): void;
}

/** Gives a rule's checks their types. */
export function defineRule<Options = unknown>(rule: Rule<Options>): Rule<Options> {
  return rule;
}
