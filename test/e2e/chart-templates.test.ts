import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { EXCLUDED_NAMESPACES } from '@gatehouse/audit/cluster';
import { readManifests } from '@gatehouse/manifests';
import { policyJsonSchema } from '@gatehouse/policy';
import { policyOf } from '../harness/in-process.ts';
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
const validatingOf = async (...args) =>
  (await objectsOf(...args)).find(({ kind }) => kind === 'ValidatingWebhookConfiguration').webhooks;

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

it.each([
  { mode: 'warn' },
  { mode: 'enforce' },
  { mode: false },
  { mode: 'off', rules: { 'latest-tag': {} } },
  { mode: 'off', rules: { 'latest-tag': 'warn' } },
  { mode: 'off', podSecurity: { level: 'baseline' } },
  { mode: 'audit', podSecurity: { mode: 'enforce' } },
  { mode: 'warn', rules: { privileged: { mode: 'enforce' } } },
  { mode: 'warn', rules: { privileged: false, 'latest-tag': {} } },
  { mode: 'warn', overrides: [{ teams: ['a'], mode: 'enforce' }] },
  { mode: 'warn', overrides: [{ teams: ['a'], rules: { privileged: 'enforce' } }] },
  { mode: 'warn', overrides: [{ teams: ['a'], mode: false, rules: { privileged: {} } }] },
  { mode: 'warn', overrides: [{ teams: ['a'], mode: 'audit' }] },
])('fails closed exactly when the server would enforce something: %j', async (policy) => {
  const expected = (await policyOf(policy)).enforces ? 'Fail' : 'Ignore';
  for (const values of [{ policy }, { policyFiles: { a: 'mode: enforce', b: JSON.stringify(policy) } }])
    expect((await validatingOf(values))[0].failurePolicy).toBe(expected);
});

it('excludes the namespaces that audit skips, and gives named ones their own failure policy', async () => {
  const entries = await validatingOf({ webhook: { failurePolicyByNamespace: { Fail: ['payments'] } } });
  expect(
    entries.map(({ failurePolicy, namespaceSelector }) => [
      failurePolicy,
      ...namespaceSelector.matchExpressions.map(({ values }) => values),
    ]),
  ).toEqual([
    ...Array(2).fill(['Ignore', [...EXCLUDED_NAMESPACES, 'payments']]),
    ...Array(2).fill(['Fail', EXCLUDED_NAMESPACES, ['payments']]),
  ]);
});

it("registers the named rules' kinds, and never lists or watches Secrets", async () => {
  const values = {
    policy: { rules: { 'public-ingress': { allow: [] } } },
    extraResources: [{ apiGroups: [''], resources: ['secrets'] }],
  };
  const resources = (await validatingOf(values))[0].rules.flatMap((rule) => rule.resources);
  expect(['ingresses', 'secrets', 'services'].filter((name) => resources.includes(name))).toEqual([
    'ingresses',
    'secrets',
  ]);
  const grants = (await objectsOf(values))
    .flatMap(({ rules }) => rules ?? [])
    .filter((rule) => rule.resources.includes('secrets'));
  expect(new Set(grants.flatMap(({ verbs }) => verbs))).toEqual(new Set(['get', 'update', 'create']));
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
  [{ policy: { mode: 'enforce' }, policyFiles: { a: 'mode: warn' } }, 'either policy or policyFiles'],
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
