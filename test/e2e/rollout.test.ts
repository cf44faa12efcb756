// The whole path, in order: workloads exist, install in warn, audit, plan, enforce, and lose every Pod.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { readDocuments } from '@gatehouse/manifests';
import { ControlPlane } from '../harness/control-plane.ts';
import { CORPUS, lacksCorpus } from '../harness/needs.ts';
import { addNode, defineOperator, startInjector } from '../harness/neighbours.ts';
import {
  container,
  imagesOf,
  ownedBy,
  pod,
  PRIVILEGED,
  SECURE,
  SPARSE,
  workload,
  WRITABLE,
} from '../harness/objects.ts';
import { eventually, freePort, gatehouse } from '../harness/processes.ts';
import { Registry } from '../harness/registry.ts';
import { Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const workloads = {};
let plane, registry, release, app, operator, databasePod;

const command = (...args) => gatehouse([...args, `--kubeconfig=${plane.kubeconfig}`], { cwd: sandbox.folder });
const audit = async (...args) => {
  const { code, stdout } = await command('audit', '--format=json', ...args);
  return { code, ...JSON.parse(stdout) };
};
const layer = (content) => [
  '--policy=gatehouse.yaml',
  `--policy=${sandbox.write(sandbox.path('layer.yaml'), content)}`,
];

beforeAll(async () => {
  [plane, registry] = await Promise.all([ControlPlane.start(sandbox), Registry.start(sandbox)]);
  app = await registry.push('app:1');
  await Promise.all([plane.namespace('shop', { team: 'shop' }), plane.namespace('stray'), addNode(plane)]);
  await startInjector(
    plane,
    container({
      name: 'mesh',
      image: (await registry.push('mesh:1')).image,
      securityContext: { ...SECURE, capabilities: { add: ['NET_ADMIN'] } },
    }),
  );
  operator = await defineOperator(plane, 'db.example', 'Database', 'pods');
  const meshed = { inject: 'true' };
  const shapes = {
    web: ['Deployment', { replicas: 2, labels: meshed, container: { ...WRITABLE, image: app.image } }],
    api: ['Deployment', { labels: meshed, container: { ...SPARSE, image: app.image } }],
    queue: ['StatefulSet', { container: { image: `${registry.host}/deleted:1` } }],
    network: [
      'DaemonSet',
      {
        container: PRIVILEGED,
        spec: { hostNetwork: true, volumes: [{ name: 'a', hostPath: { path: '/etc/cni/net.d' } }] },
      },
    ],
    nobodys: ['Job', { namespace: 'stray', labels: { team: undefined } }],
  };
  for (const [name, [kind, shape]] of Object.entries(shapes)) {
    const object = workload(kind, { name, ...shape });
    if (kind === 'Deployment') object.spec.strategy = { type: 'Recreate' };
    if (kind === 'Job') object.spec.suspend = true;
    workloads[name] = await plane.create(object);
    if (kind !== 'Job') await plane.podsOf(object, shape.replicas);
  }
  const failed = workload('Job', { name: 'failed', container: WRITABLE });
  await plane.create({ ...failed, spec: { ...failed.spec, activeDeadlineSeconds: 0 } });
  await plane.kubectl(['wait', '--for=condition=Failed', 'job/failed', '-n', 'shop']);
  const database = await plane.create({
    apiVersion: 'db.example/v1',
    kind: 'Database',
    metadata: { namespace: 'shop', name: 'orders' },
  });
  databasePod = (name) => pod({ name, container: { image: app.image }, metadata: ownedBy(database) });
  await plane.create(databasePod('orders-1'), { as: operator });
  const policy = sandbox.write(
    'gatehouse.yaml',
    `# Ours.\nmode: warn # for now\nregistries: { insecure: ['${registry.host}'] }\n`,
  );
  release = await Release.install(plane, {
    policyFiles: { base: readFileSync(policy, 'utf8') },
    audit: { everySeconds: 1 },
  });
});

it('audit reports each finding once, on the top-level workload, with what only live Pods show', async () => {
  const { code, findings, teams, networkPlugins, operators } = await audit();
  expect(
    findings
      .filter(({ outcome }) => outcome === 'warn')
      .map(({ team, kind, name, rule, container }) => [team, kind, name, rule, container].join(' ').trim())
      .sort(),
  ).toEqual([
    'shop DaemonSet network host-namespaces',
    'shop DaemonSet network host-path',
    'shop DaemonSet network privilege-escalation app',
    'shop DaemonSet network privileged app',
    'shop Database orders image-digest app',
    'shop Deployment api capabilities mesh',
    'shop Deployment web capabilities mesh',
    'shop Deployment web read-only-root-filesystem app',
    'shop StatefulSet queue image-digest app',
    'unowned Job nobodys owner-label',
  ]);
  expect({ code, teams: Object.keys(teams), networkPlugins, operators }).toEqual({
    code: 0,
    teams: ['shop', 'unowned'],
    networkPlugins: ['shop/DaemonSet/network'],
    operators: ['db.example/Database'],
  });
  expect((await audit(...layer({ mode: 'enforce' }))).code).toBe(1);
  expect((await command('audit')).stdout).toMatch(/== Team shop[^]*mesh \(injected\)[^]*== Unowned/);
  expect((await command('audit', '--format=markdown')).stdout).toContain('## Team shop');
});

it('audit names the registries that it cannot read, and the state of each exception', async () => {
  const down = `127.0.0.1:${await freePort()}`;
  const row = (name, rest) => ({ rules: ['read-only-root-filesystem'], namespace: 'shop', name, reason: 'r', ...rest });
  const soon = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
  const exceptions = [
    row('gone'),
    row('w*', { expires: soon }),
    row('network', { rules: ['privileged'], expires: '2020-01-01' }),
    row('network', { rules: ['host-path', 'host-namespaces'] }),
  ];
  const result = await audit(
    ...layer({ exceptions, registries: { insecure: [down], mirrors: { [registry.host]: down } } }),
  );
  expect(result.unreadableRegistries).toEqual({ [registry.host]: expect.stringContaining('ECONNREFUSED') });
  expect(result.exceptions.map(({ objects, findings, status }) => [objects, findings, ...status])).toEqual([
    [0, 0, 'unused'],
    [1, 1, 'near expiry', 'too wide'],
    [1, 1, 'expired'],
    [1, 2],
  ]);
});

it('audit takes namespaces as globs, and shows one team', async () => {
  const { findings } = await audit('--exclude-namespace=sh*', '--exclude-namespace=gatehouse');
  expect(new Set(findings.map(({ namespace }) => namespace))).toEqual(new Set(['stray']));
  expect(Object.keys((await audit('--team=unowned')).teams)).toEqual(['unowned']);
});

it('with a plugin for every kind, the audit scans what it may, and says what it may not', async () => {
  const plugin = sandbox.write(
    'any-kind.mjs',
    `import { defineRule } from 'gatehouse';
export default defineRule({ id: 'any-kind', summary: 'S.', why: 'W.', kinds: ['*'], checkObject() {} });`,
  );
  const { rules } = await release.read('rbac.authorization.k8s.io/v1', 'ClusterRole', 'gatehouse-audit');
  await plane.create({
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind: 'ClusterRole',
    metadata: { name: 'narrow' },
    rules: rules.filter(({ apiGroups }) => !apiGroups.includes('rbac.authorization.k8s.io')),
  });
  await plane.kubectl([
    'create',
    'clusterrolebinding',
    'narrow',
    '--clusterrole=narrow',
    '--serviceaccount=shop:default',
  ]);
  const token = await plane.kubectl(['create', 'token', 'default', '-n', 'shop']);
  const { code, stdout, stderr } = await gatehouse(
    [
      'audit',
      '--format=json',
      `--kubeconfig=${plane.kubeconfigFor(token.trim())}`,
      ...layer({ plugins: [plugin], rules: { 'any-kind': 'warn' } }),
    ],
    { cwd: sandbox.folder },
  );
  expect(JSON.parse(stdout).errors).toEqual([]);
  expect(code, stderr).toBe(0);
  expect(stderr).toMatch(/may not list: .*ClusterRole[^]*any-kind is for every kind/);
  expect(JSON.parse(stdout).findings.map(({ name }) => name)).toContain('web');
});

it.skipIf(lacksCorpus())(
  "the chart's audit exports findings, and writes PolicyReports only when they change",
  async () => {
    await plane.kubectl(['create', '-f', join(CORPUS, 'policy-report-crd')]);
    const auditor = await release.startAudit();
    const report = (namespace) =>
      plane.at({
        apiVersion: 'wgpolicyk8s.io/v1alpha2',
        kind: 'PolicyReport',
        metadata: { namespace, name: 'gatehouse' },
      });
    const scans = () => auditor.logs().filter(({ msg }) => msg === 'scanned').length;
    await eventually(async () => (await report('stray')).status === 200);
    const { body } = await report('shop');
    expect(body.summary).toMatchObject({ warn: 8, error: 1 });
    expect(
      await auditor.metric('gatehouse_audit_findings', 'team="shop"', 'rule="capabilities"', 'outcome="warn"'),
    ).toBe(2);
    const before = scans();
    await plane.patch((await plane.api('/api/v1/namespaces/stray')).body, { metadata: { labels: { team: 'found' } } });
    await eventually(async () => scans() > before + 1 && (await report('stray')).status === 404);
    expect((await report('shop')).body.metadata.resourceVersion).toBe(body.metadata.resourceVersion);
    await auditor.stop();
  },
);

it('plan writes a policy under which audit finds no denial', async () => {
  const { stdout, stderr } = await command('plan', '--format=json', '--hold-releases', '--write=gatehouse.yaml');
  expect(JSON.parse(stdout).defaults['seccomp-profile'], stderr).toEqual(['shop/Deployment/api']);
  const text = readFileSync(join(sandbox.folder, 'gatehouse.yaml'), 'utf8');
  const [{ value }] = readDocuments(text);
  expect(text).toMatch(/^# Ours.\nmode: enforce # for now\n/);
  expect(value.controllers).toEqual([{ user: operator, kinds: ['Database'] }]);
  expect(value.exceptions.filter(({ rules }) => rules?.includes('capabilities'))).toEqual([
    expect.objectContaining({ container: 'mesh', image: `${registry.host}/mesh`, injected: true, covers: 'running' }),
  ]);
  expect((await audit()).code).toBe(0);
  await release.upgrade({ policyFiles: { base: text } });
  expect(
    (await release.read('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration')).webhooks[0].failurePolicy,
  ).toBe('Fail');
});

it('every Pod comes back', async () => {
  await plane.kubectl(['delete', 'pods', '--all', '-n', 'shop']);
  await plane.patch(workloads.nobodys, { spec: { suspend: false } });
  await plane.create(databasePod('orders-2'), { as: operator });
  const pods = await Promise.all(Object.values(workloads).map((object) => plane.podsOf(object, object.spec.replicas)));
  expect(imagesOf(pods[0][0])).toEqual([app.pinned, expect.stringMatching(/mesh:1@sha256/)]);
  expect(await release.replicas[0].metric('gatehouse_rejections_total')).toBe(0);
});

it('a restart passes, a non-compliant release is refused, a fixed one rolls out, and undo works', async () => {
  const { web } = workloads;
  const change = (field, value) =>
    plane.patch(web, [{ op: 'add', path: `/spec/template/spec/containers/0/${field}`, value }]);
  const expectReadOnly = (value) =>
    eventually(async () =>
      expect(
        (await plane.podsOf(web, 2)).map(({ spec }) => spec.containers[0].securityContext.readOnlyRootFilesystem),
      ).toEqual([value, value]),
    );
  await plane.kubectl(['rollout', 'restart', 'deployment/web', '-n', 'shop']);
  await eventually(async () =>
    (await plane.podsOf(web, 2)).every(({ metadata }) => metadata.annotations !== undefined),
  );
  expect((await change('args', ['new'])).body.message).toContain('[read-only-root-filesystem]');
  expect((await change('securityContext', SECURE)).status).toBe(200);
  await expectReadOnly(true);
  await plane.kubectl(['rollout', 'undo', 'deployment/web', '-n', 'shop']);
  await expectReadOnly(false);
  const { steps } = JSON.parse(
    (
      await command(
        'plan',
        '--format=json',
        '--no-review',
        `--policy=${sandbox.write('bare.yaml', { mode: 'warn', mutation: false })}`,
      )
    ).stdout,
  );
  expect(steps.find(({ rule }) => rule === 'read-only-root-filesystem').alone.deploysPerWeek).toBe(2);
});
