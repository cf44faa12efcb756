import { realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { listFiles } from '@gatehouse/manifests';
import { chart, overlays } from '../../../test/harness/repositories.ts';
import { folderWith } from '../../../test/harness/temporary-folder.ts';
import { Repository } from '../src/index.ts';
import { mayNeedBuilding } from '../src/layout.ts';
import { summarize } from '../src/run-tool.ts';

function open(files, ...names) {
  const top = realpathSync(folderWith({ '.git/HEAD': '', ...files }));
  const paths = names.map((name) => join(top, name));
  const repository = new Repository(paths, listFiles(paths), { namespace: 'default' });
  const folders = (buildables) => buildables.map(({ folder }) => relative(top, folder)).sort();
  return { top, repository, folders, judged: () => folders(repository.toJudge(false)) };
}

const FILES = {
  ...overlays({}, { prod: {}, staging: undefined }),
  ...chart('chart', 'a'),
  ...chart('chart/charts/db', 'db'),
  'loose.yaml': '',
};

it.each([
  [['.'], ['chart', 'prod', 'staging']],
  [['base'], ['base']],
  [
    ['.', 'base'],
    ['base', 'chart', 'prod', 'staging'],
  ],
  [['base/web.yaml'], ['prod', 'staging']],
  [['prod/patch.yaml'], ['prod']],
  [['chart/charts/db/values.yaml'], ['chart']],
  [['loose.yaml'], []],
])('%j stands for %j', (names, folders) => {
  const { top, judged } = open(FILES, ...names);
  expect(judged()).toEqual(folders);
  expect(mayNeedBuilding(listFiles(names.map((name) => join(top, name))), [])).toBe(folders.length > 0);
});

it('fix protects every kustomization in the work tree that uses a file', () => {
  const { repository, folders } = open(FILES, 'base');
  expect(folders(repository.toProtect())).toEqual(['base', 'prod', 'staging']);
});

it.each([
  'patchesStrategicMerge: [a.yaml]',
  'Patches: [{Path: a.yaml}]',
  'patchesJson6902: [{path: a.yaml, target: {kind: Pod}}]',
  'configMapGenerator: [{name: a, files: [key=a.yaml]}]',
  'replacements: [{path: a.yaml}]',
  'transformers:\n  - |\n    kind: PatchStrategicMergeTransformer\n    paths: [a.yaml]',
  'transformers: [plugins]',
  'resources: [',
])('a file belongs to the kustomization %j', (text) => {
  const plugins = {
    'plugins/kustomization.yaml': 'resources: [p.yaml]',
    'plugins/p.yaml': 'kind: PatchTransformer\npath: a.yaml',
  };
  const { top, repository } = open(
    { 'app/kustomization.yaml': text.replace('plugins', '../plugins'), 'app/a.yaml': '', 'b.yaml': '', ...plugins },
    '.',
  );
  expect(['app/a.yaml', 'b.yaml'].map((name) => repository.isPart(join(top, name)))).toEqual([true, false]);
});

it.each([
  'resources: [github.com/acme/shop/deploy]',
  'bases: [git@git.example:acme/shop]',
  'components: ["git::https://git.example/a"]',
  'patches: [{path: "https://git.example/a.yaml"}]',
  'configMapGenerator: [{files: ["a=https://git.example/a"]}]',
  'openapi: {path: "http://git.example/a"}',
  'transformers: ["{kind: PatchTransformer, path: \'https://git.example/a\'}"]',
  'helmCharts: [{name: a, repo: "https://charts.example"}]',
])('%s is not built offline', async (text) => {
  const [buildable] = open({ 'kustomization.yaml': text }, '.').repository.toJudge(false);
  await expect(buildable.build()).rejects.toMatchObject({ code: 'needs-download' });
});

it.each([
  ['', ['', 'prod']],
  ['namespace: a', ['']],
])('beside a remote base, a local one is built alone only if nothing is laid over it: %j', (more, folders) => {
  const files = {
    ...overlays({}, { prod: {} }),
    'kustomization.yaml': `resources: [prod, https://git.example/a]\n${more}`,
  };
  expect(open(files, '.').judged()).toEqual(folders);
});

it.each([
  ["# Warning: 'bases' is deprecated\nerror: no matches for Id", 'no matches for Id'],
  ['Error: unable to parse SM or JSON patch from [patch: "password: hunter2"]', 'unable to parse SM or JSON ...'],
  ['error: missing kind in object map[password:hunter2]', 'missing kind in object ...'],
  ['error: cannot unmarshal !!str `hunter2` into int', 'cannot unmarshal !!str ... into int'],
  [
    'error: loading KV pairs: literal sources [a=hunter2 hunter3]: invalid literal source hunter3, expected key=value',
    'loading KV pairs: a literal is not in the form key=value',
  ],
  [
    'error: env source files: [a.env]: line [65 61 104 255] has invalid utf8 bytes : A=hunter2',
    'env source files: [a.env]: a line is not UTF-8',
  ],
  [
    "Error: shop:\n- at '/a': 'hunter2' does not match pattern '^x'\n- at '/b': 'hunter2' is not valid uri: hunter2",
    "shop: - at '/a': ... does not match pattern - at '/b': ... is not valid uri:",
  ],
  ["Error: at <.Values.a>: range can't iterate over hunter2", "at <.Values.a>: range can't iterate over ..."],
  ["Error: yaml: unknown anchor 'hunter2' referenced", 'yaml: unknown anchor ...'],
  [
    'error: fetching https://me:hunter2@git.example/a?ref=v1&token=hunter2',
    'fetching https://git.example/a?ref=v1&token=...',
  ],
])("a tool's error is shortened to its cause (%#)", (stderr, summary) => {
  expect(summarize(stderr)).toBe(summary);
});

const flux = (spec) => ({
  apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
  kind: 'Kustomization',
  metadata: { name: 'a' },
  spec: { sourceRef: { kind: 'GitRepository', name: 'a' }, ...spec },
});

it('a base that Flux deploys is judged alone too', () => {
  const files = { ...overlays({}, { prod: {} }), 'flux.yaml': JSON.stringify(flux({ path: './base' })) };
  expect(open(files, '.').judged()).toEqual(['base', 'prod']);
});

it.each([
  [{ path: './elsewhere' }, 'is not in this repository'],
  [{ path: './apps', targetNamespace: 'live' }, 'were not applied'],
  [{ path: './', targetNamespace: 'live' }, 'were not applied'],
  [{ path: './apps' }, undefined],
  [{ path: './apps/web', targetNamespace: 'live' }, undefined],
])('a Flux Kustomization with %j is named if no build stands for it', (spec, reason) => {
  const files = { 'apps/web/kustomization.yaml': 'resources: []', 'flux.yaml': JSON.stringify(flux(spec)) };
  const messages = open(files, '.')
    .repository.fluxOmissions()
    .map(({ message }) => message);
  expect(messages).toEqual(reason ? [expect.stringContaining(reason)] : []);
});

it('a damaged archive in a chart that a kustomization renders does not stop the rest', () => {
  const files = {
    ...FILES,
    ...chart('app/charts/a', 'a'),
    'app/charts/a/charts/db-1.0.0.tgz': 'not an archive',
    'app/kustomization.yaml': 'helmCharts: [{name: a}]',
  };
  expect(open(files, '.').judged()).toEqual(['app', 'chart', 'prod', 'staging']);
});

it('a file that a distant kustomization uses is built, if it is not judged alone', () => {
  const files = { ...FILES, 'far/kustomization.yaml': 'resources: [../loose.yaml]' };
  const { top, repository, judged } = open(files, 'prod/patch.yaml', 'loose.yaml');
  expect([judged(), repository.isPart(join(top, 'loose.yaml'))]).toEqual([['far', 'prod'], true]);
});

it('a template stands for the kustomization that renders its chart', () => {
  const files = { ...chart('app/charts/a', 'a'), 'app/kustomization.yaml': 'helmCharts: [{name: a}]' };
  expect(open(files, 'app/charts/a/templates/web.yaml').judged()).toEqual(['app']);
});

it('a resource that does not exist is named without its password', async () => {
  const [buildable] = open({ 'kustomization.yaml': 'resources: [me:hunter2@git.example/a]' }, '.').repository.toJudge(
    false,
  );
  await expect(buildable.build()).rejects.toThrow(/^git.example\/a does not exist/);
});

it('fix protects an overlay in a hidden folder', () => {
  const files = { ...overlays({}, {}), '.deploy/prod/kustomization.yaml': 'resources: [../../base]' };
  const { repository, folders } = open(files, 'base');
  expect(folders(repository.toProtect())).toEqual(['.deploy/prod', 'base']);
});

it.each([
  ['resources: [../prod', [true, false]],
  ['resources: [../loose.yaml', [false, true]],
  ['resources: [own.yaml', [false, false]],
  ['resources: [../{{ name }}', [true, true]],
])('the unreadable kustomization %j may use what its words lead to', (text, expected) => {
  const { top, repository } = open({ ...FILES, 'broken/kustomization.yaml': text }, 'base');
  const [{ mayUse }] = repository.unreadable();
  expect(['base/web.yaml', 'loose.yaml'].map((name) => mayUse(join(top, name)))).toEqual(expected);
});

it.each(['clusters', 'apps', 'apps/web.yaml', '.'])('%s stands for what Flux builds from plain manifests', (name) => {
  const files = {
    'apps/web.yaml': FILES['base/web.yaml'],
    'clusters/apps.yaml': JSON.stringify(flux({ path: './apps', targetNamespace: 'live' })),
  };
  const { top, judged } = open(files, name);
  expect([
    judged(),
    mayNeedBuilding(
      listFiles([join(top, name)]),
      name === 'apps/web.yaml' || name === 'apps' ? [] : Object.values(files),
    ),
  ]).toEqual([['apps'], true]);
});

it.each([
  [['chart'], [[]], ['chart/values-prod.yaml', 'chart/values.dev.yaml']],
  [['chart/values-prod.yaml'], [['chart/values-prod.yaml']], ['chart/values.dev.yaml']],
  [
    ['chart', 'chart/values-prod.yaml', 'chart/values.dev.yaml'],
    [[], ['chart/values-prod.yaml'], ['chart/values.dev.yaml']],
    [],
  ],
])('%j is rendered with %j, and leaves out %j', (names, values, unused) => {
  const { top, repository } = open({ ...FILES, 'chart/values-prod.yaml': '', 'chart/values.dev.yaml': '' }, ...names);
  const short = (files) => files.map((file) => relative(top, file));
  const built = repository.toJudge(false);
  expect([built.map(({ values }) => short(values)), short(repository.unusedValues(built))]).toEqual([values, unused]);
});
