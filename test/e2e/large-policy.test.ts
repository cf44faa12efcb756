import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, it } from 'vitest';
import { readManifests, toYaml } from '@gatehouse/manifests';
import { ControlPlane } from '../harness/control-plane.ts';
import { underLoad } from '../harness/load.ts';
import { pod, WRITABLE } from '../harness/objects.ts';
import { eventually, gatehouse, ROOT } from '../harness/processes.ts';
import { Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const WORKLOADS = 5000;
/** Text that a cut between bytes, YAML's quoting or Helm itself could change. */
const AWKWARD = '# 字😀é\t"<no value>" {{ .Values }} \\n \u2028\r\n';
let plane, release;

beforeAll(async () => {
  plane = await ControlPlane.start(sandbox, { controllers: false });
  await plane.namespace('shop');
  release = await Release.install(plane, { policy: { mode: 'enforce' } }, 2);
});

/** Names are as random as can be, since Helm's limit is on the compressed size. */
const word = (seed, length) =>
  createHash('sha256')
    .update(seed)
    .digest('base64url')
    .toLowerCase()
    .replace(/[^a-z]/g, '')
    .slice(0, length);

/** A folder whose last row excepts the Pod of this name. Gives its values, and its hash in CI. */
async function packFolder(excepted) {
  const folder = sandbox.path('policy');
  const rows = Array.from({ length: WORKLOADS }, (_, n) => ({
    namespace: `team-${word(`namespace ${n % 400}`, 8)}`,
    kind: 'Deployment',
    name: word(`${excepted} ${n}`, 14),
    covers: 'known',
    expires: `2999-0${1 + (n % 9)}-1${n % 7}`,
    findings: {
      [word(`container ${n}`, 6)]: ['read-only-root-filesystem', `resource-limits memory up to ${1 + (n % 13)}Gi`],
    },
    reason: 'It ran before the rule was enforced',
  }));
  const last = {
    ...rows[0],
    namespace: 'shop',
    kind: 'Pod',
    name: excepted,
    findings: { app: ['read-only-root-filesystem'] },
  };
  const known = toYaml({ exceptions: [...rows, last] });
  expect(known.length / WORKLOADS).toBeGreaterThan(250);
  sandbox.write(join(folder, '10-base.yaml'), `${AWKWARD.repeat(5000)}mode: enforce\nplugins: [rules/own.ts]\n`);
  sandbox.write(join(folder, '20-known.yaml'), known);
  sandbox.write(join(folder, 'rules/own.ts'), readFileSync(join(ROOT, 'docs/examples/internal-service.ts')));
  const [packed, rules] = await Promise.all(
    ['pack', 'rules'].map((command) => gatehouse([command, `--policy=${folder}`])),
  );
  expect(packed).toMatchObject({ code: 0, stderr: '' });
  return {
    file: sandbox.write(sandbox.path('packed.json'), packed.stdout),
    hash: /\((\w{12})\)/.exec(rules.stdout)[1],
  };
}

const loaded = () =>
  release.replicas.map((replica) => replica.logs().flatMap(({ msg, hash }) => (msg === 'policy loaded' ? hash : [])));
const statusOf = async (name) => (await plane.submit(pod({ name, container: WRITABLE }), { dryRun: true })).status;
const render = (file) => release.helm('template', ...release.withValues({}), `--values=${file}`, '--no-hooks');

async function expectInForce(name, { hash }, change) {
  expect(await underLoad(plane, change)).toMatchObject({ wrongAdmissions: 0, failures: [] });
  expect([await statusOf(name), await statusOf('other')]).toEqual([201, 403]);
  await eventually(() => expect(loaded().map((hashes) => hashes.at(-1))).toEqual([hash, hash]));
}

it('Helm takes a folder with known findings for 5,000 workloads, under the hash that CI shows', async () => {
  const packed = await packFolder('by-helm');
  await expectInForce('by-helm', packed, () =>
    release.helm('upgrade', release.chart, '--reuse-values', `--values=${packed.file}`),
  );
  const { data } = await release.read('v1', 'Secret', 'sh.helm.release.v1.gatehouse.v2');
  console.log(`The release's Secret holds ${atob(data.release).length} of its 1048576 bytes.`);
  const audit = await release.startAudit();
  expect(audit.logs().find(({ hash }) => hash).hash).toBe(packed.hash);
  await audit.stop();
});

it('a packed policy takes the place of policyFiles, and the way back is the one that the error gives', async () => {
  const upgrade = (...args) => release.helm('upgrade', release.chart, '--reuse-values', ...args);
  const own = `--set-file=policyFiles.base=${sandbox.write('own.yaml', { mode: 'enforce' })}`;
  await expect(upgrade(own)).rejects.toThrow("--set-json 'packedPolicy=[]'");
  await upgrade(own, '--set-json=packedPolicy=[]');
  expect(await statusOf('by-helm')).toBe(403);
  await upgrade(`--values=${(await packFolder('again')).file}`);
  expect(await statusOf('again')).toBe(201);
});

it('a client-side apply takes it too', async () => {
  const packed = await packFolder('by-kubectl');
  await expectInForce('by-kubectl', packed, async () => {
    await plane.kubectl(['apply', '-f', '-'], await render(packed.file));
    await release.reloadPolicy();
  });
});

it('an apply that stops halfway changes nothing, not even for a new replica, and is reported', async () => {
  const packed = await packFolder('at-last');
  const manifests = await render(packed.file);
  const objects = [...readManifests(manifests)].map(({ object }) => object);
  const before = loaded()[0].at(-1);
  const some = objects.filter(({ metadata }) => metadata.name !== 'gatehouse-policy-5');
  expect(some).toHaveLength(objects.length - 1);
  await plane.kubectl(['apply', '-f', '-'], JSON.stringify({ apiVersion: 'v1', kind: 'List', items: some }));
  await release.addReplica();
  await release.removeReplica(release.replicas[0]);
  await sleep(1000);
  await eventually(async () => (await release.replicas[0].metric('gatehouse_policy_reload_failing')) === 1);
  expect([loaded().map((hashes) => hashes.at(-1)), await statusOf('by-kubectl')]).toEqual([[before, before], 201]);

  await expectInForce('at-last', packed, async () => {
    await plane.kubectl(['apply', '-f', '-'], manifests);
    await release.reloadPolicy();
  });
  expect(await release.replicas[0].metric('gatehouse_policy_reload_failing')).toBe(0);
});

it('pack prints nothing for a policy that does not load', async () => {
  const file = sandbox.write('bad.yaml', 'mode: warn\nrules: { priviliged: off }');
  expect(await gatehouse(['pack', `--policy=${file}`])).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('bad.yaml:2:10'),
  });
});
