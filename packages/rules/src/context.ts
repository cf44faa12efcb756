import type { ContainerView, FieldPath, KubeObject, Labels, LimitRangeItem, PodView } from '@gatehouse/kube';
import type { ImageFacts } from './image-facts.ts';

/** The admission request that an object is part of. */
export interface RuleRequest {
  readonly operation: 'CREATE' | 'UPDATE' | 'DELETE' | 'CONNECT';
  /** Empty, or a word such as `exec`, `resize` or `ephemeralcontainers`. */
  readonly subResource: string;
  readonly user: string;
  readonly groups: readonly string[];
  /** For UPDATE and DELETE. */
  readonly oldObject: KubeObject | undefined;
  /** For CONNECT: the PodExecOptions or the like. Its command may hold a secret. */
  readonly options?: KubeObject;
  /** The rest of what the API server sent, as far as Kubernetes shows it to a policy of its own. */
  readonly details?: { resource?: string; userUid?: unknown; userExtra?: unknown; operationOptions?: unknown };
  readonly dryRun?: boolean;
}

/** What is being done to the object. Unlike `request`, it can be read without making the verdict depend on the request. */
export interface Arrival {
  /** Undefined where there is no request. */
  readonly operation: RuleRequest['operation'] | undefined;
  readonly subResource: string;
  /** Such as `pods`, if the API server said. */
  readonly resource?: string;
}

/** The other objects in the cluster. Each has its name, its namespace and the fields in the rule's `reads`. */
export interface ClusterView {
  /** The objects of a kind in one namespace. That of a cluster-scoped kind is empty. */
  list(kind: string, namespace: string): readonly KubeObject[];
  /** The objects of a kind, in one namespace or in any, that have this value in one of the fields in `reads`. */
  find(kind: string, field: string, value: string | number | boolean, namespace?: string): readonly KubeObject[];
}

export interface RuleContext<Options = unknown> {
  readonly options: Options;
  /** The object under review: the Pod itself, or the workload that holds the template. */
  readonly object: KubeObject;
  /** Where that object keeps its Pod: empty for a Pod, and `['spec', 'template']` for a Deployment. */
  readonly podField: FieldPath;
  /** `labels` is undefined when the namespace is not known, as in a `check` whose input lacks it. */
  readonly namespace: { readonly name: string; readonly labels: Readonly<Labels> | undefined };
  /** A controller is making this object for a workload that was admitted before. */
  readonly replacement: boolean;
  readonly limitRanges: readonly LimitRangeItem[];
  readonly teams: { readonly label: string; readonly allowed?: readonly string[] };
  /** The minor version of the Pod Security Standards in force; Infinity for `latest`. */
  readonly podSecurityVersion: number;
  /** Undefined where there is no request. The verdict of a check that reads it there is `unchecked`. */
  readonly request: RuleRequest | undefined;
  readonly arrival: Arrival;
  readonly cluster: ClusterView;
}

export interface ContainerContext<Options = unknown> extends RuleContext<Options> {
  readonly pod: PodView;
  /** The container being checked, with its type and place. */
  readonly view: ContainerView;
}

export interface ImageContext<Options = unknown> extends RuleContext<Options> {
  readonly pod: PodView;
  readonly images: ImageFacts;
  /** False when the policy has switched this rule's default off, so that a look-up for it would be wasted. */
  readonly mayDefault: boolean;
}
