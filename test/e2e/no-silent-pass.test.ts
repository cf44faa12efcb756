// Inputs that check must not pass in silence, and files that fix must not damage.
import { linkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { lacks } from '../harness/needs.ts';
import { container, SPARSE } from '../harness/objects.ts';
import { projectWith } from '../harness/project.ts';
import { chart, deployment, overlays, patch } from '../harness/repositories.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const inFolder = (files) => projectWith(sandbox, { '.git/HEAD': '', ...files });
const saying = (text) => ({ message: expect.stringContaining(text) });
const SPARSE_WEB = deployment({ container: SPARSE });

describe.skipIf(lacks('kubectl'))('kustomizations outside the input', () => {
  const base = overlays({ container: SPARSE }, {});

  it('fix writes no request that an overlay in a hidden folder would take from its limit', async () => {
    const { run, read } = inFolder({
      ...overlays({ container: { ...SPARSE, resources: {} } }, {}),
      '.deploy/kustomization.yaml': 'resources: [../base]\npatches: [{path: patch.yaml}]',
      '.deploy/patch.yaml': patch({ containers: [{ name: 'app', resources: { limits: { memory: '2Gi' } } }] }),
    });
    expect((await run('fix base')).stderr).toContain('Changed 1 file.');
    expect(read('base/web.yaml').toString()).not.toContain('memory');
  });

  it('fix leaves a base whose overlay cannot be parsed', async () => {
    const { run, read } = inFolder({ ...base, 'prod/kustomization.yaml': 'resources: [../base]\npatches:\n\t- x' });
    expect(await run('fix base')).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/prod.kustomization.yaml:3.*base.web.yaml is left as it is/),
    });
    expect(read('base/web.yaml').toString()).toBe(base['base/web.yaml']);
  });

  it.each(['clusters', 'apps/web.yaml'])("check %s sees Flux's patch of a plain manifest", async (path) => {
    const spec = { path: './apps', patches: [{ patch: patch({ hostPID: true }) }] };
    const flux = { apiVersion: 'kustomize.toolkit.fluxcd.io/v1', kind: 'Kustomization', metadata: { name: 'a' }, spec };
    expect(await inFolder({ 'apps/web.yaml': deployment(), 'clusters/apps.yaml': flux }).json(path)).toMatchObject({
      code: 1,
      findings: [{ rule: 'host-namespaces', file: 'clusters/apps.yaml' }],
    });
  });
});

it.skipIf(lacks('helm'))(
  "a chart's values file is applied if it is named, and named if it is not applied",
  async () => {
    const { json } = inFolder({ ...chart('chart', 'a'), 'chart/values-prod.yaml': 'privileged: true' });
    const unused = [{ file: 'chart/values-prod.yaml', ...saying('not applied') }];
    expect(await json('chart')).toMatchObject({ code: 0, notChecked: unused });
    expect(await json('chart/values-prod.yaml')).toMatchObject({ code: 1, notChecked: [] });
    expect(await json('chart --values chart/values-prod.yaml')).toMatchObject({ code: 1, notChecked: [] });
  },
);

it('fix says that it edits no chart, and check says what to do with a packed one', async () => {
  const { run, json } = inFolder({ ...chart('chart', 'a'), 'a-1.0.0.tgz': '' });
  expect((await run('fix chart')).stderr).toContain('a chart is never edited');
  expect(await json('a-1.0.0.tgz')).toMatchObject({ code: 2, errors: [saying('helm template')] });
});

it('a workload whose containers are mistyped is an error', async () => {
  const { json } = inFolder({ 'web.yaml': deployment().replace('containers:', 'container:') });
  expect(await json('web.yaml')).toMatchObject({ code: 2, errors: [saying('spec.containers is missing')] });
});

it.each([
  ['spec.head', 'leaves out spec.workers[0].spec.containers'],
  ['spec.haed', 'leaves out spec.head.spec.containers, spec.workers[0].spec.containers'],
])('containers that the workloads path %s does not reach are named', async (template, message) => {
  const pod = { spec: { containers: [container()] } };
  const { json } = inFolder({
    'gatehouse.yaml': `mode: enforce\nworkloads: [{group: ray.io, kind: RayCluster, resource: rayclusters, template: ${template}}]`,
    'ray.yaml': {
      apiVersion: 'ray.io/v1',
      kind: 'RayCluster',
      metadata: { name: 'a' },
      spec: { head: pod, workers: [pod] },
    },
  });
  expect((await json('ray.yaml')).notChecked).toMatchObject([saying(message)]);
});

it('fix leaves what SOPS has encrypted, in a file and on standard input', async () => {
  const text = `${SPARSE_WEB}sops:\n  mac: ENC[AES256_GCM,data:abc]\n`;
  const { run, read } = inFolder({ 'web.yaml': text });
  expect((await run('fix .')).stderr).toMatch(/web.yaml.*SOPS/);
  expect([read('web.yaml').toString(), (await run('fix -', text)).stdout]).toEqual([text, text]);
});

it('fix takes two hard links of one file for no conflict', async () => {
  const { cwd, run, read } = inFolder({ 'a.yaml': SPARSE_WEB });
  linkSync(join(cwd, 'a.yaml'), join(cwd, 'b.yaml'));
  expect(await run('fix .')).toMatchObject({ code: 0 });
  expect(read('b.yaml').toString()).toContain('requests');
});
