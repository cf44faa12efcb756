// From release 0.1.0 to this checkout and back, under load, in each way that the chart can be applied.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { ControlPlane } from '../harness/control-plane.ts';
import { buildFirstRelease, lacksFirstRelease } from '../harness/first-release.ts';
import { underLoad } from '../harness/load.ts';
import { lacks } from '../harness/needs.ts';
import { imagesOf, pod, PRIVILEGED, SPARSE, workload } from '../harness/objects.ts';
import { ENTRYPOINT, eventually, ROOT, run, Sandbox } from '../harness/processes.ts';
import { Registry } from '../harness/registry.ts';
import { CHART, HELM_3, Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const shared = useSandbox();
const DOCUMENTED_STEP = /## Upgrade from 0\.1\.0.*?```sh\n(.*?)```/s.exec(
  readFileSync(join(ROOT, 'docs/install.md'), 'utf8'),
)[1];

const withHelm = (helmProgram) => ({
  install: (release, values) => Object.assign(release, { helmProgram }).helm('install', ...release.withValues(values)),
  // As the docs advise, which gives the new chart none of its new defaults.
  upgrade: (release) => release.helm('upgrade', CHART, '--reuse-values'),
  rollback: (release) => release.helm('rollback', '1'),
});

const withKubectl = (...flags) => ({
  install: (release, values) => release.apply(values, ...flags),
  prepare: ({ kubeconfig, sandbox }) =>
    run('sh', ['-c', DOCUMENTED_STEP], { env: { KUBECONFIG: kubeconfig, HOME: sandbox.folder } }),
  upgrade: (release, values) => release.apply(values, ...flags),
  rollback: (release, values) => release.apply(values, ...flags),
});

describe.skipIf(lacksFirstRelease())('release 0.1.0', () => {
  let first;
  beforeAll(async () => void (first = await buildFirstRelease(shared)));

  async function installFirst(way) {
    const sandbox = new Sandbox();
    onTestFinished(() => sandbox.close());
    const [plane, registry] = await Promise.all([ControlPlane.start(sandbox), Registry.start(sandbox)]);
    await Promise.all([plane.namespace('shop', { team: 'shop' }), plane.namespace('gatehouse')]);
    const values = { policy: { mode: 'enforce', registries: { insecure: [registry.host] } } };
    const release = Object.assign(await Release.prepare(plane), first);
    await way.install(release, values);
    await release.start(2);
    return { plane, registry, release, values };
  }

  async function upgradeAndRollBack(way) {
    const { plane, registry, release, values } = await installFirst(way);
    const entriesOf = async (name) =>
      (await release.read('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', name)).webhooks;
    const runsNewChart = async () =>
      JSON.stringify((await release.read('apps/v1', 'Deployment')).spec).includes('--policy-from-cluster');
    await eventually(async () => (await plane.submit(pod({ container: SPARSE }), { dryRun: true })).status === 201);

    const { image, pinned } = await registry.push('web:1');
    const deployment = await plane.create(workload('Deployment', { container: { image } }));
    await plane.podsOf(deployment);
    await registry.push('web:1');
    const secret = (await release.read('v1', 'Secret', 'gatehouse-tls')).data;

    /** The old replicas serve alone for a while, as they do until the image is pulled. */
    async function change(step, target, replicas) {
      Object.assign(release, target);
      const roll = async () => {
        await eventually(async () => (await runsNewChart()) === (target !== first));
        await Promise.all(release.replicas.map((replica) => replica.syncVolumes()));
        await sleep(3000);
        expect(await release.rollReplicas()).toEqual([0, 0]);
        await sleep(2500);
      };
      const tally = await underLoad(plane, () => Promise.all([step(release, values), roll()]), [
        pod({ container: SPARSE }),
      ]);
      console.log(`${tally.requests} requests`);
      expect(tally).toEqual({ requests: expect.toSatisfy((count) => count > 100), wrongAdmissions: 0, failures: [] });
      await plane.patch(deployment, { spec: { replicas } });
      expect((await plane.podsOf(deployment, replicas)).flatMap(imagesOf)).toEqual(Array(replicas).fill(pinned));
      expect((await release.read('v1', 'Secret', 'gatehouse-tls')).data).toEqual(secret);
      expect([(await entriesOf('gatehouse')).length, await entriesOf('gatehouse-bridge')]).toEqual([2, undefined]);
    }

    await way.prepare?.(plane);
    await change(way.upgrade, { chart: CHART, entrypoint: ENTRYPOINT }, 2);
    await release.reloadPolicy();
    await change(way.rollback, first, 3);
    expect((await plane.submit(pod({ container: PRIVILEGED }), { dryRun: true })).status).toBe(403);
  }

  it('is upgraded and rolled back by Helm 4', () => upgradeAndRollBack(withHelm('helm')));
  it.skipIf(lacks(HELM_3))('is upgraded and rolled back by Helm 3', () => upgradeAndRollBack(withHelm(HELM_3)));
  it('stays in force while no new replica starts, and deleting the configurations is still the way out', async () => {
    const { plane, release } = await installFirst(withHelm('helm'));
    const statusOfForbidden = async () => (await plane.submit(pod({ container: PRIVILEGED }), { dryRun: true })).status;
    for (const tag of ['misspelt', 'misspelt-again']) {
      await release.helm('upgrade', CHART, '--reuse-values', '--no-hooks', `--set=image.tag=${tag}`);
      await sleep(1000);
      expect(await statusOfForbidden()).toBe(403);
    }
    await plane.kubectl(['delete', 'mutatingwebhookconfiguration,validatingwebhookconfiguration', 'gatehouse']);
    await eventually(async () => (await statusOfForbidden()) === 201);
  });
  it('is upgraded and rolled back by a client-side apply', () => upgradeAndRollBack(withKubectl()));
  it("is upgraded and rolled back by Argo CD's server-side apply", () =>
    upgradeAndRollBack(withKubectl('--server-side', '--force-conflicts', '--field-manager=argocd-controller')));
});
