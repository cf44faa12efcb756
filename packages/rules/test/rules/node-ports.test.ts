import { testRule } from '../rule-tester.ts';

const service = (spec) => ({ apiVersion: 'v1', kind: 'Service', spec });

testRule('node-ports', {
  valid: [
    ['no type', service({ externalIPs: null })],
    ['a LoadBalancer, though it has node ports', service({ type: 'LoadBalancer', ports: [{ nodePort: 30080 }] })],
  ],
  invalid: [
    [
      'the type, and each address',
      service({ type: 'NodePort', externalIPs: ['192.0.2.1', '192.0.2.2'] }),
      ['spec.type', 'spec.externalIPs[0]', 'spec.externalIPs[1]'],
    ],
  ],
});
