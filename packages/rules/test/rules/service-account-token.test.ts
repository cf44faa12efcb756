import { pod, testRule } from '../rule-tester.ts';

const OFF = { automountServiceAccountToken: false };
const account = (namespace) => ({
  objects: [{ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { namespace, name: 'default' }, ...OFF }],
});
const token = (serviceAccountToken) => ({
  ...OFF,
  volumes: [{ name: 'a', projected: { sources: [{ serviceAccountToken }] } }],
});
const PATH = 'spec.serviceAccountName';

testRule('service-account-token', {
  valid: [
    ['an account of its own', pod({ serviceAccountName: 'web' })],
    ['the same under the old key', pod({ serviceAccount: 'web' })],
    ['a default account that mounts no token', pod(), account('default')],
    ['a token for another audience', pod(token({ audience: 'mesh' }))],
  ],
  invalid: [
    ['the default account by name', pod({ serviceAccountName: 'default' }), PATH],
    [
      "a Pod that overrides its account's choice",
      pod({ automountServiceAccountToken: true }),
      PATH,
      account('default'),
    ],
    ["another namespace's choice", pod(), PATH, account('other')],
    ['a token in a volume of its own', pod(token({ path: 'token' })), PATH],
  ],
});
