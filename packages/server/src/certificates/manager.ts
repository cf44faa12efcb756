import { setTimeout as sleep } from 'node:timers/promises';
import type { KubeObject } from '@gatehouse/kube';
import { ClusterError, orAbsent, pathOf, type ClusterClient } from '@gatehouse/cluster';
import { publishBundle } from './ca-bundle.ts';
import { rotate, type SecretData } from './rotation.ts';

const POLL_MS = 2000;

export interface ServingCertificate {
  cert: string;
  key: string;
}

export interface CertificateSettings {
  namespace: string;
  secret: string;
  service: string;
  /** The name of both webhook configurations. */
  configuration: string;
  lifeMs: number;
  /** False for a Secret that someone else writes: we only serve it and publish its `ca.crt`. */
  issue: boolean;
}

function convert(data: object, from: BufferEncoding, to: BufferEncoding): SecretData {
  return Object.fromEntries(
    Object.entries(data).map(([name, value]) => [name, Buffer.from(value as string, from).toString(to)]),
  );
}

/**
 * Keeps the shared Secret, the served certificate and `caBundle` right, until the signal aborts. Every replica does
 * the same, and the Secret's resourceVersion decides whose write counts.
 */
export async function manageCertificates(
  client: ClusterClient,
  settings: CertificateSettings,
  hooks: { serve(certificate: ServingCertificate): void; onError(error: Error): void },
  signal: AbortSignal,
): Promise<void> {
  const { namespace, secret: name, service, lifeMs } = settings;
  const dnsName = `${service}.${namespace}.svc`;
  const path = pathOf('v1', 'secrets', namespace, name);
  let last: SecretData = {};
  let published = false;

  async function reconcile(): Promise<void> {
    const stored = await client.call(path, { signal }).catch(orAbsent);
    const found = convert(stored?.data ?? {}, 'base64', 'utf8');
    let data = found;
    if (settings.issue) {
      // A deleted Secret is put back as it was, so that nothing has to change in a hurry.
      data = await rotate(found['tls.crt'] ? found : last, {
        dnsName,
        lifeMs,
        overlapMs: Math.min(60_000, lifeMs / 12),
        published: published && found['ca.crt'] === last['ca.crt'],
        issue: async () => (await import('./issue.ts')).issue([dnsName], lifeMs),
      });
    }
    if (data !== found) {
      const body: KubeObject = {
        apiVersion: 'v1',
        kind: 'Secret',
        metadata: { name },
        ...stored,
        data: convert(data, 'utf8', 'base64'),
      };
      await client.call(stored ? path : pathOf('v1', 'secrets', namespace), { method: stored ? 'PUT' : 'POST', body });
    }
    const { 'tls.crt': cert, 'tls.key': key, 'ca.crt': bundle } = data;
    if (!cert || !key || !bundle) throw new Error(`the Secret ${name} needs tls.crt, tls.key and ca.crt`);
    last = data;
    try {
      published = await publishBundle(client, settings.configuration, bundle);
    } finally {
      hooks.serve({ cert, key });
    }
  }

  while (!signal.aborted) {
    let wait = POLL_MS;
    try {
      await reconcile();
    } catch (error) {
      // Another replica wrote first, and what it wrote is as good.
      if (error instanceof ClusterError && error.status === 409) wait = 50;
      else if (!signal.aborted) hooks.onError(error as Error);
    }
    await sleep(wait, undefined, { signal }).catch(() => undefined);
  }
}
