// Gatehouse and kubectl each read the same kubeconfigs, and ask the API server who they are.
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterEach, beforeAll, expect, it, vi } from 'vitest';
import { ClusterClient } from '@gatehouse/cluster';
import { ControlPlane } from '../harness/control-plane.ts';
import { attempt, freePort, gatehouse } from '../harness/processes.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const ACCOUNT = 'system:serviceaccount:default:';
const V1 = 'client.authentication.k8s.io/v1';
const tokens = {};
let plane, cluster, closed;

beforeAll(async () => {
  plane = await ControlPlane.start(sandbox, { controllers: false });
  for (const name of ['staging', 'prod']) {
    await plane.kubectl(['create', 'serviceaccount', name]);
    tokens[name] = (await plane.kubectl(['create', 'token', name])).trim();
  }
  tokens.admin = await plane.kubectl(['config', 'view', '--raw', '-o', 'jsonpath={.users[0].user.token}']);
  cluster = { server: plane.url, 'certificate-authority': plane.caFile };
  closed = { ...cluster, server: `https://127.0.0.1:${await freePort()}` };
});
afterEach(() => vi.unstubAllEnvs());

/** A kubeconfig in which the context, the cluster and the user all have this name. */
const config = (name, user = { token: tokens[name] }, itsCluster = cluster) => ({
  'current-context': name,
  contexts: [{ name, context: { cluster: name, user: name } }],
  clusters: [{ name, cluster: itsCluster }],
  users: [{ name, user }],
});
const both = () => ({ a: config('staging'), b: config('prod') });
const exec = (more) => ({ exec: { apiVersion: V1, command: './bin/login', interactiveMode: 'Never', ...more } });
/** Gives the token in $TOKEN, but only if it was told the server, as plugins for several clusters must be. */
const LOGIN = `#!${process.execPath}
const { apiVersion, spec } = JSON.parse(process.env.KUBERNETES_EXEC_INFO);
if (spec.cluster.server !== process.argv[2] || !spec.cluster['certificate-authority-data']) process.exit(1);
console.log(JSON.stringify({ kind: 'ExecCredential', apiVersion, status: { token: process.env.TOKEN } }));
`;
const login = () => exec({ args: [plane.url], env: [{ name: 'TOKEN', value: tokens.prod }], provideClusterInfo: true });

/** Each is a name, the files, where to look, and then the user or else words of our error. */
const CASES = [
  ["the first file's current context", both, { list: 'a:b' }, 'staging'],
  ['the other order', both, { list: 'b:a' }, 'prod'],
  ['--context', both, { list: 'a:b', context: 'prod' }, 'prod'],
  ['--kubeconfig over $KUBECONFIG', both, { list: 'a', file: 'b' }, 'prod'],
  ['missing, empty and repeated files', () => ({ ...both(), empty: '' }), { list: 'gone::empty:a:a:b' }, 'staging'],
  ['the home folder', () => ({ '.kube/config': config('prod') }), {}, 'prod'],
  [
    'names that two files share',
    () => ({ a: config('x', { token: tokens.staging }), b: config('x', { token: tokens.prod, as: 'other' }, closed) }),
    { list: 'a:b' },
    'staging',
  ],
  [
    'a file that only chooses the context',
    () => ({ ...both(), c: { 'current-context': 'prod' } }),
    { list: 'c:a:b' },
    'prod',
  ],
  [
    'an unused entry that is incomplete',
    () => ({ ...both(), c: { clusters: [{ name: 'old', cluster: {} }], users: null } }),
    { list: 'c:a' },
    'staging',
  ],
  [
    'paths relative to their own file, and a token file that ends in a newline',
    () => ({
      a: { 'current-context': 'x' },
      'sub/b': config('x', { tokenFile: 'token' }, { ...cluster, 'certificate-authority': '../ca.crt' }),
      'sub/token': `${tokens.prod}\n`,
      'ca.crt': readFileSync(plane.caFile),
    }),
    { list: 'a:sub/b' },
    'prod',
  ],
  [
    'a token file over a token',
    () => ({ a: config('x', { token: tokens.staging, tokenFile: 'token' }), token: tokens.prod }),
    { list: 'a' },
    'prod',
  ],
  [
    'a plugin beside its file',
    () => ({ 'sub/a': config('x', login()), 'sub/bin/login': LOGIN }),
    { list: 'sub/a' },
    'prod',
  ],
  ['a token over a plugin', () => ({ a: config('x', { ...exec(), token: tokens.staging }) }), { list: 'a' }, 'staging'],
  [
    'impersonation',
    () => ({
      a: config('x', {
        token: tokens.admin,
        as: `${ACCOUNT}prod`,
        'as-uid': '7',
        'as-groups': ['one', 'two'],
        'as-user-extra': { 'example.test/why': ['audit'] },
      }),
    }),
    { list: 'a' },
    'prod',
  ],
  [
    'Windows line endings and a byte order mark',
    () => ({ a: `\uFEFF${JSON.stringify(config('prod'), null, 2).replaceAll('\n', '\r\n')}` }),
    { list: 'a' },
    'prod',
  ],
  ['a missing --kubeconfig', both, { list: 'a', file: 'gone' }, /cannot read the kubeconfig .*gone: ENOENT/],
  ['an unknown context', both, { list: 'a:b', context: 'test' }, /context test does not exist; it has staging, prod/],
  [
    'a name twice in one file',
    () => ({ a: { ...config('prod'), users: [...config('prod').users, ...config('prod').users] } }),
    { list: 'a' },
    /two users named prod/,
  ],
  ['a broken file after a good one', () => ({ ...both(), c: 'users: [' }), { list: 'a:c' }, /kubeconfig .*c: line 1/],
  ['a missing token file', () => ({ a: config('x', { tokenFile: 'gone' }) }), { list: 'a' }, /tokenFile: ENOENT/],
  [
    'a missing plugin',
    () => ({ a: config('x', exec({ installHint: 'Install login.' })) }),
    { list: 'a' },
    /could not be started.*\nInstall login/,
  ],
  [
    'a certificate authority that is not to be checked',
    () => ({ a: config('prod', undefined, { ...cluster, 'insecure-skip-tls-verify': true }) }),
    { list: 'a' },
    /both a certificate authority/,
  ],
];

async function whoAmI(file, context) {
  const client = new ClusterClient(file, context);
  const body = { apiVersion: 'authentication.k8s.io/v1', kind: 'SelfSubjectReview' };
  try {
    const { status } = await client.call(`/apis/${body.apiVersion}/selfsubjectreviews`, { method: 'POST', body });
    return { context: client.context, user: status.userInfo };
  } finally {
    client.close();
  }
}

it.each(CASES)('%s', async (_, files, { list = '', file, context }, expected) => {
  const home = sandbox.path('home');
  for (const [name, content] of Object.entries(files())) sandbox.write(join(home, name), content, 0o700);
  const paths = list.split(':').map((name) => name && join(home, name));
  vi.stubEnv('HOME', home).stubEnv('KUBECONFIG', paths.join(delimiter));
  const kubeconfig = file && join(home, file);
  const flags = Object.entries({ kubeconfig, context }).flatMap(([name, value]) => (value ? `--${name}=${value}` : []));
  const kubectl = await attempt('kubectl', [...flags, 'auth', 'whoami', '-o', 'json']);
  if (expected instanceof RegExp) {
    expect(kubectl.code).toBe(1);
    return expect(whoAmI(kubeconfig, context)).rejects.toThrow(expected);
  }
  expect(kubectl.code, kubectl.stderr).toBe(0);
  const view = await attempt('kubectl', [...flags, 'config', 'view', '--minify', '-o', 'jsonpath={.contexts[0].name}']);
  const ours = await whoAmI(kubeconfig, context);
  expect(ours).toEqual({ context: view.stdout, user: JSON.parse(kubectl.stdout).status.userInfo });
  expect(ours.user.username).toBe(ACCOUNT + expected);
});

it.each([
  ['audit', '--offline'],
  ['plan', '--offline', '--no-review'],
])('%s takes --context', async (...command) => {
  const files = [config('staging'), config('prod')].map((content) => sandbox.write(sandbox.path('config'), content));
  const options = { cwd: sandbox.folder, env: { KUBECONFIG: files.join(delimiter) } };
  // Neither account may list anything, and the API server's refusal says who asked.
  const outputOf = async (...flags) => Object.values(await gatehouse([...command, ...flags], options)).join('');
  expect(await outputOf()).toContain(`${ACCOUNT}staging`);
  expect(await outputOf('--context=prod')).toContain(`${ACCOUNT}prod`);
});
