import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, type Sandbox } from './processes.ts';

/** Release 0.1.0. */
const COMMIT = '729bf67';

/** For `skipIf`. A shallow clone, or a copy with no git history, does not have it. */
export function lacksFirstRelease(): boolean {
  const absent = spawnSync('git', ['cat-file', '-e', `${COMMIT}^{commit}`], { cwd: ROOT }).status !== 0;
  if (absent) console.warn(`Skipping the upgrade from release 0.1.0, since the git history lacks ${COMMIT}.`);
  return absent;
}

/** Takes release 0.1.0 from git, and builds it with its own pinned dependencies. */
export async function buildFirstRelease(sandbox: Sandbox): Promise<{ chart: string; entrypoint: string[] }> {
  const cwd = sandbox.path('0.1.0');
  mkdirSync(cwd);
  await run('git', ['archive', `--output=${cwd}.tar`, COMMIT], { cwd: ROOT });
  await run('tar', ['-xf', `${cwd}.tar`], { cwd });
  await run('pnpm', ['install', '--frozen-lockfile', '--ignore-scripts', '--prefer-offline'], { cwd });
  await run(process.execPath, ['test/toolchain/build.mjs'], { cwd });
  return { chart: join(cwd, 'charts/gatehouse'), entrypoint: [process.execPath, join(cwd, 'dist/gatehouse.js')] };
}
