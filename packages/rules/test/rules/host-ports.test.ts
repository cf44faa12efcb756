import { APP, everyType, inTypes, pod, testAbout, testBadOptions, testRule } from '../rule-tester.ts';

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

const allowing = { options: { allow: [80, '9100-9110'] } };
const listening = (...ports) => ({ ports: ports.map((hostPort) => ({ hostPort })) });

testRule('host-ports', {
  valid: [['allowed ports, and the ends of a range', listening(80, 9100, 9110), allowing]],
  invalid: [
    ['the ports beside them', listening(81, 9111), [`${APP}.ports[0].hostPort`, `${APP}.ports[1].hostPort`], allowing],
  ],
});

testBadOptions('host-ports', [{ allow: [0] }, { allow: ['9-1'] }, { allow: ['http'] }]);
