// One release's life, in order, with two replicas.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Agent, request } from 'undici';
import { beforeAll, expect, it } from 'vitest';
import { ControlPlane } from '../harness/control-plane.ts';
import { underLoad } from '../harness/load.ts';
import { pod, PRIVILEGED, review, WRITABLE } from '../harness/objects.ts';
import { eventually, ROOT } from '../harness/processes.ts';
import { Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';
import { localTls } from '../harness/server.ts';

const sandbox = useSandbox();
const policy = {
  mode: 'enforce',
  overrides: [{ namespaceSelector: { matchLabels: { 'gatehouse/mode': 'warn' } }, mode: 'warn' }],
};
let plane, release, shop;

beforeAll(async () => {
  plane = await ControlPlane.start(sandbox, { controllers: false });
  shop = await plane.namespace('shop');
  release = await Release.install(plane, { autoscaling: { enabled: true }, networkPolicy: { enabled: true } }, 2);
});

const submit = (container) => plane.submit(pod({ container }), { dryRun: true });
const configuration = (kind = 'Validating') =>
  release.read('admissionregistration.k8s.io/v1', `${kind}WebhookConfiguration`);
const secret = () => release.read('v1', 'Secret', 'gatehouse-tls');
const serials = (replica) => replica.logs().flatMap(({ serialNumber }) => serialNumber ?? []);
const hashes = () => release.replicas.map((replica) => replica.logs().findLast(({ hash }) => hash).hash);
const expectNoFailure = async (during, alsoAdmitted) =>
  expect(await underLoad(plane, during, alsoAdmitted)).toEqual({
    requests: expect.toSatisfy((count) => count > 20),
    wrongAdmissions: 0,
    failures: [],
  });

const restartReplicas = async () => expect(await release.rollReplicas()).toEqual([0, 0]);

it('replicas that start together agree on one CA, and the release starts by warning', async () => {
  const bundle = (await secret()).data['ca.crt'];
  expect(atob(bundle).match(/BEGIN/g)).toHaveLength(1);
  expect(new Set(release.replicas.flatMap(serials)).size).toBe(1);
  for (const kind of ['Mutating', 'Validating'])
    for (const entry of (await configuration(kind)).webhooks)
      expect(entry).toMatchObject({ failurePolicy: 'Ignore', clientConfig: { caBundle: bundle } });
  expect(await submit(PRIVILEGED)).toMatchObject({
    status: 201,
    warnings: expect.arrayContaining([expect.stringContaining('[privileged]')]),
  });
  expect(await release.helm('status')).toContain('gatehouse plan');
});

it('a namespace that the watch has not brought is read from the API server', async () => {
  const dispatcher = new Agent({ connect: { rejectUnauthorized: false } });
  const body = JSON.stringify(review(pod({ namespace: 'brand-new' })));
  const { response } = await (
    await request(`https://127.0.0.1:${release.replicas[0].port}/validate`, { method: 'POST', body, dispatcher })
  ).body.json();
  await dispatcher.close();
  expect(response).toEqual({ uid: expect.any(String), allowed: true });
  expect(await release.replicas[0].metric('gatehouse_cluster_errors_total')).toBe(0);
});

it('an upgrade enforces with no restart, and one namespace label relaxes it', async () => {
  await release.upgrade({ policy });
  expect((await submit(PRIVILEGED)).status).toBe(403);
  for (const [value, status] of [
    ['warn', 201],
    [null, 403],
  ]) {
    await plane.patch(shop, { metadata: { labels: { 'gatehouse/mode': value } } });
    await eventually(async () => (await submit(PRIVILEGED)).status === status);
  }
});

it('a policy change and a rollback fail no request', async () => {
  const before = hashes();
  await expectNoFailure(async () => {
    await release.upgrade({ policy: { ...policy, rules: { 'read-only-root-filesystem': 'warn' } } });
    expect((await submit(WRITABLE)).status).toBe(201);
    await release.helm('rollback');
    await release.reloadPolicy();
  });
  expect([(await submit(WRITABLE)).status, hashes()]).toEqual([403, before]);
});

it('a bad policy fails the upgrade and helm test, and the last good one stays, on new replicas too', async () => {
  const [before, registered] = [hashes(), (await configuration()).webhooks];
  const bad = { policyFiles: { base: 'mode: warn\nrules: { priviliged: off }' }, webhook: { failurePolicy: 'Ignore' } };
  await expectNoFailure(async () => {
    await expect(release.upgrade(bad)).rejects.toThrow('gatehouse: policy.yaml:2:10');
    await expect(release.helm('test')).rejects.toThrow('gatehouse: policy.yaml:2:10');
    await restartReplicas();
  });
  expect([hashes(), (await configuration()).webhooks]).toEqual([before, registered]);
  expect(await release.replicas[0].metric('gatehouse_policy_reload_failing')).toBe(1);
  const audit = await release.startAudit();
  expect(audit.logs().find(({ hash }) => hash).hash).toBe(before[0]);
  await audit.stop();

  await release.upgrade({ policy });
  await release.helm('test');
  expect(await release.replicas[0].metric('gatehouse_policy_reload_failing')).toBe(0);
});

it('policyFiles takes the place of a policy that an earlier upgrade set', async () => {
  const file = sandbox.write('files.yaml', { ...policy, rules: { 'read-only-root-filesystem': 'warn' } });
  const notes = await release.helm('upgrade', release.chart, '--reuse-values', `--set-file=policyFiles.base=${file}`);
  expect([notes, (await submit(WRITABLE)).status]).toEqual([expect.stringContaining('`policy` is not used'), 201]);
  await release.upgrade({ policy });
});

it('a rolling restart fails no request', () => expectNoFailure(restartReplicas));

it('a deleted Secret is put back, and fails no request', async () => {
  const before = await secret();
  await expectNoFailure(async () => {
    await plane.at(before, { method: 'DELETE' });
    await eventually(async () => expect((await secret()).data).toEqual(before.data));
  });
});

it('a certificate rotation fails no request', async () => {
  // The replicas start on a certificate with 25 s left, and issue ones that last 54 s, so a rotation is soon due.
  const before = await secret();
  const { cert, key, ca } = await localTls(sandbox, 'gatehouse.gatehouse.svc', 25_000);
  await release.upgrade({ policy, certificate: { hours: 0.015 } });
  await plane.patch(before, {
    data: { 'ca.crt': btoa(ca + atob(before.data['ca.crt'])), 'tls.crt': btoa(cert), 'tls.key': btoa(key) },
  });
  await Promise.all([...release.replicas].map((replica) => release.removeReplica(replica, 'SIGKILL')));
  await Promise.all([release.addReplica(), release.addReplica()]);
  await release.reachable();
  await expectNoFailure(async () => {
    await eventually(() => release.replicas.every((replica) => serials(replica).length === 2));
    await release.upgrade({ policy });
    // New connections must trust the new certificate too.
    await restartReplicas();
  });
});

it('a plugin on a new kind takes effect, and is dropped again, with no restart and no failed request', async () => {
  const files = Object.fromEntries(
    ['internal-service.ts', 'ca-preset.ts'].map((name) => [
      `rules/${name}`,
      readFileSync(join(ROOT, 'docs/examples', name), 'utf8'),
    ]),
  );
  const values = { policy: { ...policy, plugins: Object.keys(files) }, files };
  const service = (annotations) => ({
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { namespace: 'shop', name: 'a', annotations },
    spec: { ports: [{ port: 80 }] },
  });
  const refusal = async () => (await plane.submit(service(), { dryRun: true })).body.message;
  await expectNoFailure(async () => {
    for (const next of [values, { policy }, values]) {
      await release.upgrade(next);
      await eventually(async () => ((await refusal())?.includes('[internal-service]') ?? false) === (next === values));
    }
  }, [service({ 'acme.example/network': 'internal' })]);
  const { body } = await plane.submit(pod({ labels: { 'acme.example/trust': 'company-ca' } }), { dryRun: true });
  expect(body.spec.containers[0].env).toEqual([{ name: 'SSL_CERT_DIR', value: '/etc/company-ca' }]);
});

it("serves a Secret of the user's own", async () => {
  const { cert, key, ca } = await localTls(sandbox, 'gatehouse.gatehouse.svc');
  await plane.create({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { namespace: 'gatehouse', name: 'own' },
    stringData: { 'ca.crt': ca, 'tls.crt': cert, 'tls.key': key },
  });
  await release.upgrade({ policy, certificate: { source: 'secret', secretName: 'own' } }, '--no-hooks');
  await restartReplicas();
  await release.reloadPolicy();
  await release.reachable();
  expect((await configuration()).webhooks[0].clientConfig.caBundle).toBe(btoa(ca));
});

it('an uninstall leaves nothing that blocks a Pod, though the replicas still run', async () => {
  await release.helm('uninstall');
  await new Promise((resolve) => setTimeout(resolve, 2500));
  expect([
    (await configuration()).code,
    (await configuration('Mutating')).code,
    (await submit(PRIVILEGED)).status,
  ]).toEqual([404, 404, 201]);
});
