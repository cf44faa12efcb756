import type { Cached, ClusterFacts } from '@gatehouse/cluster/facts';
import type { Answer, ImageService, PullSecrets } from '@gatehouse/images';
import { nameOf, type Change, type Facts, type Policy, type Workload } from '@gatehouse/policy';
import {
  controllerOf,
  groupKind,
  parseImage,
  valueAt,
  type Container,
  type FieldPath,
  type ImageReference,
  type KubeObject,
  type LimitRangeItem,
  type OwnerReference,
  type PodTemplate,
} from '@gatehouse/kube';
import { PLACEHOLDER_IMAGE, type Lookup, type SignatureVerdict, type Signer } from '@gatehouse/rules';
import { isRestart, recordedDigests, revisionOfPod, rollbackTarget } from './revisions.ts';
import { PENDING, Waiting } from './waiting.ts';

const MAX_OWNERS = 8;
const MAX_PULL_SECRETS = 32;
const OFFLINE = { state: 'offline' } as const;
const NO_SECRETS: PullSecrets = { key: '', read: () => Promise.resolve([]) };

export interface Sources {
  cluster: ClusterFacts;
  /** None means offline. */
  images?: ImageService;
}

/** An object, and how it came to be judged. */
export interface Occasion {
  object: KubeObject;
  oldObject?: KubeObject;
  namespace: string;
  /** Its controlling owner, if that link counts. */
  link?: OwnerReference;
  replacement: boolean;
  /** Set when there is no request: the change to suppose. The API server has not yet given such a Pod its ServiceAccount's pull secrets. */
  hypothetical?: Change;
  /** Do not take a tag's digest from the cache. */
  fresh?: boolean;
  deadline: number;
}

/** Answers the policy's questions about one object, from the cluster and the registries. */
export class GatheredFacts implements Facts {
  readonly namespace: Facts['namespace'];
  readonly replacement: boolean;
  readonly waiting: Waiting;
  limitRanges: readonly LimitRangeItem[] = [];
  /** Why a read of the cluster failed, which may be why an exception did not apply. */
  clusterFailure: string | undefined;
  private readonly policy: Policy;
  private readonly sources: Sources;
  private readonly occasion: Occasion;
  private awaitingCluster = false;
  private secrets: PullSecrets | undefined;
  private recorded: Map<string, string> | undefined;

  constructor(policy: Policy, sources: Sources, occasion: Occasion) {
    this.policy = policy;
    this.sources = sources;
    this.occasion = occasion;
    this.namespace = { name: occasion.namespace, labels: undefined };
    this.replacement = occasion.replacement;
    this.waiting = new Waiting(occasion.deadline);
  }

  /** Starts a pass. False while the namespace, which decides the rules in force, is still being read. */
  begin(): boolean {
    const { cluster } = this.sources;
    const { name } = this.namespace;
    this.awaitingCluster = false;
    const labels = name === '' ? {} : this.waiting.ask('namespace', () => cluster.namespaceLabels(name));
    const limitRanges = this.waiting.ask('limits', () => cluster.limitRanges(name));
    if (labels instanceof Error) throw labels;
    if (limitRanges instanceof Error) throw limitRanges;
    if (labels === PENDING || limitRanges === PENDING) return false;
    // At admission nothing may stay unchecked, so an unknown namespace is one with no labels.
    this.namespace.labels = labels ?? (this.occasion.hypothetical ? undefined : {});
    this.limitRanges = limitRanges;
    return true;
  }

  now(): number {
    return Date.now();
  }

  workload(): Workload {
    const { object, namespace, link } = this.occasion;
    let top: Workload = { kind: object.kind, name: nameOf(object) };
    for (let next = link, depth = 0; next && depth < MAX_OWNERS; depth++) {
      const owner: OwnerReference = next;
      top = { kind: owner.kind, name: owner.name };
      // Only an operator puts a link on the other built-in kinds, and we may not read an operator's own.
      const builtIn = /^(apps|batch|)\//.test(groupKind(owner));
      if (
        !builtIn ||
        (owner.kind !== 'ReplicaSet' && owner.kind !== 'Job' && this.policy.controllers.rows.length === 0)
      )
        break;
      const stored = this.fromCluster(`owner ${owner.uid}`, () => this.sources.cluster.owner(namespace, owner));
      next = stored && this.policy.controllers.storedLink(stored);
    }
    return top;
  }

  change(): Change {
    const { oldObject, object, hypothetical } = this.occasion;
    if (hypothetical) return hypothetical;
    if (this.replacement) return 'replacement';
    if (!oldObject || !this.podField()?.length) return 'release';
    if (isRestart(this.template(object), this.template(oldObject))) return 'restart';
    return this.revision() ? 'rollback' : 'release';
  }

  digest(container: Container): Lookup<string> {
    const { object, fresh } = this.occasion;
    const owner = object.kind === 'Pod' ? controllerOf(object) : undefined;
    if (!this.policy.controllers.mayPin(owner)) {
      return {
        state: 'withheld',
        cause: `a Pod of a ${owner!.kind} is pinned only when the policy's controllers entry says pin: true`,
      };
    }
    if (container.image === PLACEHOLDER_IMAGE) return { state: 'withheld', cause: 'no injector has replaced it' };
    return this.resolve(container, fresh);
  }

  signature(container: Container, signer: Signer): Lookup<SignatureVerdict> {
    const image = parseImage(container.image!)!;
    const digest = image.digest
      ? ({ state: 'known', value: image.digest } as const)
      : this.resolve(container, this.occasion.fresh);
    if (digest.state !== 'known') return digest;
    const key = `${image.name} ${digest.value} ${'key' in signer ? signer.key : `${signer.issuer} ${signer.subject} ${signer.trustedRoot}`}`;
    return this.fromRegistry(key, (images, secrets) => images.signature(image, digest.value, signer, secrets));
  }

  private resolve(container: Container, fresh: boolean | undefined): Lookup<string> {
    if (!this.sources.images) return OFFLINE;
    const revision = this.revision();
    const recorded = revision && (this.recorded ??= recordedDigests(revision)).get(container.image!);
    if (recorded) return { state: 'known', value: recorded };
    const image: ImageReference = parseImage(container.image!)!;
    return this.fromRegistry(container.image!, (images, secrets) => images.digest(image, secrets, fresh));
  }

  /** The revision whose digests will run: a replacement Pod's own, or the one that a rollback returns to. */
  private revision(): KubeObject | undefined {
    const { object, oldObject, namespace, link } = this.occasion;
    const { cluster } = this.sources;
    if (object.kind === 'Pod')
      return link && !oldObject
        ? this.fromCluster('revision', () => revisionOfPod(cluster, namespace, object, link))
        : undefined;
    return (
      oldObject &&
      this.fromCluster('revision', () =>
        rollbackTarget(cluster, namespace, oldObject, this.template(object), this.policy.controllers),
      )
    );
  }

  private pullSecrets(): PullSecrets {
    const { object, namespace, hypothetical } = this.occasion;
    const { cluster } = this.sources;
    const { imagePullSecrets, serviceAccountName, serviceAccount } = this.template(object)?.spec ?? {};
    let names: readonly string[] = imagePullSecrets?.flatMap(({ name }) => name || []) ?? [];
    if (names.length === 0 && (hypothetical || object.kind !== 'Pod')) {
      names =
        this.fromCluster('account', () =>
          cluster.serviceAccountSecrets(namespace, serviceAccountName || serviceAccount || 'default'),
        ) ?? [];
    }
    if (names.length === 0) return NO_SECRETS;
    names = names.slice(0, MAX_PULL_SECRETS);
    return {
      key: JSON.stringify([namespace, names]),
      async read(fresh) {
        const texts = await Promise.all(names.map(async (name) => cluster.pullSecret(namespace, name, fresh)));
        return texts.filter((text) => text !== undefined);
      },
    };
  }

  private fromRegistry<Value>(
    key: string,
    read: (images: ImageService, secrets: PullSecrets) => Cached<Answer<Value>>,
  ): Lookup<Value> {
    const { images } = this.sources;
    if (!images) return OFFLINE;
    const secrets = this.secrets ?? this.pullSecrets();
    // This pass will be run again, and what the cluster says may spare the look-up.
    if (this.awaitingCluster) return OFFLINE;
    this.secrets = secrets;
    const answer = this.waiting.ask(`image ${key}`, () => read(images, secrets));
    return answer === PENDING ? OFFLINE : answer instanceof Error ? { state: 'failed', cause: answer.message } : answer;
  }

  private fromCluster<Value>(key: string, read: () => Cached<Value>): Value | undefined {
    const answer = this.waiting.ask(key, read);
    if (answer === PENDING) this.awaitingCluster = true;
    else if (answer instanceof Error) this.clusterFailure = answer.message;
    else return answer;
    return undefined;
  }

  private podField(): FieldPath | undefined {
    return this.policy.templatePaths.get(groupKind(this.occasion.object));
  }

  private template(object: KubeObject): PodTemplate | undefined {
    return valueAt(object, this.podField() ?? []) as PodTemplate | undefined;
  }
}
