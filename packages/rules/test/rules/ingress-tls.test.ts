import { testRule } from '../rule-tester.ts';

const ingress = (hosts, tls, annotations) => ({
  apiVersion: 'networking.k8s.io/v1',
  kind: 'Ingress',
  metadata: { annotations },
  spec: { rules: hosts.map((host) => ({ host })), tls },
});

testRule('ingress-tls', {
  valid: [
    ['a wildcard', ingress(['a.shop.test', '*.shop.test'], [{ hosts: ['*.shop.test'] }])],
    ['an entry for every host', ingress(['a.test', undefined], [{ secretName: 'a' }])],
    ["a cloud's certificate", ingress(['a.test'], null, { 'networking.gke.io/managed-certificates': 'a' })],
  ],
  invalid: [
    ['the host that is left out', ingress(['a.test', 'b.test'], [{ hosts: ['a.test'] }]), 'spec.rules[1].host'],
    [
      'hosts above and below a wildcard',
      ingress(['shop.test', 'a.b.shop.test'], [{ hosts: ['*.shop.test'] }]),
      ['spec.rules[0].host', 'spec.rules[1].host'],
    ],
    ['a rule for every host, with no TLS at all', ingress([undefined], []), 'spec.tls'],
  ],
});
