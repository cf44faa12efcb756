import type { ZodType } from 'zod';
import type {
  Container,
  ContainerView,
  Edit,
  FieldPath,
  ImageReference,
  ImageView,
  KubeObject,
  LabelSelector,
  Mirrors,
  PodView,
  Quantity,
} from '@gatehouse/kube';
import type { ContainerContext, ImageContext, RuleContext, RuleRequest } from './context.ts';
import type { Failure } from './image-facts.ts';

export type * from './context.ts';

/**
 * What a rule says about one field. The policy makes it a finding, by giving it an outcome. Paths start at the container
 * in `checkContainer`, at the Pod in `checkPod` and `checkImage`, and at the object in `checkObject`.
 */
export interface Fault {
  field: FieldPath;
  /** Continues a sentence that begins with the field: "is true". Never holds a secret value. */
  problem: string;
  /** An instruction: "remove it". */
  fix: string;
  /**
   * What tells it from the rule's other faults in the same container, such as a capability's name. With the rule and
   * the container it is the finding's identity, so it holds no list index, no wording and no secret value.
   */
  about?: string;
  /** For a value past a bound: that value. A smaller one is then the same finding, and a larger one a new finding. */
  amount?: Quantity;
  /** The `about` of a worse fault of this rule. Going from that fault to this one is not a new finding. */
  milderThan?: string;
  /** The container that it concerns, where the field is outside that container. */
  container?: ContainerView;
  /** The edits that fix it. One whose value is undefined removes its field. */
  default?: Edit[];
  /** Admission would fix it with a default, but the edits need a registry and none is being asked. */
  defaultedOnline?: boolean;
  /** The check needs a fact that is not available offline. */
  unchecked?: boolean;
  /** A look-up failed, so this is not a verdict on the object. */
  failure?: Failure;
  /** Warn where the rule's mode would deny. */
  warnOnly?: boolean;
  /** Rules that may report the same field. Where one of them does, as severely, this fault is dropped. */
  supersededBy?: readonly string[];
}

export type Report = (fault: Fault) => void;

/** Each is a whole object if it has `kind`, a Pod if it has `spec` or `metadata`, and otherwise a container. */
export interface RuleExample {
  options?: Record<string, unknown>;
  /** For both halves: the request, the namespace's name, and the other objects in the cluster. */
  given?: { request?: Partial<RuleRequest>; namespace?: string; objects?: KubeObject[] };
  fails: object;
  passes: object;
  /** What the half that passes is given in its place, for a rule in which that makes the difference. */
  passesGiven?: RuleExample['given'];
}

/** In each item of the option `list`, the key `path` names a file, whose text the rule gets under the key `text`. */
export interface FileOption {
  list: string;
  path: string;
  text: string;
}

/** What the policy and the engine need to know of a rule, so that they never have to name one. */
export interface RuleTraits<Options> {
  /** On unless switched off. Other rules are off until named, or until their Pod Security level is set. */
  defaultOn?: boolean;
  /** Its mode unless the policy gives it one, in place of the top mode. */
  defaultMode?: 'audit' | 'warn' | 'enforce';
  /** Its `checkObject` also gets a Pod that gains a debug container. Faults in the other containers are then dropped. */
  checksDebugRequests?: boolean;
  /** It reads a workload's size, so it is also sent an update that only scales. */
  checksScaling?: boolean;
  /** The Pod Security level that this rule is a control of. */
  level?: 'baseline' | 'restricted';
  /** It asks a registry, and its default pins an image. It is left out of updates that change no image. */
  needsRegistry?: boolean;
  /** Its default is also off where this other rule's is. */
  defaultFollows?: string;
  /** A fault with no `about` is told from others by its field. This is set for every plugin's rule. */
  identifiedByField?: boolean;
  /** It is run for its `operations` alone, and not for CREATE or UPDATE. `*` in its `kinds` is then every kind there is. */
  skipsWrites?: boolean;
  /** For a rule with CONNECT: the only subresources of a Pod that it needs. `skipsWrites` does not keep these from it. */
  subResources?: readonly string[];
  /** The registries that its default moves to a mirror. Image patterns then match an image by its original name too. */
  mirrors?(options: Options): Mirrors;
  /** Members of these groups never get a finding, so their requests need not be sent. */
  exemptGroups?(options: Options): readonly string[];
  files?: readonly FileOption[];
  /** True when these options leave it nothing to check, so that it counts as off. */
  isIdle?(options: Options): boolean;
  /** Where it is enforced, no rule may ask a registry about this image. */
  forbidsLookup?(image: ImageReference, options: Options): boolean;
  /** Where it is enforced, this image must not run by its tag, even in an outage. */
  requiresDigest?(image: ImageReference, options: Options): boolean;
}

export type Severity = 'critical' | 'high' | 'medium' | 'low';

export interface Rule<Options = unknown> extends RuleTraits<Options> {
  id: string;
  summary: string;
  why: string;
  /** How much harm a finding can do. Reports show it, and it changes no verdict. Unless set: `medium`. */
  severity?: Severity;
  /** Shown by `gatehouse rules`. */
  example?: RuleExample;
  /** Says what the default does. A rule that reports defaults must have it, or the mutating webhook will not run it. */
  default?: string;
  /**
   * The kinds that `checkObject` gets, as `Kind` or `group/Kind`; `*` is the workloads and the policy's other usual kinds.
   * The other checks get every Pod and pod template. An option named `kinds` takes its place.
   */
  kinds?: readonly string[];
  /** What `checkObject` gets beside CREATE and UPDATE. CONNECT is an exec, an attach or a port-forward to a Pod. */
  operations?: readonly ('DELETE' | 'CONNECT')[];
  /** Only deletions of objects with these labels reach it, so the others still work while Gatehouse is down. */
  deleteSelector?: LabelSelector;
  /** For each `group/Kind` that it asks `context.cluster` about: the fields that it needs, such as `spec.rules.host`. */
  reads?: Readonly<Record<string, readonly string[]>>;
  /** Parses the rule's settings, less `mode`, once at load. It gets `{}` when there are none. */
  options?: ZodType<Options>;
  checkObject?(object: KubeObject, report: Report, context: RuleContext<Options>): void;
  checkPod?(pod: PodView, report: Report, context: RuleContext<Options>): void;
  checkContainer?(container: Container, report: Report, context: ContainerContext<Options>): void;
  /** Gets the image of each container, and of each image volume. */
  checkImage?(image: ImageView, report: Report, context: ImageContext<Options>): void;
}

export const CHECKS = ['checkObject', 'checkPod', 'checkContainer', 'checkImage'] as const;

export function checksPods(rule: Rule): boolean {
  return CHECKS.some((check) => check !== 'checkObject' && rule[check] !== undefined);
}

export function severityOf({ severity = 'medium' }: Rule): Severity {
  return severity;
}

/** Gives a rule's checks their types. */
export function defineRule<Options = unknown>(rule: Rule<Options>): Rule<Options> {
  return rule;
}
