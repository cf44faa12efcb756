import { defineRule } from '../rule.ts';

interface PolicyRule {
  apiGroups?: string[];
  resources?: string[];
  verbs?: string[];
  resourceNames?: string[];
}

function grants(list: string[] | undefined, ...wanted: string[]): boolean {
  return list?.some((item) => item === '*' || wanted.includes(item ?? '')) ?? false;
}

export const broadSecretAccess = defineRule({
  id: 'broad-secret-access',
  summary: 'Roles do not read every Secret.',
  why: 'Whoever holds such a role holds every credential in its scope.',
  severity: 'high',
  example: {
    fails: {
      apiVersion: 'rbac.authorization.k8s.io/v1',
      kind: 'Role',
      rules: [{ apiGroups: [''], resources: ['secrets'], verbs: ['get'] }],
    },
    passes: {
      apiVersion: 'rbac.authorization.k8s.io/v1',
      kind: 'Role',
      rules: [{ apiGroups: [''], resources: ['secrets'], verbs: ['get'], resourceNames: ['db'] }],
    },
  },
  kinds: ['rbac.authorization.k8s.io/Role', 'rbac.authorization.k8s.io/ClusterRole'],
  checkObject(role, report) {
    // A controller fills in an aggregated role from others, which are judged themselves.
    if (role.kind === 'ClusterRole' && role.aggregationRule) return;
    (role.rules as PolicyRule[] | undefined)?.forEach(({ apiGroups, resources, verbs, resourceNames }, index) => {
      if (
        grants(apiGroups, '') &&
        grants(resources, 'secrets') &&
        grants(verbs, 'get', 'list', 'watch') &&
        !resourceNames?.length
      ) {
        const identity =
          resources!.includes('*') || verbs!.includes('*') ? { about: 'wildcard' } : { milderThan: 'wildcard' };
        report({
          field: ['rules', index],
          problem: 'reads every Secret',
          fix: 'name the Secrets in resourceNames',
          ...identity,
        });
      }
    });
  },
});
