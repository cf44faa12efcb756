import * as z from 'zod';
import { defineRule } from '../rule.ts';

interface Reference {
  kind?: string;
  name?: string;
  namespace?: string;
}

const EVERYONE = new Map([
  ['User system:anonymous', 'anonymous users'],
  ['Group system:unauthenticated', 'anonymous users'],
  ['Group system:authenticated', 'all users'],
  ['Group system:serviceaccounts', 'all ServiceAccounts'],
]);
/** Kubernetes itself gives these to everyone. */
const PUBLIC_ROLES =
  /^system:(basic-user|discovery|public-info-viewer|service-account-issuer-discovery|cluster-trust-bundle-discovery)$/;

const binding = (name: string): object => ({
  apiVersion: 'rbac.authorization.k8s.io/v1',
  kind: 'ClusterRoleBinding',
  roleRef: { kind: 'ClusterRole', name },
  subjects: [{ kind: 'Group', name: 'developers' }],
});

export const dangerousBindings = defineRule({
  id: 'dangerous-bindings',
  summary: 'No binding gives cluster-admin to anyone, or any role to anonymous or all users.',
  why: 'Each such subject can do far more than anyone meant, and few people read bindings again.',
  severity: 'critical',
  example: { fails: binding('cluster-admin'), passes: binding('view') },
  kinds: ['rbac.authorization.k8s.io/RoleBinding', 'rbac.authorization.k8s.io/ClusterRoleBinding'],
  options: z.strictObject({
    roles: z.array(z.string()).default(['cluster-admin']).describe('The ClusterRoles that nobody may be given'),
  }),
  checkObject({ roleRef, subjects }, report, { options, namespace: home }) {
    const { kind: roleKind, name: role = '' } = (roleRef ?? {}) as Reference;
    const isClusterRole = roleKind === 'ClusterRole';
    if (isClusterRole && PUBLIC_ROLES.test(role)) return;
    (subjects as Reference[] | undefined)?.forEach(({ kind, name, namespace }, index) => {
      const subject = `${kind} ${kind === 'ServiceAccount' ? `${namespace || home.name}/` : ''}${name}`;
      // The API server lets this group do everything, with or without a binding.
      if (subject === 'Group system:masters') return;
      const whom =
        EVERYONE.get(subject) ?? (isClusterRole && options.roles.includes(role) ? `the ${subject}` : undefined);
      const fix = EVERYONE.has(subject)
        ? 'name the users, groups or ServiceAccounts that need it'
        : 'bind a narrower role';
      if (whom)
        report({
          field: ['subjects', index],
          problem: `gives ${role} to ${whom}`,
          fix,
          about: `${role} to ${subject}`,
        });
    });
  },
});
