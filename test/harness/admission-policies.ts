import type { KubeObject } from '@gatehouse/kube';

const API_VERSION = 'admissionregistration.k8s.io/v1';

/** A resource rule, from words such as `apps/deployments` or `/pods/exec`. */
export function on(resource: string, operations = ['CREATE', 'UPDATE']): object {
  const [group, ...rest] = resource.split('/');
  return { apiGroups: [group], apiVersions: ['*'], resources: [rest.join('/')], operations };
}

/** A policy for Pods, unless `spec` has other `matchConstraints`. A validation may be just its expression. */
export function admissionPolicy(name: string, validations: (string | object)[], spec: object = {}): KubeObject {
  return {
    apiVersion: API_VERSION,
    kind: 'ValidatingAdmissionPolicy',
    metadata: { name },
    spec: {
      matchConstraints: { resourceRules: [on('/pods')] },
      validations: validations.map((each) => (typeof each === 'string' ? { expression: each, message: 'no' } : each)),
      ...spec,
    },
  };
}

export function matching(...resourceRules: object[]): object {
  return { matchConstraints: { resourceRules } };
}

export function binding(policyName: string, spec: object = {}, name = policyName): KubeObject {
  return {
    apiVersion: API_VERSION,
    kind: 'ValidatingAdmissionPolicyBinding',
    metadata: { name },
    spec: { policyName, validationActions: ['Deny'], ...spec },
  };
}

export const asDocuments = (objects: readonly object[]): string =>
  objects.map((object) => JSON.stringify(object)).join('\n---\n');
