import { defineRule } from 'gatehouse';

export default defineRule({
  id: 'limit-load-balancers',
  summary: 'A namespace has one load balancer.',
  why: 'Each one is billed by the hour.',
  kinds: ['/Service'],
  reads: { '/Service': ['spec.type'] },
  checkObject({ metadata, spec }, report, { cluster, namespace }) {
    const others = cluster.list('/Service', namespace.name).filter((other) => other.metadata.name !== metadata.name);
    if (spec?.type === 'LoadBalancer' && others.some((other) => other.spec?.type === 'LoadBalancer'))
      report({ field: ['spec', 'type'], problem: 'asks for a second load balancer', fix: 'use an Ingress' });
  },
});
