import { testRule } from '../rule-tester.ts';

const reading = (changes) => ({ apiGroups: [''], resources: ['secrets'], verbs: ['get'], ...changes });
const role = (rules, kind = 'Role', rest = {}) => ({
  apiVersion: 'rbac.authorization.k8s.io/v1',
  kind,
  rules,
  ...rest,
});
const aggregationRule = { clusterRoleSelectors: [] };

testRule('broad-secret-access', {
  valid: [
    ['named Secrets', role([reading({ resourceNames: ['db'] })])],
    ['writing only', role([reading({ verbs: ['create'] })])],
    ["another group's secrets", role([reading({ apiGroups: ['vault.example'] })])],
    ['another resource', role([reading({ resources: ['configmaps'] })])],
    ['null rules', role(null)],
    ['an aggregated ClusterRole', role([reading()], 'ClusterRole', { aggregationRule })],
    ["another group's Role", role([reading()], 'Role', { apiVersion: 'iam.example/v1' })],
  ],
  invalid: [
    ...['get', 'list', 'watch'].map((verb) => [
      verb,
      role([{ nonResourceURLs: ['*'], verbs: ['get'] }, reading({ verbs: [verb] })]),
      'rules[1]',
    ]),
    [
      'wildcards in a ClusterRole',
      role([{ apiGroups: ['*'], resources: ['*'], verbs: ['*'] }], 'ClusterRole'),
      'rules[0]',
    ],
    ['an empty list of names', role([reading({ resourceNames: [] })]), 'rules[0]'],
    ['a null group, which is the core one', role([reading({ apiGroups: [null] })]), 'rules[0]'],
    ['a Role that claims to be aggregated', role([reading()], 'Role', { aggregationRule }), 'rules[0]'],
  ],
});
