import { X509Certificate } from 'node:crypto';
import { certificatesIn, findProblem } from './inspect.ts';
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

/** When a pair expires; zero if the API server would not accept it with this bundle. */
function expiryOf(data: SecretData, pair: 'tls' | 'next', dnsName: string): number {
  const cert = data[`${pair}.crt`];
  const usable = !findProblem({ 'ca.crt': data['ca.crt'], 'tls.crt': cert, 'tls.key': data[`${pair}.key`] }, dnsName);
  return usable ? new X509Certificate(cert!).validToDate.getTime() : 0;
}

function withAuthority(bundle: string | undefined, added: string): string {
  return (
    added +
    certificatesIn(bundle)
      .slice(0, MAX_AUTHORITIES - 1)
      .join('')
  );
}

/** The Secret's next content, or the same object when nothing is due. */
export async function rotate(data: SecretData, rotation: Rotation): Promise<SecretData> {
  const now = Date.now();
  const left = expiryOf(data, 'tls', rotation.dnsName) - now;
  if (left <= 0) {
    const { ca, cert, key } = await rotation.issue();
    return { 'ca.crt': withAuthority(data['ca.crt'], ca), 'tls.crt': cert, 'tls.key': key };
  }
  if (expiryOf(data, 'next', rotation.dnsName) > now) {
    // A time far in the future was written by a clock that ran ahead, and is not waited for.
    const isRecent = Math.abs(now - Number(data['next.since'])) < rotation.overlapMs;
    const due = rotation.published && !isRecent;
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
