import { createPrivateKey, X509Certificate, type KeyObject } from 'node:crypto';
import type { SecretData } from './rotation.ts';

const SERVER_AUTH_USAGES = ['1.3.6.1.5.5.7.3.1', '2.5.29.37.0'];

/** The certificates in PEM text. Like the API server, it passes over whatever is not one. */
export function certificatesIn(text = ''): X509Certificate[] {
  return (text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? []).flatMap((pem) => {
    try {
      return new X509Certificate(pem);
    } catch {
      return [];
    }
  });
}

function keyIn(text = ''): KeyObject | undefined {
  try {
    return createPrivateKey(text);
  } catch {
    return undefined;
  }
}

function isCurrent({ validFromDate, validToDate }: X509Certificate): boolean {
  return validFromDate.getTime() <= Date.now() && Date.now() < validToDate.getTime();
}

function isTrusted(certificate: X509Certificate, intermediates: X509Certificate[], roots: X509Certificate[]): boolean {
  const signed = (issuer: X509Certificate): boolean =>
    issuer.ca && isCurrent(issuer) && certificate.checkIssued(issuer) && certificate.verify(issuer.publicKey);
  if (roots.some((root) => root.raw.equals(certificate.raw) || signed(root))) return true;
  const issuer = intermediates.find(signed);
  return (
    issuer !== undefined &&
    isTrusted(
      issuer,
      intermediates.filter((other) => other !== issuer),
      roots,
    )
  );
}

/** Why the API server would refuse this certificate, given this CA. Undefined if it would accept it. */
export function findProblem(data: SecretData, dnsName: string): string | undefined {
  const [certificate, ...intermediates] = certificatesIn(data['tls.crt']);
  const key = keyIn(data['tls.key']);
  const roots = certificatesIn(data['ca.crt']);
  if (!certificate) return 'tls.crt holds no certificate';
  if (!key || !certificate.checkPrivateKey(key)) return 'tls.key is not the key of tls.crt';
  if (!certificate.checkHost(dnsName, { subject: 'never' })) return `tls.crt is not for ${dnsName}`;
  if (!isCurrent(certificate)) return `tls.crt is valid only from ${certificate.validFrom} to ${certificate.validTo}`;
  const usages = certificate.keyUsage as string[] | undefined;
  if (usages && !usages.some((usage) => SERVER_AUTH_USAGES.includes(usage))) return 'tls.crt is not for a server';
  if (roots.length === 0) return 'ca.crt holds no certificate';
  return isTrusted(certificate, intermediates, roots) ? undefined : 'no valid CA in ca.crt has signed tls.crt';
}
