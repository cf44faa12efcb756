import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from 'node:tls';
import { once } from 'node:events';
import { beforeAll, describe, expect, it } from 'vitest';
import { sign } from '../../packages/server/test/sign.ts';
import { ControlPlane } from '../harness/control-plane.ts';
import { underLoad } from '../harness/load.ts';
import { pod } from '../harness/objects.ts';
import { eventually } from '../harness/processes.ts';
import { Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const dnsName = 'gatehouse.gatehouse.svc';
const policy = { mode: 'enforce' };
let plane, release;

beforeAll(async () => {
  plane = await ControlPlane.start(sandbox, { controllers: false });
  await plane.namespace('shop');
  release = await Release.install(plane, { policy }, 2);
});

async function signedPair(changes) {
  const issuer = await sign({ ca: true, hours: changes?.hours });
  const { cert, key } = await sign({ issuer, dnsName, ...changes });
  return { 'ca.crt': issuer.cert, 'tls.crt': cert, 'tls.key': key };
}

const DAMAGES = Object.entries({
  'junk in ca.crt': () => ({ 'ca.crt': 'junk' }),
  'another CA in ca.crt': async () => ({ 'ca.crt': (await sign({ ca: true })).cert }),
  'junk in tls.crt': () => ({ 'tls.crt': 'junk' }),
  'another key': async () => ({ 'tls.key': (await sign({})).key }),
  'a certificate from a clock that was ahead': () => signedPair({ hours: [24, 8000] }),
  'an expired certificate': () => signedPair({ hours: [-2, -1] }),
  "another name's certificate": () => signedPair({ dnsName: 'other.gatehouse.svc' }),
});

const secret = (name = 'gatehouse-tls') => release.read('v1', 'Secret', name);
const configurations = () =>
  Promise.all(
    ['Mutating', 'Validating'].map((kind) =>
      release.read('admissionregistration.k8s.io/v1', `${kind}WebhookConfiguration`),
    ),
  );
const write = async (stringData, name) =>
  expect((await plane.patch(await secret(name), { stringData })).status).toBe(200);
const setBundle = async (text) => {
  for (const configuration of await configurations())
    await plane.patch(
      configuration,
      [0, 1].map((n) => ({ op: 'add', path: `/webhooks/${n}/clientConfig/caBundle`, value: btoa(text) })),
    );
};

/** The API server keeps its connections, so this also shakes hands afresh with each replica, under each entry's CA. */
async function expectTrusted() {
  const bundles = new Set(
    (await configurations()).flatMap(({ webhooks }) => webhooks.map(({ clientConfig }) => clientConfig.caBundle)),
  );
  for (const bundle of bundles) {
    for (const { port } of release.replicas) {
      const socket = connect({ host: '127.0.0.1', port, servername: dnsName, ca: atob(bundle) });
      await once(socket, 'secureConnect').finally(() => socket.destroy());
    }
  }
  expect((await plane.submit(pod(), { dryRun: true })).status).toBe(201);
}

async function expectHealed(name, since, probe) {
  await eventually(() => Promise.all([probe?.(), expectTrusted()]), 10_000 - (Date.now() - since));
  console.log(`${name}: healed in ${Date.now() - since} ms`);
}

it.each(DAMAGES)('%s in the Secret is undone within 10 s, and fails no request', async (name, damage) => {
  const { data } = await secret();
  const tally = await underLoad(plane, async () => {
    await write(await damage());
    await expectHealed(name, Date.now(), async () => expect((await secret()).data).toEqual(data));
  });
  expect(tally).toMatchObject({ wrongAdmissions: 0, failures: [] });
});

it.each(DAMAGES)('%s, already published when the replicas start, heals within 10 s', async (name, damage) => {
  await Promise.all([...release.replicas].map((replica) => release.removeReplica(replica, 'SIGKILL')));
  await write(await damage());
  await setBundle(atob((await secret()).data['ca.crt']));
  const since = Date.now();
  await Promise.all([release.addReplica(), release.addReplica()]);
  await expectHealed(`${name}, from a cold start`, since);
});

it('junk in caBundle heals within 10 s', async () => {
  await setBundle('junk');
  await expectHealed('junk in caBundle', Date.now());
});

describe("in the user's own Secret", () => {
  let good;
  const expectDamaged = (value) =>
    eventually(async () => {
      for (const replica of release.replicas) expect(await replica.metric('gatehouse_certificate_damaged')).toBe(value);
    }, 10_000);

  beforeAll(async () => {
    good = await signedPair();
    await plane.create({
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { namespace: 'gatehouse', name: 'own' },
      stringData: good,
    });
    await release.upgrade(
      { policy, certificate: { source: 'secret', secretName: 'own' }, verify: { waitSeconds: 2 } },
      '--no-hooks',
    );
    await release.rollReplicas();
    await sleep(1500);
    await eventually(expectTrusted);
  });

  it.each(DAMAGES)('%s is reported and left alone, and the last good certificate stays', async (_, damage) => {
    const tally = await underLoad(plane, async () => {
      await write(await damage(), 'own');
      const { metadata } = await secret('own');
      await expectDamaged(1);
      await expectTrusted();
      expect((await secret('own')).metadata.resourceVersion).toBe(metadata.resourceVersion);
      await write(good, 'own');
      await expectDamaged(0);
    });
    expect(tally).toMatchObject({ wrongAdmissions: 0, failures: [] });
  });

  it('a new replica starts on the published CA while ca.crt is junk, and helm test fails', async () => {
    await write({ 'ca.crt': 'junk' }, 'own');
    await release.rollReplicas();
    await expectTrusted();
    await expect(release.helm('test')).rejects.toThrow('ca.crt holds no certificate');
  });
});
