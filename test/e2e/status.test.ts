import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { ControlPlane } from '../harness/control-plane.ts';
import { pod, PRIVILEGED, workload, WRITABLE } from '../harness/objects.ts';
import { eventually, EXECUTABLE, gatehouse, ROOT } from '../harness/processes.ts';
import { Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';
import { serverOf } from '../harness/server.ts';

const sandbox = useSandbox();
const soon = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
const PLUGIN = `export default { id: 'no-debug', summary: 's', why: 'w', checkContainer({ name }, report) {
  if (name === 'debug') report({ field: ['name'], problem: 'is debug', fix: 'remove it' });
} };\n`;
const BASE = `# Kept by the platform team.
mode: audit
plugins: [rules/no-debug.js]
rules: { image-digest: off, privileged: warn, no-debug: enforce }
overrides: [{ namespaceSelector: { matchLabels: { gatehouse/mode: warn } }, mode: warn }]
`;
const PROD = `rules: { privileged: enforce }
exceptions:
  - { rules: [privileged], namespace: shop, name: disks, reason: It mounts disks, owner: shop, expires: '${soon}' }
  - { rules: [no-debug], namespace: shop, name: tools, reason: For support }
`;
const VALUES = { replicas: 2, policyFiles: { base: BASE, prod: PROD }, files: { 'rules/no-debug.js': PLUGIN } };
let plane, release, hash;

const run = (args, kubeconfig = plane.kubeconfig) =>
  gatehouse([...args, `--kubeconfig=${kubeconfig}`], { cwd: sandbox.folder });

/** The status, once its problems have these codes. */
function statusWith(codes, kubeconfig) {
  return eventually(async () => {
    const { code, stdout } = await run(['status', '--format=json'], kubeconfig);
    const report = JSON.parse(stdout);
    expect(report.problems.map((problem) => problem.code)).toEqual(codes);
    return { code, ...report };
  }, 60_000);
}

/** A kubeconfig for a new ServiceAccount, which has the roles of one of the documented examples. */
async function accountWith(name, example, role) {
  await plane.kubectl(['create', 'serviceaccount', name, '-n', 'shop']);
  if (example) {
    await plane.kubectl(['apply', '-f', join(ROOT, 'docs/examples', example)]);
    await plane.kubectl([
      'create',
      'rolebinding',
      name,
      '-n',
      'gatehouse',
      `--role=${role}`,
      `--serviceaccount=shop:${name}`,
    ]);
  }
  return plane.kubeconfigFor((await plane.kubectl(['create', 'token', name, '-n', 'shop'])).trim());
}

beforeAll(async () => {
  plane = await ControlPlane.start(sandbox, { controllers: false });
  await plane.namespace('shop', { team: 'shop' });
  await plane.create(workload('Deployment', { container: WRITABLE }));
  expect(await run(['status'])).toMatchObject({ code: 1, stdout: expect.stringContaining('is not installed') });
  release = await Release.install(plane, VALUES, 2);
  ({ hash } = release.replicas[0].logs().find(({ msg }) => msg === 'policy loaded'));
}, 180_000);

it('shows a healthy gate on one screen', async () => {
  await plane.namespace('billing', { 'gatehouse/mode': 'warn' });
  await eventually(async () => expect((await statusWith([])).policy.relaxed.count).toBe(1));
  const { code, stdout, stderr } = await run(['status', '--context=local']);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  for (const line of [
    /^Gatehouse is healthy \(gatehouse\/gatehouse, context local\)/,
    /Registered +yes/,
    /Answering +yes/,
    /Failure policy +Fail/,
    ...release.replicas.map(({ name }) => new RegExp(`${name} +ready +policy ${hash}`)),
    /Rules +2 enforce, 0 warn, \d+ audit, \d+ off/,
    /Relaxed +billing \(2 rules, down to warn\)/,
    new RegExp(`ends +${soon} +shop/\\*/disks \\(shop\\)`),
    /Certificate +valid until/,
    /Missing rights +none/,
  ])
    expect(stdout).toMatch(line);
  expect(stdout.split('\n').length).toBeLessThan(24);
  expect(await plane.list('apps/v1', 'Deployment', 'default')).toEqual([]);
});

it('says which rights its caller lacks', async () => {
  const nobody = await run(['status'], await accountWith('nobody'));
  expect(nobody).toMatchObject({ code: 2, stdout: expect.stringContaining('You may not list leases -n gatehouse.') });
  const viewer = await accountWith('viewer', 'status-rbac.yaml', 'gatehouse-status');
  await plane.kubectl([
    'create',
    'clusterrolebinding',
    'viewer',
    '--clusterrole=gatehouse-status',
    '--serviceaccount=shop:viewer',
  ]);
  expect(await statusWith([], viewer)).toMatchObject({
    code: 0,
    unchecked: [{ right: 'create deployments -n default' }],
  });
});

it("gives an application's CI the policy and its plugins, with the one documented right", async () => {
  const kubeconfig = await accountWith('ci', 'read-policy-rbac.yaml', 'gatehouse-read-policy');
  const object = pod({ container: { ...PRIVILEGED, name: 'debug' } });
  const checked = await run(
    ['check', sandbox.write('pod.yaml', object), '--policy-from-cluster', '-f', 'json'],
    kubeconfig,
  );
  const { findings, summary } = JSON.parse(checked.stdout);
  const denied = findings.filter(({ outcome }) => outcome === 'deny').map(({ rule }) => rule);
  expect([checked.code, denied.sort(), summary.policy]).toEqual([
    1,
    ['no-debug', 'privileged'],
    expect.stringContaining(hash),
  ]);
  const cases = sandbox.write('cases.yaml', { cases: [{ name: 'debug', object, expect: { allowed: false } }] });
  expect(await run(['test', cases, '--policy-from-cluster'], kubeconfig)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(hash),
  });
  expect(await run(['check', 'pod.yaml'], kubeconfig)).toMatchObject({ code: 2, stdout: '' });
});

it("audits with the cluster's policy, and says when its plugins are left out", async () => {
  const plain = await run(['audit', '--offline', '-f', 'json']);
  expect(plain.stderr).toContain('were not run: no-debug.js');
  expect(JSON.parse(plain.stdout)).toMatchObject({
    summary: { policy: 'the policy of gatehouse/gatehouse in the cluster, without its plugins' },
    missingConfigurations: [],
  });
  const whole = await run(['audit', '--offline', '--policy-from-cluster']);
  expect(whole).toMatchObject({ stdout: expect.stringContaining(hash), stderr: '' });
  const flags = ['--every=1', '--offline', '--policy-from-cluster', '--host=127.0.0.1', '--metrics-port=0'];
  const scanner = await serverOf(
    sandbox.start(process.execPath, [EXECUTABLE, 'audit', ...flags, `--kubeconfig=${plane.kubeconfig}`]),
  );
  await eventually(() => scanner.logs().filter(({ msg }) => msg === 'scanned').length > 1);
  expect(await scanner.metric('gatehouse_policy_info', hash)).toBe(1);
  expect(scanner.logs().filter(({ level }) => level === 'error')).toEqual([]);
  await scanner.stop('SIGTERM');
});

it("plans from the cluster's policy, and writes all of it", async () => {
  const plan = (...flags) => run(['plan', '--offline', '--no-review', '--rules=read-only-root-filesystem', ...flags]);
  expect((await plan('--write=out/')).stderr).toContain('--write needs --policy-from-cluster');
  expect((await plan('--policy-from-cluster', '--write=out.yaml')).stderr).toContain('--write must be a folder');
  expect(existsSync(join(sandbox.folder, 'out'))).toBe(false);
  expect(await plan('--policy-from-cluster', '--write=out/')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('as --policy out'),
  });
  const read = (name) => readFileSync(join(sandbox.folder, 'out', name), 'utf8');
  expect([read('1-policy.yaml'), read('rules/no-debug.js')]).toEqual([BASE, PLUGIN]);
  expect(read('2-policy-2.yaml')).toContain(PROD.slice(PROD.indexOf('exceptions')));
  expect((await plan('--policy-from-cluster', '--write=out/')).stderr).toContain('exists, so it is left as it is');

  const packed = await gatehouse(['pack', '--policy=out'], { cwd: sandbox.folder });
  await release.upgrade({ replicas: 2, ...JSON.parse(packed.stdout) });
  const { policy } = await eventually(async () => {
    const report = await statusWith([]);
    return report.policy.hash !== hash && report;
  });
  expect(policy).toMatchObject({ modes: { enforce: 3 }, overrides: 1, exceptions: 3 });
});

it('fails while the newest policy does not load, and says where', async () => {
  await release.upgrade({ ...VALUES, policyFiles: { base: BASE, prod: 'rules: { privilegd: warn }' } }, '--no-hooks');
  expect(await statusWith(['policy-invalid'])).toMatchObject({
    code: 1,
    problems: [{ message: expect.stringMatching(/policy-2\.yaml:1:.*privilegd/) }],
  });
  await release.upgrade(VALUES);
});

it('names the rights that a rule needs to read other objects', async () => {
  const reading = PLUGIN.replace("why: 'w',", "why: 'w', reads: { '/ResourceQuota': ['spec.hard'] },");
  await release.upgrade({ ...VALUES, files: { 'rules/no-debug.js': reading } }, '--no-hooks');
  expect(await statusWith(['rights-missing'])).toMatchObject({
    code: 1,
    missingRights: ['list resourcequotas', 'watch resourcequotas'],
  });
  await release.upgrade(VALUES, '--no-hooks');
  await statusWith([]);
});

it('notices that ready replicas are out of reach, even under Ignore', async () => {
  // On this port of the Service's address, each connection is dropped, as by a firewall.
  const { clusterIP } = (await release.read('v1', 'Service')).spec;
  const port = await sandbox.listen(
    createServer((socket) => socket.destroy()),
    0,
    clusterIP,
  );
  const unreachable = { ...VALUES, service: { port } };
  await release.upgrade({ ...unreachable, webhook: { failurePolicy: 'Ignore' } }, '--no-hooks');
  expect(await statusWith(['not-answering'])).toMatchObject({ code: 1, probe: { result: 'bypassed' } });
  await release.upgrade(unreachable);
  expect(await statusWith(['not-answering'])).toMatchObject({ code: 1, probe: { result: 'failed' } });
  await release.upgrade(VALUES);
});

it('finds a locked cluster, and then deleted configurations, as the audit does', async () => {
  for (const replica of [...release.replicas]) await release.removeReplica(replica);
  const { template } = (await release.read('apps/v1', 'Deployment')).spec;
  const metadata = { ...template.metadata, namespace: 'gatehouse', name: 'stuck' };
  const stuck = await plane.create({ ...template, apiVersion: 'v1', kind: 'Pod', metadata });
  const containerStatuses = [{ name: 'gatehouse', ready: false, state: { waiting: { reason: 'ImagePullBackOff' } } }];
  await plane.at(stuck, { method: 'PATCH', body: { status: { containerStatuses } } }, '/status');
  const { problems } = await statusWith(['no-replica']);
  expect(problems[0].message).toContain('is refused. stuck: ImagePullBackOff');
  const wayOut = /"kubectl (delete [^"]+)"/.exec(problems[0].fix)[1];
  await plane.kubectl(wayOut.split(' '));
  expect(await statusWith(['configuration-missing', 'no-replica'])).toMatchObject({ code: 1 });
  const gone = 'Both webhook configurations named gatehouse are gone';
  const audit = await run(['audit', '--offline', `--policy=${sandbox.write('own.yaml', 'mode: warn')}`]);
  expect(audit).toMatchObject({ stdout: expect.stringContaining(gone), stderr: expect.stringContaining(gone) });
  const continuous = await release.startAudit();
  await eventually(() => expect(continuous.output()).toContain(gone));
});
