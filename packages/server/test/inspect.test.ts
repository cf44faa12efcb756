import { expect, it } from 'vitest';
import { findProblem } from '../src/certificates/inspect.ts';
import { sign } from './sign.ts';

const dnsName = 'a.b.svc';
const root = await sign({ ca: true });
const secretOf = ({ cert, key }, ca = root.cert) => ({ 'ca.crt': ca, 'tls.crt': cert, 'tls.key': key });
const leaf = (changes) => sign({ issuer: root, dnsName, ...changes });

it('accepts a certificate from the CA, one from an intermediate that it carries, and one that is its own CA', async () => {
  const middle = await sign({ issuer: root, ca: true });
  const [below, own] = [await leaf({ issuer: middle }), await sign({ dnsName })];
  const secrets = [
    secretOf(await leaf({ usage: 'serverAuth' }), `junk\n${own.cert}${root.cert}`),
    secretOf({ ...below, cert: below.cert + middle.cert }),
    secretOf(own, own.cert),
  ];
  expect(secrets.map((secret) => findProblem(secret, dnsName))).toEqual([undefined, undefined, undefined]);
});

it.each([
  ['tls.crt holds no certificate', async () => ({ ...secretOf(await leaf()), 'tls.crt': 'junk' })],
  ['tls.key is not the key', async () => ({ ...secretOf(await leaf()), 'tls.key': root.key })],
  ['is not for a.b.svc', async () => secretOf(await leaf({ dnsName: undefined, commonName: dnsName }))],
  ['is valid only from', async () => secretOf(await leaf({ hours: [1, 2] }))],
  ['is valid only from', async () => secretOf(await leaf({ hours: [-2, -1] }))],
  ['is not for a server', async () => secretOf(await leaf({ usage: 'clientAuth' }))],
  ['ca.crt holds no certificate', async () => secretOf(await leaf(), 'junk')],
  [
    'no valid CA',
    async () => secretOf(await leaf(), (await sign({ ca: true, commonName: root.subject.slice(3) })).cert),
  ],
  [
    'no valid CA',
    async () =>
      sign({ ca: true, hours: [-2, -1] }).then(async (issuer) => secretOf(await leaf({ issuer }), issuer.cert)),
  ],
])('says that %s', async (problem, make) => expect(findProblem(await make(), dnsName)).toContain(problem));
