import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { lacks } from '../harness/needs.ts';
import { PRIVILEGED } from '../harness/objects.ts';
import { run as runProgram } from '../harness/processes.ts';
import { projectWith } from '../harness/project.ts';
import { chart, deployment, placeOf } from '../harness/repositories.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const inFolder = (files) => projectWith(sandbox, files);
const places = ({ findings }) =>
  findings.filter(({ rule }) => rule === 'privileged').map(({ file, line }) => `${file}:${line}`);
const dependsOn = (repository) => `dependencies: [{name: db, version: 1.0.0, repository: '${repository}'}]`;

describe.skipIf(lacks('helm'))('a chart', () => {
  const files = { ...chart('deploy/chart', 'shop'), 'prod,eu.yaml': 'privileged: true' };
  const TEMPLATE = placeOf(files, 'deploy/chart/templates/web.yaml', 'privileged');

  it('is rendered with its values, and a finding points to the line of its template', async () => {
    const { json, run } = inFolder(files);
    expect(await json('.')).toMatchObject({ code: 0, summary: { objects: 1, charts: 1 } });
    for (const path of ['.', 'deploy/chart/templates/web.yaml', 'deploy/chart/values.yaml'])
      expect(places(await json(`${path} --values=prod,eu.yaml`))).toEqual([TEMPLATE]);
    expect(await run('check prod,eu.yaml --values=prod,eu.yaml')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('has no chart'),
    });
  });

  it('is traced from the output of helm template too', async () => {
    const { cwd, json, run } = inFolder(files);
    const rendered = await runProgram('helm', ['template', 'deploy/chart', '--set=privileged=true'], { cwd });
    expect(places(await json('-', rendered))).toEqual([TEMPLATE]);
    expect((await run('check --format=sarif -', rendered)).stdout).toContain('"uri":"deploy/chart/templates/web.yaml"');
    expect(places(await inFolder({}).json('-', rendered))).toEqual(['shop/templates/web.yaml:1']);
  });

  it('does not pass in silence when it renders nothing', async () => {
    const { json } = inFolder({ ...files, 'deploy/chart/templates/web.yaml': '', 'web.yaml': deployment() });
    const notChecked = [{ file: 'deploy/chart/Chart.yaml', message: expect.stringContaining('renders no object') }];
    expect(await json('deploy')).toMatchObject({ code: 2, notChecked });
    expect(await json('.')).toMatchObject({ code: 0, notChecked });
  });

  it('is judged with what is in its folder crds', async () => {
    const all = { ...files, 'deploy/chart/crds/a.yaml': deployment({ container: PRIVILEGED }) };
    expect(places(await inFolder(all).json('.'))).toEqual([placeOf(all, 'deploy/chart/crds/a.yaml', 'privileged')]);
  });

  it('is never changed by fix', async () => {
    const { run } = inFolder(files);
    expect(await run('fix .')).toMatchObject({ code: 0, stderr: expect.stringContaining('Changed 0 files.') });
  });

  it('is an error when helm is missing or fails', async () => {
    const { json } = inFolder({
      ...files,
      'deploy/chart/templates/b.yaml': '{{ required "give a host" .Values.host }}',
    });
    expect(await json('.')).toMatchObject({
      code: 2,
      errors: [{ message: expect.stringMatching(/give a host.*--values/) }],
    });
    expect(await json('.', '', { env: { PATH: sandbox.folder } })).toMatchObject({
      code: 2,
      errors: [{ message: 'deploy/chart was not rendered: helm is not on the PATH' }],
    });
  });

  it.each([
    ['shop/charts/db', ''],
    ['db', 'file://../db'],
  ])('takes its subchart from %s', async (folder, repository) => {
    const all = {
      ...chart('shop', 'shop', dependsOn(repository)),
      ...chart(folder, 'db'),
      'shop/values.yaml': 'db: {privileged: true}',
    };
    const result = await inFolder(all).json('shop');
    expect([places(result), result.summary.objects]).toEqual([
      [placeOf(all, `${folder}/templates/web.yaml`, 'privileged')],
      2,
    ]);
  });

  it('gets a dependency or a schema only with --online, and its folder stays as it is', async () => {
    const served = inFolder(chart('db', 'db'));
    const requests = [];
    const server = createServer(({ url }, response) => {
      requests.push(url);
      response.end(url === '/schema.json' ? '{}' : readFileSync(join(served.cwd, url)));
    });
    const url = `http://127.0.0.1:${await sandbox.listen(server)}`;
    await runProgram('helm', ['package', 'db'], served);
    await runProgram('helm', ['repo', 'index', '.'], served);
    const { cwd, json } = inFolder({
      ...chart('shop', 'shop', dependsOn(url)),
      'shop/values.yaml': 'privileged: false\ndb: {privileged: true}',
      ...chart('other', 'other'),
      ...chart('packed', 'packed'),
      'other/values.schema.json': JSON.stringify({ $ref: `${url}/schema.json` }),
    });
    await runProgram('helm', ['package', 'other', '--destination=packed/charts'], { cwd });
    requests.length = 0;
    expect([await json('.'), requests]).toMatchObject([
      {
        code: 0,
        summary: { charts: 2 },
        notChecked: [{ message: expect.stringMatching(/^shop was not rendered: db would have/) }],
      },
      [],
    ]);
    const online = await json('--online .', '', { env: { HELM_CACHE_HOME: sandbox.path('cache') } });
    expect([places(online), existsSync(join(cwd, 'shop/charts'))]).toEqual([['shop/values.yaml:2'], false]);
  });
});
