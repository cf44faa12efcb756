import { defineRule } from '../rule.ts';

export const hostPorts = defineRule({
  id: 'host-ports',
  summary: "Containers do not listen on the node's ports.",
  why: 'A host port bypasses Services and network policy.',
  severity: 'high',
  example: { fails: { ports: [{ containerPort: 8080, hostPort: 80 }] }, passes: { ports: [{ containerPort: 8080 }] } },
  level: 'baseline',
  checkContainer({ ports }, report, { pod }) {
    ports?.forEach(({ hostPort }, index) => {
      if (!hostPort) return;
      const fix = pod.spec.hostNetwork
        ? 'remove hostNetwork, which makes every port a host port'
        : 'remove it, and use a Service';
      report({ field: ['ports', index, 'hostPort'], problem: `is ${hostPort}`, fix, about: String(hostPort) });
    });
  },
});
