import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, cpSync, linkSync, readdirSync, statSync, symlinkSync, watch } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { toYaml } from '@gatehouse/manifests';
import { pod, SPARSE, WRITABLE } from '../harness/objects.ts';
import { attempt, EXECUTABLE } from '../harness/processes.ts';
import { projectWith } from '../harness/project.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const WEB = toYaml(pod({ container: SPARSE }));
const LONG = `${WEB}# ${'x'.repeat(1020 - WEB.length)}\n`;
const isRoot = process.getuid?.() === 0;

/** `ulimit -f` stops a file at 1024 bytes as a disk that fills up does: one write is cut short, and the next fails. */
function onFullDisk(command, cwd) {
  // Unlike a full disk, it also sends SIGXFSZ. With no other listener, write-file-atomic would end the process on that.
  const listener = '--import=data:text/javascript,process.on("SIGXFSZ",()=>{})';
  // Node writes its compile cache after that listener is gone.
  const env = { NODE_DISABLE_COMPILE_CACHE: '1' };
  return attempt('bash', ['-c', `ulimit -f 1; "$0" "$@" ${command}`, process.execPath, listener, EXECUTABLE], {
    cwd,
    env,
  });
}

it.each(['check -v --format=sarif . > out', 'fix - < web.yaml > out', 'rules > out', '--help > /dev/full'])(
  'output that is cut short is exit 2: %s',
  async (command) => {
    expect(await onFullDisk(command, projectWith(sandbox, { 'web.yaml': LONG }).cwd)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('standard output could not be written'),
    });
  },
);

it.each([false, true])('a file stays whole when the disk fills up (hard link: %s)', async (linked) => {
  const { cwd, read } = projectWith(sandbox, { 'web.yaml': LONG });
  if (linked) linkSync(join(cwd, 'web.yaml'), sandbox.path('link'));
  expect(await onFullDisk('fix .', cwd)).toMatchObject({ code: 2 });
  expect([read('web.yaml').toString(), readdirSync(cwd)]).toEqual([LONG, ['.keep', 'web.yaml']]);
});

it('an edit that is made while fix runs is kept', async () => {
  const plugin = `import { appendFileSync } from 'node:fs';
    import { defineRule } from 'gatehouse';
    export default defineRule({ id: 'editor', checkContainer() { appendFileSync('web.yaml', '# edited\\n'); } });`;
  const { run, read } = projectWith(sandbox, {
    'web.yaml': WEB,
    'editor.mjs': plugin,
    'gatehouse.yaml': { mode: 'enforce', plugins: ['editor.mjs'] },
  });
  expect(await run('fix web.yaml')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('has changed since it was read'),
  });
  expect(
    read('web.yaml')
      .toString()
      .replace(/(# edited\n)+$/, 'EDIT'),
  ).toBe(`${WEB}EDIT`);
});

it('Ctrl-C leaves each file old or new, and no other', async () => {
  const names = Array.from({ length: 500 }, (_, n) => `${n}.yaml`);
  const { cwd, run, read } = projectWith(sandbox, Object.fromEntries(names.map((name) => [name, WEB])));
  const child = spawn(process.execPath, [EXECUTABLE, 'fix', '.'], { cwd });
  const watcher = watch(cwd);
  await once(watcher, 'change');
  child.kill('SIGINT');
  watcher.close();
  expect((await once(child, 'exit'))[1]).toBe('SIGINT');
  expect(readdirSync(cwd).sort()).toEqual(['.keep', ...names].sort());
  const allowed = [WEB, (await run('fix -', WEB)).stdout];
  expect(names.filter((name) => !allowed.includes(read(name).toString()))).toEqual([]);
});

it('fix follows no link out of the folder, unless the link is named', async () => {
  const { cwd, run, read } = projectWith(sandbox, { 'app/own.yaml': WEB, 'other/a.yaml': WEB, 'shared/b.yaml': WEB });
  symlinkSync('../other/a.yaml', join(cwd, 'app/a.yaml'));
  symlinkSync('../shared', join(cwd, 'app/shared'));
  const changed = () => ['app/own.yaml', 'other/a.yaml', 'shared/b.yaml'].map((name) => read(name).toString() !== WEB);
  expect((await run('fix app')).stderr).toMatch(/app\/a.yaml: note: .* leads out of the given folders/);
  expect(changed()).toEqual([true, false, false]);
  await run('fix app/a.yaml');
  expect(changed()).toEqual([true, true, false]);
});

/** Runs a copy of the command as a user who owns nothing. */
function asNobody(args, cwd) {
  const copy = sandbox.path('dist');
  cpSync(dirname(EXECUTABLE), copy, { recursive: true });
  sandbox.write(join(copy, 'package.json'), '{"type": "module"}');
  chmodSync(sandbox.folder, 0o755);
  return attempt(process.execPath, [join(copy, 'gatehouse.js'), ...args], {
    cwd,
    ...(isRoot && { uid: 65534, gid: 65534 }),
  });
}

it('a folder that cannot be read and a link loop are reported, and the rest is checked', async () => {
  const { cwd } = projectWith(sandbox, { 'closed/a.yaml': WEB, 'web.yaml': pod({ container: WRITABLE }) });
  symlinkSync('loop', join(cwd, 'loop'));
  chmodSync(join(cwd, 'closed'), 0);
  const { code, stdout } = await asNobody(['check', '.'], cwd).finally(() => chmodSync(join(cwd, 'closed'), 0o755));
  expect([code, stdout]).toEqual([
    2,
    expect.stringMatching(/closed: error: EACCES[^]*loop: error: ELOOP[^]*1 deny, 2 errors/),
  ]);
});

it.runIf(isRoot).each(['root', 'a member of its group'])(
  "another user's file keeps its owner when %s fixes it",
  async (who) => {
    const { cwd, run, read } = projectWith(sandbox, { 'web.yaml': WEB });
    chownSync(join(cwd, 'web.yaml'), 1234, 65534);
    chmodSync(join(cwd, 'web.yaml'), 0o660);
    await (who === 'root' ? run('fix .') : asNobody(['fix', '.'], cwd));
    expect(read('web.yaml').toString()).toContain('runAsNonRoot');
    expect(statSync(join(cwd, 'web.yaml'))).toMatchObject({ uid: 1234, gid: 65534, mode: 0o100660 });
  },
);
