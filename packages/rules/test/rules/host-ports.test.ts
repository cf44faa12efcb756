import { APP, everyType, inTypes, pod, testAbout, testRule } from '../rule-tester.ts';

const ports = (...hostPorts) => ({ ports: hostPorts.map((hostPort) => ({ containerPort: 8080, hostPort })) });

testRule('host-ports', {
  valid: [
    ['no host port, zero and null', ports(undefined, 0, null)],
    ['null ports', { ports: null }],
  ],
  invalid: [
    ['each host port', ports(80, 0, 443), [`${APP}.ports[0].hostPort`, `${APP}.ports[2].hostPort`]],
    ['every type of container', everyType(ports(80)), inTypes('ports[0].hostPort')],
    ['a Pod on the host network', pod({ hostNetwork: true }, ports(8080)), `${APP}.ports[0].hostPort`],
  ],
});

testAbout('host-ports', ports(80, 443), ['80', '443']);
