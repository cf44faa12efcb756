import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { ControlPlane } from '../harness/control-plane.ts';
import { lacks } from '../harness/needs.ts';
import { pod, review, SPARSE, WRITABLE } from '../harness/objects.ts';
import { attempt, eventually, ROOT, run } from '../harness/processes.ts';
import { Registry } from '../harness/registry.ts';
import { Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';
import { serve } from '../harness/server.ts';

const sandbox = useSandbox();
const OLDEST = join(ROOT, '.tools/oldest/bin');
const input = JSON.stringify(pod({ container: WRITABLE }));

describe.skipIf(lacks(`${OLDEST}/node`))('installed with Node 20, outside the checkout', () => {
  const env = { PATH: `${OLDEST}:${process.env.PATH}`, npm_config_audit: 'false', npm_config_update_notifier: 'false' };
  const source = sandbox.path('source');

  beforeAll(async () => {
    const files = (await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: ROOT }))
      .split('\0')
      .filter((file) => file && existsSync(join(ROOT, file)));
    for (const file of files) cpSync(join(ROOT, file), join(source, file));
    for (const args of [
      ['init'],
      ['add', '.'],
      ['-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Copy'],
    ])
      await run('git', args, { cwd: source });
  });

  async function install(specifier) {
    const cwd = sandbox.path('project');
    sandbox.write(join(cwd, 'package.json'), '{ "type": "module" }');
    await run('npm', ['install', specifier], { cwd, env });
    const executable = join(cwd, 'node_modules/.bin/gatehouse');
    expect(await attempt(executable, ['check', '-'], { cwd, env, input })).toMatchObject({
      code: 1,
      stderr: '',
      stdout: expect.stringContaining('[read-only-root-filesystem]'),
    });
    expect(await attempt(executable, ['plan', '-', '--write=next.yaml'], { cwd, env, input })).toMatchObject({
      code: 0,
    });
    expect(
      await attempt(executable, ['fix', '-'], { cwd, env, input: JSON.stringify(pod({ container: SPARSE })) }),
    ).toMatchObject({ code: 0 });
    cpSync(join(ROOT, 'docs/examples/internal-service.ts'), join(cwd, 'rules/own.ts'));
    const withPlugin = sandbox.write(join(cwd, 'own.yaml'), { mode: 'enforce', plugins: ['rules/own.ts'] });
    const service = JSON.stringify({ apiVersion: 'v1', kind: 'Service', metadata: { name: 'web' } });
    expect(await attempt(executable, ['check', '-p', withPlugin, '-'], { cwd, env, input: service })).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('[internal-service]'),
    });
    for (const args of [['serve'], ['check', '--online', '-']]) {
      expect(await attempt(executable, args, { cwd, env, input })).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(/^gatehouse: .* needs Node 24, and this is v20.*\n$/),
      });
    }
    const server = await serve(sandbox, { mode: 'enforce' }, { command: [process.execPath, executable] });
    expect((await server.post('/validate', review(JSON.parse(input)))).allowed).toBe(false);
    return cwd;
  }

  it('from a git URL', () => install(`git+file://${source}`));

  it('from npm pack, with types, the rule harness and the handler for an express app', async () => {
    // As pre-commit does it.
    const cwd = await install(join(source, (await run('npm', ['pack'], { cwd: source, env })).trim()));
    for (const name of ['internal-service.ts', 'ca-preset.ts'])
      cpSync(join(ROOT, 'docs/examples', name), join(cwd, name));
    sandbox.write(
      join(cwd, 'wrong.ts'),
      readFileSync(join(cwd, 'internal-service.ts'), 'utf8').replace('problem:', 'problme:'),
    );
    const { stdout } = await attempt(
      join(ROOT, 'node_modules/.bin/tsc'),
      ['--noEmit', '--strict', '--module', 'nodenext', 'internal-service.ts', 'ca-preset.ts', 'wrong.ts'],
      { cwd },
    );
    expect(stdout).toMatch(/^wrong.ts.*problme.*\n$/);

    const program = `
      import express from ${JSON.stringify(realpathSync(join(ROOT, 'test/node_modules/express/index.js')))};
      import { checkRule, createAdmissionHandler } from 'gatehouse';
      import rule from './internal-service.ts';
      const gate = await createAdmissionHandler({ logLevel: 'silent' });
      const server = express().use('/gate', gate.router).listen(0, '127.0.0.1', async () => {
        const answer = await fetch('http://127.0.0.1:' + server.address().port + '/gate/validate', { method: 'POST', body: process.argv[2] });
        console.log((await answer.json()).response.allowed, /rejections_total.* 1/.test(await gate.metrics()), checkRule(rule, { apiVersion: 'v1', kind: 'Service' }).faults.length);
        gate.close();
        server.close();
      });`;
    expect(
      await run(
        process.execPath,
        [sandbox.write(join(cwd, 'app.js'), program), JSON.stringify(review(JSON.parse(input)))],
        { env: { FORCE_COLOR: '0' } },
      ),
    ).toBe('false true 1\n');
  });
});

it.skipIf(process.getuid() !== 0 || lacks('buildah'))(
  "the Dockerfile's image runs as non-root, and serves with a Pod's own credentials",
  async () => {
    const [plane, registry] = await Promise.all([
      ControlPlane.start(sandbox, { controllers: false }),
      Registry.start(sandbox),
    ]);
    const libraries = (await run('ldd', [process.execPath])).match(/\/\S+/g);
    const base = sandbox.path('base');
    cpSync(process.execPath, join(base, 'nodejs/bin/node'));
    for (const library of libraries)
      cpSync(realpathSync(library), join(base, library.replace(/^.*\/bin\/\.\./, '/nodejs')));
    await run('tar', ['-cf', `${base}.tar`, '-C', base, '.']);
    await run('crane', ['append', '--oci-empty-base', '-f', `${base}.tar`, '-t', `${registry.host}/base:1`]);
    const storage = ['--storage-driver=vfs', `--root=${sandbox.path('storage')}`, `--runroot=${sandbox.path('run')}`];
    const buildah = async (...args) => (await run('buildah', [...storage, ...args])).trim();
    await buildah(
      'bud',
      '--isolation=chroot',
      '--tls-verify=false',
      `--build-arg=BASE=${registry.host}/base:1`,
      '--tag=gatehouse',
      ROOT,
    );
    const container = await buildah('from', '--pull-never', 'gatehouse');
    const { Entrypoint } = JSON.parse(await buildah('inspect', '--type=image', 'gatehouse')).OCIv1.config;
    const inImage = ['run', '--isolation=chroot'];
    expect(await buildah(...inImage, container, 'node', '-p', 'process.getuid() + fs.readdirSync("/app").join()')).toBe(
      '65532LICENSE,dist,package.json',
    );

    const release = await Release.install(plane, {}, 0);
    const { args } = (await release.read('apps/v1', 'Deployment')).spec.template.spec.containers[0];
    const mounts = sandbox.path('mounts');
    sandbox.write(`${mounts}/account/token`, await plane.kubectl(['create', 'token', 'gatehouse', '-n', 'gatehouse']));
    sandbox.write(`${mounts}/account/ca.crt`, readFileSync(plane.caFile));
    mkdirSync(`${mounts}/tmp`);
    chmodSync(`${mounts}/tmp`, 0o777);
    const podSetting = [
      `--volume=${mounts}/account:/var/run/secrets/kubernetes.io/serviceaccount:ro`,
      `--volume=${mounts}/tmp:/tmp`,
      '--env=KUBERNETES_SERVICE_HOST=127.0.0.1',
      `--env=KUBERNETES_SERVICE_PORT=${new URL(plane.url).port}`,
    ];
    const running = sandbox.start(
      'buildah',
      [
        ...storage,
        ...inImage,
        ...podSetting,
        container,
        '--',
        ...Entrypoint,
        ...args,
        '--host=127.0.0.1',
        '--port=0',
        '--metrics-port=0',
      ],
      { detached: true },
    );
    sandbox.defer(() => process.kill(-running.child.pid, 'SIGKILL'));
    await eventually(() => expect(running.output()).toMatch(/"cluster":true,"msg":"ready"/));
  },
);
