import {
  controllerOf,
  groupKind,
  nameOf,
  parseImage,
  valueAt,
  type ImageView,
  type KubeObject,
  type LimitRangeItem,
  type OwnerReference,
  type PodTemplate,
} from '@gatehouse/kube';
import type { Change, Facts, Policy, RuleSet, Workload } from '@gatehouse/policy';
import { PLACEHOLDER_IMAGE, type Lookup, type SignatureVerdict, type Signer } from '@gatehouse/rules';
import { ClusterReader } from './cluster-reader.ts';
import { digestsOfPod, digestsOfRevision, type ChosenDigests } from './digests.ts';
import { Lookups } from './lookups.ts';
import { OFFLINE, RegistryReader } from './registry-reader.ts';
import type { Request, Sources } from './request.ts';
import { isRestart, readOwner, REVISION_KINDS, revisionOfPod, rollbackTarget } from './revisions.ts';

const MAX_OWNERS = 8;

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
}

/** Answers the policy's questions about one object, from the cluster and the registries. */
export class GatheredFacts implements Facts {
  readonly policy: Policy;
  readonly rules: RuleSet;
  readonly namespace: Facts['namespace'];
  readonly limitRanges: readonly LimitRangeItem[];
  readonly requester: Facts['requester'];
  readonly replacement: boolean;
  readonly now = Date.now();
  /** Whether a tag's digest must come from its registry, since a cached one may be from before the tag moved. */
  freshDigests: boolean;
  private readonly sources: Sources;
  private readonly arrival: Arrival;
  private readonly lookups: Lookups;
  private readonly cluster: ClusterReader;
  private registry: RegistryReader | undefined;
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
    this.requester = arrival.request;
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

  workload(): Workload {
    const { object, namespace } = this.arrival;
    const { controllers } = this.policy;
    let top: Workload = { kind: object.kind, name: nameOf(object) };
    for (let { owner } = this.arrival, depth = 0; owner && depth < MAX_OWNERS; depth++) {
      top = owner;
      // Only an operator gives an owner to the other built-in kinds, and we may not read an operator's own kinds.
      const mayHaveOwner = owner.kind === 'ReplicaSet' || owner.kind === 'Job' || controllers.rows.length > 0;
      const stored =
        mayHaveOwner && /^(apps|batch|)\//.test(groupKind(owner))
          ? readOwner(this.cluster, namespace, owner)
          : undefined;
      owner = stored && controllers.storedOwner(stored);
    }
    return { kind: top.kind, name: top.name };
  }

  change(): Change {
    const { object, change, request } = this.arrival;
    if (change !== 'release' || !request?.oldObject || object.kind === 'Pod' || !this.templateOf(object)) return change;
    this.updateIsRestart ??= isRestart(this.templateOf(object), this.templateOf(request.oldObject));
    if (this.updateIsRestart) return 'restart';
    return this.rollbackTarget(request.oldObject) ? 'rollback' : 'release';
  }

  digest(image: ImageView): Lookup<string> {
    const { object } = this.arrival;
    const owner = object.kind === 'Pod' ? controllerOf(object) : undefined;
    if (!this.policy.controllers.mayPin(owner))
      return {
        state: 'skipped',
        cause: `a Pod of a ${owner!.kind} is pinned only when the policy's controllers entry says pin: true`,
      };
    if (image.written === PLACEHOLDER_IMAGE) return { state: 'skipped', cause: 'no injector has replaced it' };
    return this.resolve(image);
  }

  signature(image: ImageView, signer: Signer): Lookup<SignatureVerdict> {
    const reference = parseImage(image.written)!;
    const digest = reference.digest ? ({ state: 'known', value: reference.digest } as const) : this.resolve(image);
    return digest.state === 'known' ? this.registries().signature(reference, digest.value, signer) : digest;
  }

  private resolve(image: ImageView): Lookup<string> {
    if (!this.sources.images) return OFFLINE;
    const chosen = (this.chosen ??= this.chosenDigests())?.(image);
    return chosen
      ? { state: 'known', value: chosen }
      : this.registries().digest(parseImage(image.written)!, this.freshDigests);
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

  private registries(): RegistryReader {
    const { object, namespace, request } = this.arrival;
    return (this.registry ??= new RegistryReader(this.sources, this.lookups, this.cluster, {
      namespace,
      spec: this.templateOf(object)?.spec ?? {},
      hasAccountSecrets: request !== undefined && object.kind === 'Pod',
    }));
  }

  private templateOf(object: KubeObject): PodTemplate | undefined {
    const podField = this.policy.templatePaths.get(groupKind(object));
    return podField && (valueAt(object, podField) as PodTemplate | undefined);
  }
}
