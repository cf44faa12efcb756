import { testRule } from '../rule-tester.ts';

const binding = (role, subjects, kind = 'ClusterRoleBinding', roleKind = 'ClusterRole') => ({
  apiVersion: 'rbac.authorization.k8s.io/v1',
  kind,
  roleRef: { kind: roleKind, name: role },
  subjects: subjects?.map((subject) => ({ kind: subject.split(' ')[0], name: subject.split(' ')[1] })),
});

testRule('dangerous-bindings', {
  valid: [
    ["Kubernetes' own binding of system:masters", binding('cluster-admin', ['Group system:masters'])],
    ["Kubernetes' own public roles", binding('system:discovery', ['Group system:authenticated'])],
    ['a Role that only has that name', binding('cluster-admin', ['User a'], 'RoleBinding', 'Role')],
    ["one namespace's ServiceAccounts", binding('view', ['Group system:serviceaccounts:shop'])],
    ['no subjects', binding('cluster-admin', undefined)],
  ],
  invalid: [
    [
      'each subject',
      binding('cluster-admin', ['User a', 'Group system:masters', 'ServiceAccount b']),
      ['subjects[0]', 'subjects[2]'],
    ],
    ['cluster-admin in one namespace', binding('cluster-admin', ['User a'], 'RoleBinding'), 'subjects[0]'],
    [
      'any role for anonymous users',
      binding('reader', ['User system:anonymous'], 'RoleBinding', 'Role'),
      'subjects[0]',
    ],
    [
      "a Role with a public role's name",
      binding('system:discovery', ['Group system:authenticated'], 'RoleBinding', 'Role'),
      'subjects[0]',
    ],
    [
      'another role that the options name',
      binding('admin', ['User a']),
      'subjects[0]',
      { options: { roles: ['admin'] } },
    ],
  ],
});
