import {
  controllerOf,
  groupKind,
  imagesOf,
  nameOf,
  ObjectIndex,
  parseImage,
  valueAt,
  viewPod,
  type ImageView,
  type KubeObject,
  type LimitRangeItem,
  type OwnerReference,
  type PodSpec,
  type PodTemplate,
} from '@gatehouse/kube';
import type { Change, Facts, Policy, Requester, RuleSet, Workload } from '@gatehouse/policy';
import {
  PLACEHOLDER_IMAGE,
  type Lookup,
  type ObjectsOfKind,
  type SignatureVerdict,
  type Signer,
} from '@gatehouse/rules';
import { ClusterReader } from './cluster-reader.ts';
import { digestsOfPod, digestsOfRevision, type ChosenDigests } from './digests.ts';
import { isInjectedInto } from './injected.ts';
import { Lookups } from './lookups.ts';
import { cronJobOfCopy, topWorkload } from './owners.ts';
import { OFFLINE, RegistryReader } from './registry-reader.ts';
import type { Request, Sources } from './request.ts';
import { isRestart, REVISION_KINDS, revisionOfPod, rollbackTarget } from './revisions.ts';

function imageOfContainer(pod: KubeObject, name: string): string | undefined {
  return viewPod(pod, false).containers.find(({ container }) => container.name === name)?.container.image;
}

/** An object, and how it comes to be there. */
export interface Arrival {
  object: KubeObject;
  namespace: string;
  /** Its controlling owner, if that can be trusted. */
  owner: OwnerReference | undefined;
  /** An update that arrives as a release may yet prove to be a restart or a rollback. */
  change: Change;
  /** There is none in `check`, `audit` and `plan`. */
  request: Request | undefined;
  /** Who is supposed to create the object, where there is no request. */
  requester?: Requester;
}

/** Answers the policy's questions about one object, from the cluster and the registries. */
export class GatheredFacts implements Facts {
  readonly policy: Policy;
  readonly rules: RuleSet;
  readonly namespace: Facts['namespace'];
  readonly limitRanges: readonly LimitRangeItem[];
  readonly atAdmission: boolean;
  readonly request: Facts['request'];
  readonly stored: boolean;
  readonly replacement: boolean;
  readonly now = Date.now();
  /** Whether a tag's digest must come from its registry, since a cached one may be from before the tag moved. */
  freshDigests: boolean;
  private readonly sources: Sources;
  private readonly arrival: Arrival;
  private readonly lookups: Lookups;
  private readonly cluster: ClusterReader;
  private found: Workload[] | undefined;
  private chosen: ChosenDigests | undefined;
  private updateIsRestart: boolean | undefined;

  /** Reads the namespace, which decides the rules in force. Everything else is read when a pass asks for it. */
  static async gather(policy: Policy, sources: Sources, arrival: Arrival): Promise<GatheredFacts> {
    const { namespace: name, request } = arrival;
    const lookups = new Lookups(request?.deadline ?? Infinity);
    const reader = new ClusterReader(sources.cluster, lookups);
    const labels =
      name === ''
        ? {}
        : await lookups.settle(() => reader.read('the namespace', (cluster) => cluster.namespaceLabels(name)));
    // At admission nothing may stay unchecked, and a namespace that does not exist has no labels.
    return new GatheredFacts(policy, sources, arrival, { name, labels: labels ?? (request && {}) }, lookups, reader);
  }

  private constructor(
    policy: Policy,
    sources: Sources,
    arrival: Arrival,
    namespace: Facts['namespace'],
    lookups: Lookups,
    cluster: ClusterReader,
  ) {
    this.policy = policy;
    this.sources = sources;
    this.arrival = arrival;
    this.namespace = namespace;
    this.lookups = lookups;
    this.cluster = cluster;
    this.rules = policy.rulesFor(namespace.name, namespace.labels);
    this.limitRanges = sources.cluster.limitRanges(namespace.name);
    this.atAdmission = arrival.request !== undefined;
    this.request =
      arrival.request ??
      (arrival.requester && { ...arrival.requester, operation: 'CREATE', subResource: '', oldObject: undefined });
    this.stored = !this.atAdmission && arrival.change !== 'release';
    this.replacement = arrival.change === 'replacement';
    // A template's signature must be checked on the digest that its new revision is about to record.
    this.freshDigests =
      arrival.request !== undefined &&
      arrival.object.kind !== 'Pod' &&
      [...this.rules.byId.values()].some(({ rule }) => 'requiresDigest' in rule);
  }

  /** Runs a pass, and runs it again for as long as it asks for facts that are not at hand. */
  settle<Result>(pass: () => Result): Promise<Result> {
    return this.lookups.settle(() => {
      this.cluster.waiting = false;
      return pass();
    });
  }

  workloads(): readonly Workload[] {
    if (this.found) return this.found;
    const { object, namespace, owner } = this.arrival;
    const cronJob = this.startedFrom();
    const workloads = [owner, ...(cronJob ? [cronJob] : [])].map((first) =>
      topWorkload(this.cluster, this.policy.controllers, namespace, object, first),
    );
    if (!this.cluster.waiting) this.found = workloads;
    return workloads;
  }

  isInjected(container: string): boolean {
    const { object, change, request } = this.arrival;
    // A manifest has yet to meet any webhook, whatever its managedFields say.
    if (object.kind !== 'Pod' || (!request && change === 'release')) return false;
    if (!request?.oldObject) return isInjectedInto(object, container);
    // An update can rewrite managedFields, so it earns nothing for a container that it adds or gives a new image.
    const before = imageOfContainer(request.oldObject, container);
    return before === imageOfContainer(object, container) && isInjectedInto(request.oldObject, container);
  }

  imageBeforeUpdate(container: string, requester: 'by-owner' | 'by-anyone'): string | undefined {
    const { object, owner, request } = this.arrival;
    const counts = object.kind === 'Pod' && request?.oldObject && (owner !== undefined || requester === 'by-anyone');
    return counts ? imageOfContainer(request.oldObject!, container) : undefined;
  }

  ownsTag(image: ImageView, spec?: PodSpec): boolean {
    const { change, request } = this.arrival;
    // What was admitted before stays good after its tag has moved on.
    const old = request?.oldObject && this.templateOf(request.oldObject);
    if (change !== 'release' || (old && imagesOf(viewPod(old, false)).some(({ written }) => written === image.written)))
      return true;
    const [tagged, digest] = image.written.split('@');
    const answer = this.resolve({ ...image, written: tagged! }, spec);
    const agrees = (found: Lookup<string>): boolean =>
      found.state === 'known' ? found.value === digest : found.state === 'offline';
    // The tag may have moved a moment ago, so a cached answer is no reason to refuse.
    return agrees(answer) || agrees(this.registries(spec).digest(parseImage(tagged!)!, true));
  }

  change(): Change {
    const { object, change, request } = this.arrival;
    if (this.startedFrom()) return 'restart';
    if (change !== 'release' || !request?.oldObject || object.kind === 'Pod' || !this.templateOf(object)) return change;
    this.updateIsRestart ??= isRestart(this.templateOf(object), this.templateOf(request.oldObject));
    if (this.updateIsRestart) return 'restart';
    return this.rollbackTarget(request.oldObject) ? 'rollback' : 'release';
  }

  objectsOf(kind: string): ObjectsOfKind {
    return (
      this.cluster.read(`the objects of the kind ${kind}`, (cluster) => cluster.objectsOf(kind)) ?? new ObjectIndex([])
    );
  }

  whyUnchangeable(): string | undefined {
    const { object } = this.arrival;
    const owner = object.kind === 'Pod' ? controllerOf(object) : undefined;
    return this.policy.controllers.mayPin(owner)
      ? undefined
      : `the images of a Pod of a ${owner!.kind} are changed only when the policy's controllers entry says pin: true`;
  }

  digest(image: ImageView, spec: PodSpec): Lookup<string> {
    const cause =
      this.whyUnchangeable() ?? (image.written === PLACEHOLDER_IMAGE ? 'no injector has replaced it' : undefined);
    return cause ? { state: 'skipped', cause } : this.resolve(image, spec);
  }

  signature(image: ImageView, spec: PodSpec, signer: Signer): Lookup<SignatureVerdict> {
    const reference = parseImage(image.written)!;
    const digest = reference.digest
      ? ({ state: 'known', value: reference.digest } as const)
      : this.resolve(image, spec);
    return digest.state === 'known' ? this.registries(spec).signature(reference, digest.value, signer) : digest;
  }

  private startedFrom(): OwnerReference | undefined {
    const { object, namespace, owner, request } = this.arrival;
    return request && !request.oldObject && !owner ? cronJobOfCopy(this.cluster, namespace, object) : undefined;
  }

  private resolve(image: ImageView, spec: PodSpec | undefined): Lookup<string> {
    if (!this.sources.images) return OFFLINE;
    const chosen = (this.chosen ??= this.chosenDigests())?.(image);
    return chosen
      ? { state: 'known', value: chosen }
      : this.registries(spec).digest(parseImage(image.written)!, this.freshDigests);
  }

  /** The digests that are settled already: by the Pod's revision, by the object before this update, or by a rollback. */
  private chosenDigests(): ChosenDigests | undefined {
    const { object, namespace, owner, request } = this.arrival;
    const old = request?.oldObject;
    let revision: KubeObject | undefined;
    if (object.kind !== 'Pod') revision = old && (REVISION_KINDS.has(groupKind(old)) ? old : this.rollbackTarget(old));
    else if (old) return digestsOfPod(old);
    else revision = owner && revisionOfPod(this.cluster, namespace, object, owner);
    return revision && digestsOfRevision(revision);
  }

  private rollbackTarget(old: KubeObject): KubeObject | undefined {
    const { object, namespace } = this.arrival;
    return this.cluster.read(`the revisions of the ${object.kind} ${nameOf(object)}`, (cluster) =>
      rollbackTarget(cluster, namespace, old, this.templateOf(object), this.policy.controllers),
    );
  }

  private registries(defaulted: PodSpec | undefined): RegistryReader {
    const { object, namespace, request } = this.arrival;
    return new RegistryReader(this.sources, this.lookups, this.cluster, {
      namespace,
      spec: this.templateOf(object)?.spec ?? {},
      defaulted,
      hasAccountSecrets: request !== undefined && object.kind === 'Pod',
    });
  }

  private templateOf(object: KubeObject): PodTemplate | undefined {
    const podField = this.policy.templatePaths.get(groupKind(object));
    return podField && (valueAt(object, podField) as PodTemplate | undefined);
  }
}
