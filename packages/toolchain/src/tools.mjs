// Plain JavaScript, because this runs on Node 20 before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const root = join(import.meta.dirname, '../../..');
const toolsFolder = join(root, '.tools');
export const PNPM = 'pnpm@12.31.0';

/** conda-forge packages, and the programs to look for on PATH when there is no micromamba. */
const toolSets = {
  node: { 'nodejs=24.16.0': ['node'] },
  cluster: {
    'etcd=3.4.16': ['etcd'],
    'kubernetes-server=1.34.3': ['kube-apiserver', 'kube-controller-manager'],
    'kubernetes-client=1.34.3': ['kubectl'],
    'kubernetes-helm=4.2.0': ['helm'],
    'crane=0.21.6': ['crane'],
    'cosign=3.0.4': ['cosign'],
  },
  // The tests use these two to show that offline `check` runs on Node 20, and that the chart works with Helm 3.
  oldest: { 'nodejs=20': [] },
  helm3: { 'kubernetes-helm=3.19.0': [] },
  checks: { 'prometheus=2.34.0': ['prometheus'], 'actionlint=1.7.12': ['actionlint'] },
  peers: { 'opa=1.17.0': ['opa'], 'conftest=0.68.0': ['conftest'], 'kyverno-cli=1.17.1': ['kyverno'] },
};

const KEPT_OFF_PATH = ['oldest', 'helm3'];

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(2);
}

/** @param {string} program */
function onPath(program) {
  return process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, program)));
}

/**
 * Runs a program in the project's root, and ends this process if it fails.
 * @param {string[]} command
 */
export function run([program, ...args]) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit' });
  if (error) fail(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Installs into .tools/NAME unless the same pins are there, and returns that folder.
 * @param {string} name
 * @param {string[]} pins
 * @param {(folder: string) => string[]} installer
 */
function install(name, pins, installer) {
  const folder = join(toolsFolder, name);
  const stamp = join(folder, '.pins');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== pins.join()) {
    console.error(`Installing ${pins.join(', ')} into .tools/${name}`);
    rmSync(folder, { recursive: true, force: true });
    run([...installer(folder), ...pins]);
    writeFileSync(stamp, pins.join());
  }
  return folder;
}

/** @param {string} folder */
function prependPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** @param {(keyof typeof toolSets)[]} names */
function requireOnPath(names) {
  const missing = names.flatMap((name) => Object.values(toolSets[name]).flat()).filter((program) => !onPath(program));
  if (Number.parseInt(process.versions.node) < 24) missing.unshift('Node 24');
  if (missing.length > 0) {
    fail(
      `Missing ${missing.join(', ')}: put them on PATH, or install micromamba (https://mamba.readthedocs.io) to have them fetched.`,
    );
  }
}

/**
 * Puts the named tool sets and pnpm on PATH.
 * @param {(keyof typeof toolSets)[]} names
 */
export function provideTools(names) {
  if (onPath('micromamba')) {
    const create = ['micromamba', 'create', '--yes', '--quiet', '--root-prefix', join(toolsFolder, 'mamba')];
    for (const name of names) {
      const folder = install(name, Object.keys(toolSets[name]), (prefix) => [
        ...create,
        '--override-channels',
        '--channel',
        'conda-forge',
        '--prefix',
        prefix,
      ]);
      if (!KEPT_OFF_PATH.includes(name)) prependPath(join(folder, 'bin'));
    }
  } else {
    requireOnPath(names);
  }
  const folder = install('pnpm', [PNPM], (prefix) => [
    'npm',
    'install',
    '--global',
    '--loglevel=error',
    '--prefix',
    prefix,
  ]);
  prependPath(join(folder, 'bin'));
}
