import { expect, it } from 'vitest';
import { ClusterError } from '@gatehouse/cluster';
import { CertificateSecret } from '../src/certificates/secret.ts';
import { createRuntime } from '../src/lifecycle.ts';
import { sign } from './sign.ts';

const dnsName = 'g.n.svc';
const issuer = await sign({ ca: true });
const { cert, key } = await sign({ issuer, dnsName });
const good = { 'ca.crt': issuer.cert, 'tls.crt': cert, 'tls.key': key };

/** With so long a life, the renewal of any certificate is due. */
function reconcileWhileWritesFail(data, code) {
  const stored = { data: Object.fromEntries(Object.entries(data).map(([name, text]) => [name, btoa(text)])) };
  const call = async (_, { method } = {}) => (method ? Promise.reject(new ClusterError(code, 'refused')) : stored);
  const settings = { name: 'tls', dnsName, lifeMs: 1e12, issue: true };
  return new CertificateSecret({ client: { call }, namespace: 'n' }, settings, createRuntime('silent')).reconcile([]);
}

it('serves a valid certificate whose renewal cannot be written', async () => {
  expect(await reconcileWhileWritesFail(good, 'invalid')).toEqual(good);
});

it('serves no new certificate that the other replicas cannot have, and reads again after a conflict', async () => {
  await expect(reconcileWhileWritesFail({}, 'invalid')).rejects.toThrow('refused');
  await expect(reconcileWhileWritesFail(good, 'conflict')).rejects.toThrow('refused');
});
