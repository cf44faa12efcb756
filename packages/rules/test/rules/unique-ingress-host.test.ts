import { testRule } from '../rule-tester.ts';

const ingress = (namespace, ...hosts) => ({
  apiVersion: 'networking.k8s.io/v1',
  kind: 'Ingress',
  metadata: { namespace, name: hosts.join() },
  spec: { rules: hosts.map((host) => ({ host })) },
});
const among = (...objects) => ({ namespace: { name: 'shop', labels: {} }, objects });

testRule('unique-ingress-host', {
  valid: [
    ['a host that its own namespace has', ingress('shop', 'a.test'), among(ingress('shop', 'a.test', 'b.test'))],
    ['a rule with no host', ingress('shop', undefined), among(ingress('other', undefined))],
    ['no rules', { ...ingress('shop'), spec: null }, among()],
  ],
  invalid: [
    [
      "another namespace's second host, once",
      ingress('shop', 'c.test', 'b.test', 'b.test'),
      'spec.rules[1].host',
      among(ingress('other', 'a.test', 'b.test')),
    ],
    [
      'a host that both namespaces have',
      ingress('shop', 'a.test'),
      'spec.rules[0].host',
      among(ingress('shop', 'a.test'), ingress('other', 'a.test')),
    ],
  ],
});
