import { defineRule } from '../rule.ts';

interface IngressSpec {
  defaultBackend?: object;
  rules?: { host?: string; http?: { paths?: { path?: string }[] } }[];
  tls?: { hosts?: string[] }[];
}

/** With one of these, a cloud's load balancer holds the certificate, and `tls` stays empty. */
const CLOUD_CERTIFICATES = [
  'alb.ingress.kubernetes.io/certificate-arn',
  'networking.gke.io/managed-certificates',
  'ingress.gcp.kubernetes.io/pre-shared-cert',
  'appgw.ingress.kubernetes.io/appgw-ssl-certificate',
];

/** cert-manager answers a challenge over plain HTTP, since the host has no certificate until it has done so. */
const CHALLENGE = /^\/\.well-known\/acme-challenge\/[\w-]+$/;

const ingress = (tls?: object[]): object => ({
  apiVersion: 'networking.k8s.io/v1',
  kind: 'Ingress',
  spec: { rules: [{ host: 'shop.example.com' }], tls },
});

export const ingressTls = defineRule({
  id: 'ingress-tls',
  summary: 'Each host of an Ingress has TLS.',
  why: 'Without it, passwords and cookies cross the network as plain text.',
  example: { fails: ingress(), passes: ingress([{ hosts: ['shop.example.com'], secretName: 'shop-tls' }]) },
  kinds: ['networking.k8s.io/Ingress'],
  checkObject({ metadata, spec }, report) {
    if (CLOUD_CERTIFICATES.some((key) => metadata?.annotations?.[key])) return;
    const { rules, tls, defaultBackend } = (spec ?? {}) as IngressSpec;
    // An entry with no hosts is for every host.
    if (tls?.some(({ hosts }) => !hosts?.length)) return;
    const covered = new Set(tls?.flatMap(({ hosts }) => hosts!));
    if (covered.size === 0 && (defaultBackend ?? rules?.some(({ host }) => !host)))
      report({ field: ['spec', 'tls'], problem: 'is not set', fix: 'add an entry with a certificate' });
    rules?.forEach(({ host, http }, index) => {
      if (http?.paths?.length && http.paths.every(({ path }) => CHALLENGE.test(path ?? ''))) return;
      // A wildcard stands for one label.
      if (!host || covered.has(host) || covered.has(host.replace(/^[^.]*/, '*'))) return;
      report({
        field: ['spec', 'rules', index, 'host'],
        problem: `is ${host}, which has no TLS`,
        fix: 'add it to the hosts in spec.tls',
        about: host,
      });
    });
  },
});
