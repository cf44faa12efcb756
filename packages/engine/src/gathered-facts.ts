import {
  controllerOf,
  isPod,
  ObjectIndex,
  parseImage,
  type ImageView,
  type Labels,
  type LimitRangeItem,
  type PodSpec,
} from '@gatehouse/kube';
import type { Change, Facts, Policy, RuleSet, Workload } from '@gatehouse/policy';
import {
  PLACEHOLDER_IMAGE,
  type Lookup,
  type ObjectsOfKind,
  type SignatureVerdict,
  type Signer,
} from '@gatehouse/rules';
import { templateOf, type Arrival } from './arrival.ts';
import { ClusterReader } from './cluster-reader.ts';
import { Lineage } from './lineage.ts';
import { Lookups } from './lookups.ts';
import { OFFLINE, RegistryReader } from './registry-reader.ts';
import type { Sources } from './request.ts';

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
  freshDigests = false;
  private readonly sources: Sources;
  private readonly arrival: Arrival;
  private readonly lookups: Lookups;
  private readonly cluster: ClusterReader;
  private knownLineage: Lineage | undefined;

  /** Reads the namespace, which decides the rules in force. Everything else is read when a pass asks for it. */
  static async gather(policy: Policy, sources: Sources, arrival: Arrival): Promise<GatheredFacts> {
    const { namespace: name, request } = arrival;
    const lookups = new Lookups(request?.deadline ?? Infinity);
    const reader = new ClusterReader(sources.cluster, lookups);
    const read = (): Labels | undefined => reader.read('the namespace', (cluster) => cluster.namespaceLabels(name));
    let labels = name === '' ? {} : read();
    if (reader.waiting) labels = await lookups.settle(read);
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
  }

  /** Runs a pass, and runs it again for as long as it asks for facts that are not at hand. */
  settle<Result>(pass: () => Result): Promise<Result> {
    return this.lookups.settle(() => {
      this.cluster.waiting = false;
      this.knownLineage = undefined;
      return pass();
    });
  }

  workloads(): readonly Workload[] {
    return this.lineage.workloads();
  }

  change(): Change {
    return this.lineage.change();
  }

  isInjected(container: string): boolean {
    return this.lineage.isInjected(container);
  }

  imageReplacedByOwner(container: string): string | undefined {
    return this.lineage.imageReplacedByOwner(container);
  }

  hadImage(image: ImageView): boolean {
    return this.lineage.hadImage(image);
  }

  ownsTag(image: ImageView, spec?: PodSpec): boolean {
    if (this.change() !== 'release') return true;
    const [tagged, digest] = image.written.split('@');
    const answer = this.resolve({ ...image, written: tagged! }, spec);
    const agrees = (found: Lookup<string>): boolean =>
      found.state === 'known' ? found.value === digest : found.state === 'offline';
    // The tag may have moved a moment ago, so a cached answer is no reason to refuse.
    return agrees(answer) || agrees(this.registries(spec).digest(parseImage(tagged!)!, true));
  }

  objectsOf(kind: string): ObjectsOfKind {
    return (
      this.cluster.read(`the objects of the kind ${kind}`, (cluster) => cluster.objectsOf(kind)) ?? new ObjectIndex([])
    );
  }

  whyUnchangeable(): string | undefined {
    const { object } = this.arrival;
    const owner = isPod(object) ? controllerOf(object) : undefined;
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

  private get lineage(): Lineage {
    return (this.knownLineage ??= new Lineage(this.policy, this.arrival, this.cluster));
  }

  private resolve(image: ImageView, spec: PodSpec | undefined): Lookup<string> {
    if (!this.sources.images) return OFFLINE;
    const chosen = this.lineage.chosenDigests()?.(image);
    if (chosen) return { state: 'known', value: chosen };
    // A template's signature must be checked on the digest that its new revision is about to record.
    const fresh =
      this.freshDigests ||
      (this.atAdmission &&
        !isPod(this.arrival.object) &&
        [...this.rules.byId.values()].some(({ rule }) => 'requiresDigest' in rule));
    return this.registries(spec).digest(parseImage(image.written)!, fresh);
  }

  private registries(defaulted: PodSpec | undefined): RegistryReader {
    const { object, namespace } = this.arrival;
    return new RegistryReader(this.sources, this.lookups, this.cluster, {
      namespace,
      spec: templateOf(this.policy, object)?.spec ?? {},
      defaulted,
      hasAccountSecrets: this.atAdmission && isPod(object),
    });
  }
}
