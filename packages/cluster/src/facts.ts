import type { KubeObject, Labels, LimitRangeItem, OwnerReference } from '@gatehouse/rules';

/** A cached fact is returned at once, which keeps a warm review synchronous. A failed read rejects, with its cause. */
export type Cached<Value> = Value | Promise<Value>;

/** What a review may ask of the cluster. `check` answers from its input, and `audit` from its scan. */
export interface ClusterFacts {
  /** Undefined if there is no such namespace. */
  namespaceLabels(name: string): Cached<Labels | undefined>;
  limitRanges(namespace: string): Cached<readonly LimitRangeItem[]>;
  /** The owner's apiVersion, kind and metadata. Undefined if it is gone, or the name now has another uid. */
  owner(namespace: string, reference: OwnerReference, fresh?: boolean): Cached<KubeObject | undefined>;
  /** The whole ReplicaSets (for `ReplicaSet`) or ControllerRevisions that have these labels and this controller. */
  revisions(
    namespace: string,
    kind: 'ReplicaSet' | 'ControllerRevision',
    ownerUid: string,
    labels: Labels,
    fresh?: boolean,
  ): Cached<readonly KubeObject[]>;
  /** The names in a ServiceAccount's `imagePullSecrets`; none if it does not exist. */
  serviceAccountSecrets(namespace: string, name: string): Cached<readonly string[]>;
  /** The Docker config JSON in a pull secret. Undefined if it is gone or of another type. */
  pullSecret(namespace: string, name: string, fresh?: boolean): Cached<string | undefined>;
}
