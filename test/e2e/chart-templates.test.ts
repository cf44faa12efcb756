import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { EXCLUDED_NAMESPACES } from '@gatehouse/audit/cluster';
import { readManifests } from '@gatehouse/manifests';
import { policyJsonSchema } from '@gatehouse/policy';
import { attempt, gatehouse, ROOT, run } from '../harness/processes.ts';
import { CHART } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const image = { repository: 'registry.example/gatehouse', digest: `sha256:${'a'.repeat(64)}` };
const render = (values, ...args) =>
  run('helm', [
    'template',
    'gatehouse',
    CHART,
    '-n',
    'gatehouse',
    '-f',
    sandbox.write(sandbox.path('values.yaml'), { image, ...values }),
    ...args,
  ]);
const objectsOf = async (...args) => [...readManifests(await render(...args))].map(({ object }) => object);
const settingsIn = (objects) =>
  JSON.parse(objects.find(({ metadata }) => metadata.name === 'gatehouse-policy').data['index.json']).settings;

it('renders the same each time, with no certificate, and its Pods need no default under restricted', async () => {
  const values = { credentialHelpers: [{ name: 'a', image: `a@${image.digest}`, path: '/a' }] };
  const text = await render(values);
  expect(await render(values)).toBe(text);
  expect(text).not.toMatch(/caBundle|BEGIN/);
  const policy = sandbox.write('restricted.yaml', { mode: 'enforce', podSecurity: { level: 'restricted' } });
  expect(
    JSON.parse((await gatehouse(['check', '--format=json', `--policy=${policy}`, '-'], { input: text })).stdout),
  ).toMatchObject({ findings: [], errors: [] });
});

it('leaves the entries to the replicas, and excludes the namespaces that audit skips', async () => {
  const objects = await objectsOf({});
  expect(objects.filter(({ kind }) => kind.endsWith('WebhookConfiguration')).map(({ webhooks }) => webhooks)).toEqual([
    undefined,
    undefined,
  ]);
  expect(settingsIn(objects).excludedNamespaces).toEqual(EXCLUDED_NAMESPACES);
});

it("lets the audit list the policy's workloads and extraResources, and nobody list or watch Secrets", async () => {
  const workloads = [
    { group: 'argoproj.io', kind: 'Rollout', template: 'spec.template' },
    'openshift-deploymentconfig',
    'misspelt',
  ];
  const values = {
    policyFiles: { a: JSON.stringify({ workloads }) },
    extraResources: [{ apiGroups: [''], resources: ['secrets', 'configmaps'] }],
  };
  const grants = (await objectsOf(values)).flatMap(({ rules }) => rules ?? []);
  const verbsOn = (resource) =>
    new Set(grants.flatMap(({ resources, verbs }) => (resources.includes(resource) ? verbs : [])));
  expect(verbsOn('secrets')).toEqual(new Set(['get', 'update', 'create']));
  for (const resource of ['rollouts', 'deploymentconfigs', 'configmaps']) expect(verbsOn(resource)).toContain('list');
});

it('on OpenShift, sets no user, group or seccomp profile, and excludes its namespaces', async () => {
  const objects = await objectsOf({}, '--api-versions=security.openshift.io/v1');
  const pods = objects.filter(({ kind }) => kind === 'Deployment' || kind === 'Pod');
  expect(pods.map(({ spec }) => (spec.template?.spec ?? spec).securityContext)).toEqual(
    Array(3).fill({ runAsNonRoot: true }),
  );
  expect(settingsIn(objects).excludedNamespaces).toContain('openshift-*');
});

it("lets konnectivity's Pods through a network policy that names only the control plane", async () => {
  const webhookFrom = [{ ipBlock: { cidr: '172.16.0.0/28' } }];
  const { spec } = (await objectsOf({ networkPolicy: { enabled: true, webhookFrom } })).find(
    ({ kind }) => kind === 'NetworkPolicy',
  );
  const namespaceSelector = { matchLabels: { 'kubernetes.io/metadata.name': 'kube-system' } };
  expect(spec.ingress.flatMap(({ ports, from }) => (ports[0].port === 'webhook' ? from : []))).toEqual([
    ...webhookFrom,
    ...['k8s-app', 'app'].map((key) => ({
      namespaceSelector,
      podSelector: { matchLabels: { [key]: 'konnectivity-agent' } },
    })),
  ]);
});

it("leaves the kubelet its port on the host's network, and makes the optional objects", async () => {
  const objects = await objectsOf(
    { hostNetwork: true, certificate: { source: 'cert-manager' } },
    '--api-versions=monitoring.coreos.com/v1',
  );
  expect(objects.findLast(({ kind }) => kind === 'Deployment').spec.template.spec.containers[0].args).toEqual(
    expect.arrayContaining(['--port=10260', '--no-issue']),
  );
  expect(objects.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['Certificate', 'ServiceMonitor', 'PrometheusRule']),
  );
});

it.each([
  [{ replica: 3 }, 'replica'],
  [{ policy: { mode: 'enforced' } }, '/policy/mode'],
  [{ image: {} }, 'set image.repository'],
  [{ packedPolicy: [{ path: 'a', text: '' }], policyFiles: { a: 'mode: warn' } }, "--set-json 'packedPolicy=[]'"],
  [{ files: { '../key.pub': 'key' } }, "leaves the policy's folder"],
  [{ policyFiles: { a: '' } }, 'is empty'],
  [{ webhook: { excludedNamespaces: ['Not A Name'] } }, 'excludedNamespaces'],
])('refuses the values %j', (values, message) => expect(render(values)).rejects.toThrow(message));

it('the workflows pass actionlint', async () => {
  expect(
    await attempt('actionlint', ['.github/workflows/ci.yaml', '.github/workflows/release.yaml'], { cwd: ROOT }),
  ).toMatchObject({ code: 0, stdout: '' });
});

// `npm test -- --update` writes these again.
it('the generated files are current', async () => {
  const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
  const values = JSON.parse(readFileSync(join(CHART, 'values.schema.json'), 'utf8'));
  await expect(
    json({ ...values, properties: { ...values.properties, policy: policyJsonSchema() } }),
  ).toMatchFileSnapshot(join(CHART, 'values.schema.json'));
  await expect(json({ $schema: values.$schema, ...policyJsonSchema() })).toMatchFileSnapshot(
    join(ROOT, 'docs/policy.schema.json'),
  );
  await expect((await gatehouse(['rules', '--format=markdown'], { cwd: sandbox.folder })).stdout).toMatchFileSnapshot(
    join(ROOT, 'docs/rules.md'),
  );
});
