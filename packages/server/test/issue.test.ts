import { createPrivateKey, X509Certificate } from 'node:crypto';
import { expect, it } from 'vitest';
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

it('its life starts five minutes early, for an API server whose clock is behind', async () => {
  const { validFromDate, validToDate } = new X509Certificate((await issue(['a'], HOUR)).cert);
  expect(validToDate - validFromDate).toBe(HOUR + 5 * 60_000);
  expect(Date.now() - validFromDate).toBeGreaterThanOrEqual(5 * 60_000);
});
