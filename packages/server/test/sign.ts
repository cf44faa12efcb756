import 'reflect-metadata';
import { KeyObject, randomUUID, webcrypto } from 'node:crypto';
import * as x509 from '@peculiar/x509';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const HOUR = 3_600_000;

export interface Signed {
  cert: string;
  key: string;
  subject: string;
  privateKey: webcrypto.CryptoKey;
}

interface Request {
  /** Without one, it signs itself. */
  issuer?: Signed;
  ca?: boolean;
  commonName?: string;
  dnsName?: string;
  usage?: 'serverAuth' | 'clientAuth';
  /** When it is valid, in hours from now. */
  hours?: [number, number];
}

/** A certificate of any shape, such as those that other issuers make. */
export async function sign({
  issuer,
  ca = false,
  commonName = randomUUID(),
  dnsName,
  usage,
  hours = [-1, 8000],
}: Request): Promise<Signed> {
  const { publicKey, privateKey } = await webcrypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const subject = `CN=${commonName}`;
  const cert = await x509.X509CertificateGenerator.create({
    subject,
    issuer: issuer?.subject ?? subject,
    publicKey,
    signingKey: issuer?.privateKey ?? privateKey,
    signingAlgorithm: ALGORITHM,
    notBefore: new Date(Date.now() + hours[0] * HOUR),
    notAfter: new Date(Date.now() + hours[1] * HOUR),
    extensions: [
      new x509.BasicConstraintsExtension(ca, undefined, true),
      ...(dnsName ? [new x509.SubjectAlternativeNameExtension([{ type: 'dns', value: dnsName }])] : []),
      ...(usage ? [new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage[usage]])] : []),
    ],
  });
  const key = KeyObject.from(privateKey).export({ type: 'pkcs8', format: 'pem' }) as string;
  return { cert: `${cert.toString('pem')}\n`, key, subject, privateKey };
}
