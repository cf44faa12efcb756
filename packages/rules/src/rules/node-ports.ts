import { defineRule } from '../rule.ts';

export const nodePorts = defineRule({
  id: 'node-ports',
  summary: 'Services are not of the type NodePort, and have no `externalIPs`.',
  why:
    'A NodePort is open on every node, and an external IP takes the traffic of whoever really has that address. ' +
    "A load balancer's own node ports are left to `public-load-balancer`. cert-manager's HTTP-01 solver needs `serviceType: ClusterIP`.",
  severity: 'high',
  example: {
    fails: { apiVersion: 'v1', kind: 'Service', spec: { type: 'NodePort' } },
    passes: { apiVersion: 'v1', kind: 'Service', spec: { type: 'ClusterIP' } },
  },
  kinds: ['/Service'],
  checkObject({ spec }, report) {
    const { type, externalIPs } = (spec ?? {}) as { type?: string; externalIPs?: string[] };
    if (type === 'NodePort')
      report({
        field: ['spec', 'type'],
        problem: 'is NodePort',
        fix: 'use ClusterIP, behind an Ingress or a load balancer',
      });
    externalIPs?.forEach((address, index) =>
      report({ field: ['spec', 'externalIPs', index], problem: `is ${address}`, fix: 'remove it', about: address }),
    );
  },
});
