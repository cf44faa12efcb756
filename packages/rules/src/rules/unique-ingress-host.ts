import { defineRule } from '../rule.ts';

const INGRESS = 'networking.k8s.io/Ingress';
const HOST = 'spec.rules.host';

const ingress = (namespace: string, host: string): { apiVersion: string; kind: string; [field: string]: unknown } => ({
  apiVersion: 'networking.k8s.io/v1',
  kind: 'Ingress',
  metadata: { namespace, name: 'web' },
  spec: { rules: [{ host }] },
});

export const uniqueIngressHost = defineRule({
  id: 'unique-ingress-host',
  summary: 'An Ingress has no host that an Ingress in another namespace has.',
  why: "Controllers merge the Ingresses of one host, so one team could take another's traffic. Hosts are compared as written, whatever their class: a wildcard does not hold the names below it.",
  severity: 'high',
  example: {
    given: { namespace: 'shop', objects: [ingress('billing', 'pay.example.com')] },
    fails: ingress('shop', 'pay.example.com'),
    passes: ingress('shop', 'shop.example.com'),
  },
  kinds: [INGRESS],
  reads: { [INGRESS]: [HOST] },
  checkObject({ spec }, report, { cluster, namespace }) {
    const seen = new Set<string>();
    (spec as { rules?: { host?: string }[] } | undefined)?.rules?.forEach(({ host }, index) => {
      if (!host || seen.has(host)) return;
      seen.add(host);
      // The message does not say which namespace, since a tenant may not be allowed to see it.
      if (cluster.find(INGRESS, HOST, host).some(({ metadata }) => metadata!.namespace !== namespace.name)) {
        const problem = `is ${host}, which an Ingress in another namespace has`;
        report({ field: ['spec', 'rules', index, 'host'], problem, fix: 'use a host of your own', about: host });
      }
    });
  },
});
