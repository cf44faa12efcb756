import { linkSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readManifests, toYaml } from '@gatehouse/manifests';
import { lacks } from '../harness/needs.ts';
import { container, PRIVILEGED, SPARSE, WRITABLE } from '../harness/objects.ts';
import { run as runProgram } from '../harness/processes.ts';
import { projectWith } from '../harness/project.ts';
import { deployment, overlays, patch, placeOf } from '../harness/repositories.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const inFolder = (files) => projectWith(sandbox, files);
const app = (changes) => ({ containers: [{ name: 'app', ...changes }] });
const LOG_LEVEL = app({ env: [{ name: 'LOG_LEVEL', value: 'debug' }] });
const denials = ({ findings }) =>
  findings
    .filter(({ outcome }) => outcome === 'deny')
    .map(({ rule, file, line, build }) => `${rule} ${file}:${line} ${build}`);

async function built(cwd, folder) {
  const text = await runProgram('kubectl', ['kustomize', '--load-restrictor=LoadRestrictionsNone', folder], { cwd });
  return [...readManifests(text)].map(({ object }) => object);
}

describe.skipIf(lacks('kubectl'))('check', () => {
  it('judges each result once, and neither the base nor a patch', async () => {
    const files = overlays(
      { container: WRITABLE },
      { prod: app({ securityContext: { readOnlyRootFilesystem: true } }), staging: LOG_LEVEL },
    );
    const { json } = inFolder({
      ...files,
      'twin/kustomization.yaml': 'resources: [../base]\npatches: [{path: ../staging/patch.yaml}]',
    });
    const result = await json('.');
    expect(denials(result)).toEqual([
      `read-only-root-filesystem ${placeOf(files, 'base/web.yaml', 'readOnly')} staging`,
    ]);
    expect(result).toMatchObject({ code: 1, errors: [], summary: { objects: 2, kustomizations: 3, files: 0 } });
    expect(await json('prod')).toMatchObject({ code: 0, summary: { objects: 1 } });
    expect(await json('base prod')).toMatchObject({ code: 1, summary: { objects: 2 } });
  });

  it.each([
    ['prod/patch.yaml', ['prod']],
    ['base/web.yaml', ['prod', 'staging']],
    ['--only-manifests base/kustomization.yaml', ['prod', 'staging']],
    ['base/kustomization.yaml', ['base']],
  ])('%s stands for the builds of %j', async (args, builds) => {
    const { findings } = await inFolder(
      overlays({ container: WRITABLE }, { prod: LOG_LEVEL, staging: undefined }),
    ).json(args);
    expect(findings.map(({ build }) => build)).toEqual(builds);
  });

  it('points to the base, the patch or the kustomization that set each field, in every format', async () => {
    const files = {
      ...overlays(
        { container: WRITABLE },
        {
          prod: {
            containers: [
              container({ name: 'proxy', readinessProbe: undefined, ports: [{ containerPort: 1, hostPort: 1 }] }),
            ],
          },
        },
      ),
      'prod/kustomization.yaml': `namePrefix: prod-
resources: [../base]
images:
  - {name: registry.example/app, newTag: latest}
patches:
  - path: patch.yaml
  - target: {kind: Deployment}
    patch: |-
      - op: add
        path: /spec/template/spec/hostPID
        value: true
`,
      'gatehouse.yaml': 'mode: enforce\nrules: {latest-tag: enforce, health-probe: off}',
    };
    const { json, run } = inFolder(files);
    const expected = [
      `read-only-root-filesystem ${placeOf(files, 'base/web.yaml', 'readOnly')}`,
      `latest-tag ${placeOf(files, 'prod/kustomization.yaml', 'newTag')}`,
      `host-namespaces ${placeOf(files, 'prod/kustomization.yaml', 'value: true')}`,
      `host-ports ${placeOf(files, 'prod/patch.yaml', 'hostPort')}`,
    ];
    expect([...new Set(denials(await json('.')))]).toEqual(expected.map((line) => `${line} prod`));
    const line = placeOf(files, 'prod/patch.yaml', 'hostPort').split(':')[1];
    for (const [format, place] of Object.entries({
      text: `prod/patch.yaml:${line}:`,
      junit: `prod/patch.yaml:${line}:`,
      github: `file=prod/patch.yaml,line=${line},`,
      sarif: `{"uri":"prod/patch.yaml"},"region":{"startLine":${line},`,
    }))
      expect((await run(`check . --format=${format}`)).stdout).toContain(place);
  });

  it('finds the resource of an object whose annotations a patch replaces', async () => {
    const operations = [{ op: 'add', path: '/metadata/annotations', value: { a: 'b' } }];
    const files = {
      ...overlays({ container: WRITABLE }, {}),
      'prod/kustomization.yaml': toYaml({
        resources: ['../base'],
        patches: [{ target: { kind: 'Deployment' }, patch: toYaml(operations) }],
      }),
    };
    expect(denials(await inFolder(files).json('base/web.yaml'))).toEqual([
      `read-only-root-filesystem ${placeOf(files, 'base/web.yaml', 'readOnly')} prod`,
    ]);
  });

  it("uses each build's own Namespace", async () => {
    const namespace = (team) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop', labels: { team } } });
    const { json } = inFolder({
      ...overlays({ container: WRITABLE }, {}),
      'gatehouse.yaml': { mode: 'warn', overrides: [{ teams: ['strict'], mode: 'enforce' }] },
      ...Object.fromEntries(
        ['strict', 'test'].flatMap((team) => [
          [`${team}/kustomization.yaml`, 'resources: [../base, ns.yaml]'],
          [`${team}/ns.yaml`, namespace(team)],
        ]),
      ),
    });
    expect((await json('.')).findings.map(({ build, outcome }) => `${build} ${outcome}`)).toEqual([
      'strict deny',
      'test warn',
    ]);
  });

  it("lays a Flux Kustomization's settings over its folder, and leaves its variables to Flux", async () => {
    const spec = {
      path: './base',
      targetNamespace: 'live',
      components: ['../host'],
      postBuild: { substituteFrom: [{ kind: 'ConfigMap', name: 'a' }] },
    };
    const files = {
      ...overlays({ container: { image: 'registry.example/app:${TAG}' } }, {}),
      'host/kustomization.yaml':
        'apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches: [{path: patch.yaml}]',
      'host/patch.yaml': patch({ hostPID: true }),
      'cluster/apps.yaml': toYaml({
        apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
        kind: 'Kustomization',
        metadata: { name: 'a' },
        spec,
      }),
    };
    expect(await inFolder(files).json('.')).toMatchObject({
      code: 1,
      findings: [{ rule: 'host-namespaces', namespace: 'live', file: 'host/patch.yaml' }],
      notChecked: [{ file: 'base/web.yaml', message: expect.stringContaining('${TAG}') }],
    });
  });

  it('builds a folder of plain manifests as Flux does, for check and for fix', async () => {
    const patches = [{ patch: patch(app({ securityContext: { runAsUser: 0 } })) }];
    const spec = { path: './apps', targetNamespace: 'live', patches };
    const { json, run, read } = inFolder({
      'apps/shop/web.yaml': deployment({ container: SPARSE }),
      'cluster/apps.yaml': {
        apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
        kind: 'Kustomization',
        metadata: { name: 'a' },
        spec,
      },
    });
    expect((await json('.')).findings.filter(({ outcome }) => outcome === 'deny')).toMatchObject([
      { rule: 'run-as-non-root', namespace: 'live', file: 'cluster/apps.yaml' },
    ]);
    expect((await run('fix apps')).stderr).toContain('Changed 1 file.');
    expect(read('apps/shop/web.yaml').toString()).not.toContain('runAsNonRoot');
  });

  it('downloads nothing without --online, names what it left out, and builds the rest', async () => {
    let requests = 0;
    const server = createServer((_, response) =>
      response.end(deployment({ name: `remote-${++requests}`, container: WRITABLE })),
    );
    const url = `http://user:token@127.0.0.1:${await sandbox.listen(server)}/web.yaml`;
    const { json } = inFolder({
      ...overlays({}, {}),
      'kustomization.yaml': 'resources: [base, remote]',
      'remote/kustomization.yaml': `namespace: shop\nresources:\n  - ${url}`,
    });
    const offline = await json('.');
    expect([requests, offline]).toMatchObject([0, { code: 0, summary: { objects: 1 } }]);
    expect(offline.notChecked).toContainEqual({
      file: 'remote/kustomization.yaml',
      line: 3,
      column: 5,
      message: `remote was not built: ${url.replace('user:token@', '')} would have to be downloaded (--online)`,
    });
    expect((await json('remote')).code).toBe(2);
    expect(await json('--online .')).toMatchObject({ code: 1, notChecked: [], summary: { objects: 2 } });
  });

  it('says what was not checked when there is no tool, and fix changes nothing', async () => {
    const files = overlays({ container: SPARSE }, { prod: LOG_LEVEL });
    const { json, run, read } = inFolder(files);
    const options = { env: { PATH: sandbox.folder } };
    expect(await json('.', '', options)).toMatchObject({
      code: 2,
      findings: [],
      errors: [{ message: 'prod was not built: neither kustomize nor kubectl is on the PATH' }],
    });
    expect((await run('fix .', '', options)).code).toBe(2);
    for (const [name, text] of Object.entries(files)) expect(read(name).toString()).toBe(text);
  });

  it.each([
    [{ 'prod/kustomization.yaml': 'resources:\n  - ../bsae' }, 'prod/kustomization.yaml:2:5', '../bsae does not exist'],
    [{ 'prod/kustomization.yaml': 'resources:\n\t- ../base' }, 'prod/kustomization.yaml:2:1', 'tab'],
    [{ 'prod/patch.yaml': 'kind: Deployment\nspec: {{spec}}' }, 'prod/patch.yaml:2:7', 'placeholder {{spec}}'],
    [{ 'base/kustomization.yaml': 'resources: [web.yaml, ../prod]' }, 'prod/kustomization.yaml', 'cycle'],
    [{ 'prod/patch.yaml': 'kind: Secret\npassword: hunter2' }, 'prod/patch.yaml:1:1', 'metadata.name is not set'],
    [{ 'prod/patch.yaml': '- password: hunter2\n- 1' }, 'prod/kustomization.yaml', 'failed: '],
    [{ 'prod/kustomization.yaml': 'resource: [../base]' }, 'prod/kustomization.yaml', 'unknown field "resource"'],
  ])('names why a build fails, and quotes no patch (%#)', async (changes, place, cause) => {
    const { code, stdout } = await inFolder({ ...overlays({}, { prod: LOG_LEVEL }), ...changes }).run('check .');
    expect([code, stdout.split('\n').find((line) => line.startsWith(`${place}: error`))]).toEqual([
      2,
      expect.stringContaining(cause),
    ]);
    expect(stdout).not.toContain('hunter2');
  });

  it('plan sees the built results', async () => {
    const { run } = inFolder(overlays({}, { prod: app(PRIVILEGED) }));
    const { objects, steps } = JSON.parse((await run('plan . --no-review --format=json')).stdout);
    expect([objects, steps.map(({ rule }) => rule)]).toEqual([1, ['privileged', 'privilege-escalation']]);
  });
});

describe.skipIf(lacks('kubectl'))('fix', () => {
  const BIG = { resources: { requests: { cpu: '500m', memory: '2Gi' }, limits: { memory: '2Gi' } } };
  /** It has a selector and an image, so only its kustomization shows that it is a patch. */
  const WHOLE_PATCH = deployment({ container: { resources: undefined, securityContext: undefined } });

  it.each([
    '.',
    'prod',
    'prod/patch.yaml',
    'prod/../prod/patch.yaml',
    'link.yaml',
    'hard.yaml',
    'patches',
    'patches/odd.txt',
  ])('never writes to a patch: fix %s', async (path) => {
    const { cwd, run, read } = inFolder({
      ...overlays({ container: BIG }, {}),
      'prod/kustomization.yaml':
        'resources: [../base]\npatches: [{path: patch.yaml}, {path: ../patches/odd.txt}]\nTransformers: [plugin.yaml]',
      'prod/plugin.yaml': 'apiVersion: builtin\nkind: PatchTransformer\nmetadata: {name: a}\npath: ../patches/a.yaml',
      'prod/patch.yaml': WHOLE_PATCH,
      'patches/a.yaml': WHOLE_PATCH,
      'patches/odd.txt': WHOLE_PATCH,
    });
    symlinkSync('prod/patch.yaml', join(cwd, 'link.yaml'));
    linkSync(join(cwd, 'prod/patch.yaml'), join(cwd, 'hard.yaml'));
    expect((await run(`fix ${path}`)).stderr).toContain('Changed 0 files.');
    for (const name of ['prod/patch.yaml', 'patches/a.yaml', 'patches/odd.txt'])
      expect(read(name).toString()).toBe(WHOLE_PATCH);
  });

  it('passes a patch through unchanged when it has no kustomization to go by', async () => {
    expect((await inFolder({}).run('fix -', patch(LOG_LEVEL))).stdout).toBe(patch(LOG_LEVEL));
  });

  it.each(['.', 'base', 'base/web.yaml'])('adds to a base only what suits every overlay: fix %s', async (path) => {
    const { cwd, run } = inFolder(
      overlays(
        { container: SPARSE },
        {
          prod: {
            ...app({ resources: { requests: { cpu: '2' } } }),
            securityContext: { seccompProfile: { type: 'Localhost', localhostProfile: 'a' } },
          },
          root: {
            containers: [container({ name: 'proxy', ...SPARSE }), { name: 'app', securityContext: { runAsUser: 0 } }],
          },
        },
      ),
    );
    const before = [await built(cwd, 'prod'), await built(cwd, 'root')];
    expect((await run(`fix ${path}`)).stderr).toMatch(/Changed 1 file.\nLeft \d+ defaults to admission/);
    const [prod, root] = before.map(([{ spec }]) => spec.template.spec.containers.find(({ name }) => name === 'app'));
    prod.securityContext.allowPrivilegeEscalation = root.securityContext.allowPrivilegeEscalation = false;
    root.resources.requests = { cpu: '10m' };
    expect([await built(cwd, 'prod'), await built(cwd, 'root')]).toEqual(before);
    expect((await run(`fix ${path}`)).stderr).toContain('Changed 0 files.');
  });

  it('protects an overlay that another builds on', async () => {
    const { cwd, run } = inFolder({
      ...overlays(
        { container: SPARSE },
        { staging: app({ securityContext: { runAsUser: 0 } }), prod: app({ securityContext: { runAsUser: 5 } }) },
      ),
      'prod/kustomization.yaml': 'resources: [../staging]\npatches: [{path: patch.yaml}]',
    });
    expect((await run('fix .')).stderr).toContain('Changed 1 file.');
    expect(JSON.stringify(await built(cwd, 'staging'))).not.toContain('runAsNonRoot');
  });

  it.each([
    [
      'a default would be copied over a value',
      `resources: [../base]
replacements:
  - source: {kind: Deployment, fieldPath: spec.template.spec.containers.0.securityContext}
    targets: [{select: {kind: Deployment}, fieldPaths: [spec.copy], options: {create: true}}]`,
      'a build would change by more than its defaults',
    ],
    [
      'an overlay has a remote base',
      'namespace: a\nresources: [../base, https://git.example/a]',
      'would have to be downloaded',
    ],
  ])('leaves a base alone when %s', async (_, kustomization, note) => {
    const files = {
      ...overlays({ container: SPARSE }, { staging: undefined }),
      'prod/kustomization.yaml': kustomization,
    };
    const { run, read } = inFolder(files);
    expect((await run('fix .')).stderr).toContain(note);
    expect(read('base/web.yaml').toString()).toBe(files['base/web.yaml']);
  });

  it('fixes a base that is reached through a link, and none outside the given folder', async () => {
    const { cwd, run } = inFolder({
      ...overlays({ container: SPARSE }, {}),
      'prod/kustomization.yaml': 'resources: [linked]',
    });
    symlinkSync('../base', join(cwd, 'prod/linked'));
    expect((await run('fix prod')).stderr).toContain('Changed 0 files.');
    expect((await run('fix .')).stderr).toContain('Changed 1 file.');
  });
});
