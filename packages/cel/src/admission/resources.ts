// The fields of Kubernetes' own resources that decide a verdict.
import type { KubeObject, LabelSelector } from '@gatehouse/kube';

export interface ResourceRule {
  apiGroups: string[];
  apiVersions: string[];
  resources: string[];
  operations: string[];
  resourceNames?: string[];
  scope?: 'Cluster' | 'Namespaced' | '*';
}

export interface MatchResources {
  resourceRules?: ResourceRule[];
  excludeResourceRules?: ResourceRule[];
  namespaceSelector?: LabelSelector;
  objectSelector?: LabelSelector;
  matchPolicy?: 'Exact' | 'Equivalent';
}

export type ValidationAction = 'Deny' | 'Warn' | 'Audit';

export interface Validation {
  expression: string;
  message?: string;
  messageExpression?: string;
}

/** A ValidatingAdmissionPolicy, or Kyverno's ValidatingPolicy. */
export interface AdmissionPolicy {
  metadata: { name: string; annotations?: Record<string, unknown> };
  spec: {
    matchConstraints: MatchResources;
    matchConditions?: { name: string; expression: string }[];
    variables?: { name: string; expression: string }[];
    validations?: Validation[];
    failurePolicy?: 'Fail' | 'Ignore';
    paramKind?: { apiVersion: string; kind: string };
    /** The workload kinds whose templates a policy for Pods judges. Unless set: all. */
    autogen?: { podControllers?: { controllers?: string[] } };
  };
}

export interface Binding {
  /** None where the policy has no binding. */
  validationActions?: readonly ValidationAction[];
  matchResources?: MatchResources;
  /** The objects that its `paramRef` picks, in any namespace. None if it has no `paramRef`. */
  params?: { objects: readonly KubeObject[]; inOwnNamespace: boolean; required: boolean };
}
