import {
  groupKind,
  holderOf,
  imagesOf,
  ObjectIndex,
  templatePaths,
  valueAt,
  viewPod,
  type KubeObject,
  type Labels,
  type LimitRangeItem,
  type OwnerReference,
  type PodTemplate,
} from '@gatehouse/kube';

/** A cached fact is returned at once, which keeps a warm review synchronous. A failed read rejects, with its cause. */
export type Cached<Value> = Value | Promise<Value>;

/** For each `group/Kind`: the fields that rules read. */
export type Reads = ReadonlyMap<string, readonly string[]>;

/** What a review may ask of the cluster. `check` answers from its input, and `audit` from its scan. */
export interface ClusterFacts {
  /** Undefined if there is no such namespace. */
  namespaceLabels(name: string): Cached<Labels | undefined>;
  limitRanges(namespace: string): readonly LimitRangeItem[];
  /** The owner's outline. Undefined if it is gone, or the name now has another uid. */
  owner(namespace: string, reference: OwnerReference, fresh?: boolean): Cached<Outline | undefined>;
  /** The objects of a `group/Kind` that the policy reads. A kind that the cluster does not serve has none. */
  objectsOf(kind: string): Cached<ObjectIndex>;
  /** The whole CronJob, as it is now. Undefined if it is gone, or the name now has another uid. */
  cronJob(namespace: string, reference: OwnerReference): Cached<KubeObject | undefined>;
  /** The whole ReplicaSets (for `ReplicaSet`) or ControllerRevisions that have these labels and this controller. */
  revisions(
    namespace: string,
    kind: 'ReplicaSet' | 'ControllerRevision',
    ownerUid: string,
    labels: Labels,
  ): Promise<readonly KubeObject[]>;
  /** The outlines of such ControllerRevisions. */
  controllerRevisions(namespace: string, ownerUid: string, labels: Labels): Cached<readonly Outline[]>;
  /** The names in a ServiceAccount's `imagePullSecrets`; none if it does not exist. */
  serviceAccountSecrets(namespace: string, name: string): Cached<readonly string[]>;
  /** The Docker config JSON in a pull secret. Undefined if it is gone or of another type. */
  pullSecret(namespace: string, name: string, fresh?: boolean): Cached<string | undefined>;
}

/** On a revision: a JSON object from each image, as written, to its digest. */
export const DIGESTS_ANNOTATION = 'gatehouse/digests';

/** What an owner chain and a Pod's digests need of an object. */
export interface Outline extends KubeObject {
  /** For a revision that records digests: its template's images, by `holderOf`. */
  images?: ReadonlyMap<string, string>;
}

export function outline(object: KubeObject): Outline {
  const { apiVersion, kind, metadata: { name, uid, ownerReferences, annotations } = {} } = object;
  const digests = annotations?.[DIGESTS_ANNOTATION];
  if (!digests) return { apiVersion, kind, metadata: { name, uid, ownerReferences } };
  const template = valueAt(object, templatePaths.get(groupKind(object)) ?? []) as PodTemplate | undefined;
  return {
    apiVersion,
    kind,
    metadata: { name, uid, ownerReferences, annotations: { [DIGESTS_ANNOTATION]: digests } },
    images: new Map(imagesOf(viewPod(template ?? {}, true)).map((image) => [holderOf(image), image.written])),
  };
}

export function limitsOf(limitRange: KubeObject): LimitRangeItem[] {
  return (limitRange.spec as { limits?: LimitRangeItem[] } | undefined)?.limits ?? [];
}

/** Facts from the objects at hand, with nothing behind them. */
export class KnownFacts implements ClusterFacts {
  private readonly namespaces = new Map<string, Labels>();
  private readonly limits = new Map<string, LimitRangeItem[]>();
  private readonly indexes: ReadonlyMap<string, ObjectIndex>;

  /** `reads` is the policy's. */
  constructor(reads: Reads = new Map()) {
    this.indexes = new Map([...reads].map(([kind, fields]) => [kind, new ObjectIndex(fields)]));
  }

  /** Takes in a Namespace, a LimitRange or an object that rules read, and passes over anything else. */
  learn(object: KubeObject, namespace: string): void {
    this.indexes.get(groupKind(object))?.set(object, object.kind === 'Namespace' ? '' : namespace);
    if (object.apiVersion !== 'v1') return;
    if (object.kind === 'Namespace') this.namespaces.set(object.metadata?.name ?? '', object.metadata?.labels ?? {});
    if (object.kind === 'LimitRange') this.limits.set(namespace, [...this.limitRanges(namespace), ...limitsOf(object)]);
  }

  namespaceLabels = (name: string): Labels | undefined => this.namespaces.get(name);
  limitRanges = (namespace: string): readonly LimitRangeItem[] => this.limits.get(namespace) ?? [];
  owner = (): undefined => undefined;
  objectsOf = (kind: string): Cached<ObjectIndex> =>
    this.indexes.get(kind) ?? Promise.reject(new Error('Gatehouse has no cluster to read them from'));
  cronJob = (): undefined => undefined;
  revisions = (): Promise<[]> => Promise.resolve([]);
  controllerRevisions = (): [] => [];
  serviceAccountSecrets = (): [] => [];
  pullSecret = (): undefined => undefined;
}
