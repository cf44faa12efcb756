import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../../../test/harness/temporary-folder.ts';

const TOOLS = 'packages/toolchain/src/tools.mjs';

/** Notes its arguments and makes the folder after --prefix. It fails while the project has a file named offline. */
const INSTALLER = `#!/bin/sh
echo "$*" >> installs
while [ "$1" != --prefix ]; do shift; done
/bin/mkdir -p "$2"
[ ! -e offline ]
`;

/** A project with a copy of tools.mjs, whose PATH has only stand-ins for these installers. */
function projectWith(installers, files = {}) {
  const root = folderWith({
    [TOOLS]: readFileSync(new URL('../src/tools.mjs', import.meta.url), 'utf8'),
    installs: '',
    ...Object.fromEntries(installers.map((name) => [`bin/${name}`, INSTALLER])),
    ...files,
  });
  for (const name of installers) chmodSync(join(root, 'bin', name), 0o755);
  const provide = (...names) => {
    const script = `(await import('./${TOOLS}')).provideTools(${JSON.stringify(names)}); console.log(process.env.PATH)`;
    return spawnSync(process.execPath, ['--input-type=module', '-e', script], {
      cwd: root,
      env: { PATH: join(root, 'bin') },
      encoding: 'utf8',
    });
  };
  return { provide, installs: () => readFileSync(join(root, 'installs'), 'utf8').split('\n').filter(Boolean) };
}

it('installs each set once, and keeps the oldest Node off PATH', () => {
  const { provide, installs } = projectWith(['micromamba', 'npm']);
  provide('node', 'oldest');
  const { stdout } = provide('node', 'oldest');
  expect(installs()).toEqual([
    expect.stringMatching(/--override-channels --channel conda-forge .* nodejs=24/),
    expect.stringMatching(/nodejs=20$/),
    expect.stringMatching(/ pnpm@\d/),
  ]);
  expect(stdout).toContain('.tools/node/bin');
  expect(stdout).not.toContain('oldest');
});

it('installs again when a pin has changed', () => {
  const { provide, installs } = projectWith(['micromamba', 'npm'], { '.tools/node/.pins': 'nodejs=22' });
  provide('node');
  expect(installs()[0]).toContain('nodejs=24');
});

it('does not take a failed install for a finished one', () => {
  const { provide, installs } = projectWith(['micromamba', 'npm'], { offline: '' });
  expect([provide('node').status, provide('node').status]).toEqual([1, 1]);
  expect(installs()).toEqual([expect.stringContaining('nodejs=24'), expect.stringContaining('nodejs=24')]);
});

it('without micromamba, names the programs that are missing', () => {
  const { status, stderr } = projectWith(['npm']).provide('cluster');
  expect(status).toBe(2);
  expect(stderr).toMatch(/^Missing etcd, kube-apiserver.*install micromamba/);
});
