import { createPrivateKey, X509Certificate } from 'node:crypto';
import { expect, it, vi } from 'vitest';
import { issue } from '../src/certificates/issue.ts';

const HOUR = 3_600_000;

it('a certificate is for its names and its key, and is signed by its own CA alone', async () => {
  const [issued, other] = [await issue(['gate.shop.svc'], HOUR), await issue(['gate.shop.svc'], HOUR)];
  const [cert, ca] = [new X509Certificate(issued.cert), new X509Certificate(issued.ca)];
  expect(cert.subjectAltName).toBe('DNS:gate.shop.svc');
  expect(cert.checkPrivateKey(createPrivateKey(issued.key))).toBe(true);
  expect([ca.ca, cert.ca]).toEqual([true, false]);
  expect(cert.verify(ca.publicKey)).toBe(true);
  expect(cert.verify(new X509Certificate(other.ca).publicKey)).toBe(false);
});

it('one that is issued while the clock is a year ahead is valid once the clock is right', async () => {
  const now = Date.now();
  vi.setSystemTime(now + 8760 * HOUR);
  const issued = await issue(['a'], HOUR).finally(() => vi.useRealTimers());
  for (const pem of [issued.cert, issued.ca])
    expect(new X509Certificate(pem).validFromDate.getTime()).toBeLessThan(now);
});
