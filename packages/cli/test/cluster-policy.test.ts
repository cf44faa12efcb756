import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished, vi } from 'vitest';
import { folderWith } from '../../../test/harness/temporary-folder.ts';
import { fakeApiServer, refuse } from '../../cluster/test/fake-api-server.ts';
import { choosePolicy } from '../src/load-policy.ts';
import { arrangeFiles } from '../src/stored-layout.ts';

const settings = {
  failurePolicy: '',
  failurePolicyByNamespace: { Fail: [], Ignore: [] },
  timeoutSeconds: 10,
  excludedNamespaces: ['kube-system'],
  extraResources: [],
  servicePort: 443,
  refusePods: true,
  callerNamespaces: [],
  pullSecrets: true,
};
const CONFIGURATIONS = '/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations';
const BINDINGS = '/apis/rbac.authorization.k8s.io/v1/clusterrolebindings';
const registered = (...namespaces) => ({
  [CONFIGURATIONS]: {
    items: namespaces.map((namespace) => ({
      webhooks: [{ clientConfig: { service: { namespace, name: 'gatehouse' } } }],
    })),
  },
});

function stored(namespace, texts) {
  const files = Object.entries(texts).map(([path, text]) => ({ path, text }));
  const packed = gzipSync(JSON.stringify({ revision: 'r', layers: ['policy.yaml'], settings, files }));
  const binaryData = { 'policy.json.gz': packed.toString('base64') };
  return { [`/api/v1/namespaces/${namespace}/configmaps/gatehouse-last-good`]: { binaryData } };
}

/** Flags for a cluster in which the caller may read these paths and no other, and what is then printed. */
async function clusterWith(objects) {
  const { client } = await fakeApiServer(({ pathname }, response) => objects[pathname] ?? refuse(response, 403));
  const kubeconfig = join(folderWith({ kubeconfig: client.config.exportConfig() }), 'kubeconfig');
  const printed = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => printed.mockRestore());
  return { kubeconfig, printed: () => printed.mock.calls.join('\n') };
}

it("runs the cluster's plugins only under the flag, and says when they are left out", async () => {
  const trace = join(folderWith({}), 'ran');
  const { kubeconfig, printed } = await clusterWith({
    ...registered('gate'),
    ...stored('gate', {
      'policy.yaml': `mode: enforce\nplugins: [own.js]\nrules: { own: warn }
exceptions: [{ covers: known, namespace: a, name: b, reason: r, findings: { Pod: [other] } }]`,
      'own.js': `import { writeFileSync } from 'node:fs'; writeFileSync(${JSON.stringify(trace)}, '');
export default ['own', 'other'].map((id) => ({ id, checkPod() {} }));`,
    }),
  });
  const without = await choosePolicy({ kubeconfig }, { readsCluster: true });
  expect([without.name, without.policy.ruleSets[0].byId.has('own'), existsSync(trace)]).toEqual([
    'the policy of gate/gatehouse in the cluster, without its plugins',
    false,
    false,
  ]);
  expect(printed()).toContain('were not run: own.js');
  const { policy } = await choosePolicy({ kubeconfig, policyFromCluster: true });
  expect([policy.ruleSets[0].byId.get('own').mode, existsSync(trace)]).toEqual(['warn', true]);
});

it('finds an installation whose configurations are gone by its bindings', async () => {
  const items = ['gatehouse', 'gatehouse-audit'].map((name) => ({
    metadata: { name },
    subjects: [{ namespace: 'gate', name }],
  }));
  const policy = stored('gate', { 'policy.yaml': 'mode: audit' });
  const { kubeconfig } = await clusterWith({ ...registered(), [BINDINGS]: { items }, ...policy });
  expect((await choosePolicy({ kubeconfig }, { readsCluster: true })).policy.content.mode).toBe('audit');
});

it.each([
  ['two installations', registered('a', 'b'), 'a/gatehouse and b/gatehouse; choose one with --installation'],
  ['a policy that the caller may not read', registered('a'), 'get configmaps/gatehouse-last-good -n a'],
  [
    'a policy that does not load',
    { ...registered('a'), ...stored('a', { 'policy.yaml': 'mode: x' }) },
    ': policy.yaml:1:',
  ],
])('does not take the default policy in the place of %s', async (_, objects, message) => {
  await expect(choosePolicy(await clusterWith(objects), { readsCluster: true })).rejects.toThrow(message);
});

it.each([
  ['there is no installation', { ...registered(), [BINDINGS]: { items: [] } }, 'is not installed', /^$/],
  ['the caller cannot tell', {}, 'give --installation', /^Going on as if Gatehouse were not installed/],
])('where %s, only the flag makes that an error', async (_, objects, message, note) => {
  const { kubeconfig, printed } = await clusterWith(objects);
  expect((await choosePolicy({ kubeconfig }, { readsCluster: true })).name).toMatch(/^the default policy/);
  expect(printed()).toMatch(note);
  await expect(choosePolicy({ kubeconfig, policyFromCluster: true })).rejects.toThrow(message);
});

it.each([
  [['a.yaml', 'b.yaml'], ['key.pub'], ['.'], ['a.yaml', 'b.yaml', 'key.pub']],
  [['policy.yaml', 'policy-2.yaml'], [], ['.'], ['1-policy.yaml', '2-policy-2.yaml']],
  [['base.yaml', 'prod/a.yaml'], [], ['base.yaml', 'prod'], ['base.yaml', 'prod/a.yaml']],
  [['a.yaml'], ['not-a-layer.yaml'], ['a.yaml'], ['a.yaml', 'not-a-layer.yaml']],
  [['a.json'], [], ['a.json'], ['a.json']],
])('the layers %j beside %j are loaded as %j', (layers, others, paths, names) => {
  const arranged = arrangeFiles({ layers, files: [...layers, ...others].map((path) => ({ path, text: '' })) });
  expect([arranged.paths, arranged.files.map(({ path }) => path)]).toEqual([paths, names]);
});
