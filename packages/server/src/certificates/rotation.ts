import { createPrivateKey, X509Certificate } from 'node:crypto';
import type { Issued } from './issue.ts';

/** The Secret's data, decoded. `next.*` is a pair whose CA is being published before anyone serves it. */
export type SecretData = Partial<
  Record<'ca.crt' | 'tls.crt' | 'tls.key' | 'next.crt' | 'next.key' | 'next.since', string>
>;

export interface Rotation {
  dnsName: string;
  lifeMs: number;
  /** How long a new CA is published before its certificate is served. */
  overlapMs: number;
  /** Whether the configurations already hold this bundle. */
  published: boolean;
  issue(): Promise<Issued>;
}

const MAX_AUTHORITIES = 4;

/** When a pair expires; zero if it is broken or is for another name. */
function expiryOf(cert: string | undefined, key: string | undefined, dnsName: string): number {
  try {
    const parsed = new X509Certificate(cert!);
    return parsed.checkHost(dnsName) && parsed.checkPrivateKey(createPrivateKey(key!)) ? Date.parse(parsed.validTo) : 0;
  } catch {
    return 0;
  }
}

function withAuthority(bundle: string | undefined, added: string): string {
  const earlier = bundle?.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [];
  return (
    added +
    earlier
      .slice(0, MAX_AUTHORITIES - 1)
      .map((pem) => `${pem}\n`)
      .join('')
  );
}

/** The Secret's next content, or the same object when nothing is due. */
export async function rotate(data: SecretData, rotation: Rotation): Promise<SecretData> {
  const now = Date.now();
  const left = expiryOf(data['tls.crt'], data['tls.key'], rotation.dnsName) - now;
  if (left <= 0 || !data['ca.crt']) {
    const { ca, cert, key } = await rotation.issue();
    return { 'ca.crt': withAuthority(data['ca.crt'], ca), 'tls.crt': cert, 'tls.key': key };
  }
  if (expiryOf(data['next.crt'], data['next.key'], rotation.dnsName) > now) {
    const due = rotation.published && now >= Number(data['next.since'] ?? 0) + rotation.overlapMs;
    return due ? { 'ca.crt': data['ca.crt'], 'tls.crt': data['next.crt'], 'tls.key': data['next.key'] } : data;
  }
  if (left > rotation.lifeMs / 3) return data;
  const { ca, cert, key } = await rotation.issue();
  return {
    ...data,
    'ca.crt': withAuthority(data['ca.crt'], ca),
    'next.crt': cert,
    'next.key': key,
    'next.since': String(now),
  };
}
