import type { TLSSocket } from 'node:tls';

/** Whether the client CA has signed the caller's certificate, for one of these common names if any is given. */
export function hasClientCertificate(socket: TLSSocket, names: readonly string[]): boolean {
  // A resumed TLS 1.3 session counts as authorized even if it never had a certificate.
  const certificate = socket.authorized ? socket.getPeerX509Certificate() : undefined;
  if (!certificate) return false;
  const subject = certificate.subject?.split('\n') ?? [];
  return names.length === 0 || names.some((name) => subject.includes(`CN=${name}`));
}
