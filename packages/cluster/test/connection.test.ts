import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { connect } from '../src/connection.ts';

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'gatehouse-'));
  vi.stubEnv('HOME', folder).stubEnv('KUBECONFIG', '').stubEnv('KUBERNETES_SERVICE_HOST', '');
});
afterEach(() => {
  vi.unstubAllEnvs().useRealTimers();
  rmSync(folder, { recursive: true });
});

function write(name, content) {
  writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  return join(folder, name);
}

const config = (name, user, server = `https://${name}.test`) => ({
  'current-context': name,
  contexts: [{ name, context: { cluster: name, user: 'me' } }],
  clusters: [{ name, cluster: { server } }],
  users: [{ name: 'me', user }],
});

async function authorization({ config }) {
  const options = { headers: {} };
  await config.applyToHTTPSOptions(options);
  return options.headers.Authorization;
}

/** A connection whose plugin counts its runs in a file, and then runs this script. */
function withPlugin(script) {
  const count = `fs.appendFileSync(${JSON.stringify(write('runs', ''))}, '.');`;
  const exec = {
    apiVersion: 'client.authentication.k8s.io/v1',
    command: process.execPath,
    args: ['-e', count + script],
  };
  return connect(write('config', config('prod', { exec })));
}
const printing = (status) => `console.log(${JSON.stringify(JSON.stringify({ status }))})`;
const runs = () => readFileSync(join(folder, 'runs'), 'utf8').length;

it('takes the current context and each name from the first file that has them', async () => {
  const files = ['staging', 'prod'].map((name) => write(name, config(name, { token: name })));
  vi.stubEnv('KUBECONFIG', [join(folder, 'gone'), ...files].join(delimiter));
  expect(connect().context).toBe('staging');
  const prod = connect(undefined, 'prod');
  expect([prod.config.getCurrentCluster().server, await authorization(prod)]).toEqual([
    'https://prod.test',
    'Bearer staging',
  ]);
});

it("falls back to the Pod's ServiceAccount only where no file and no context was asked for", () => {
  expect(() => connect()).toThrow('no cluster is configured');
  vi.stubEnv('KUBERNETES_SERVICE_HOST', '127.0.0.1').stubEnv('HOME', undefined);
  expect(connect().context).toBe('in-cluster');
  expect(() => connect(undefined, 'prod')).toThrow('context prod does not exist');
  expect(() => connect(write('empty', ''))).toThrow('no cluster is configured');
});

it('sends no credential over plain HTTP', async () => {
  expect(
    await authorization(connect(write('a', config('a', { token: 'x' }, 'http://127.0.0.1:8001')))),
  ).toBeUndefined();
});

it.each([
  ['users:\n- user: {token: *hunter2}', 'line 2'],
  ['users:\n- user: {token: [hunter2]}', 'users[0].user.token'],
  ['hunter2', 'its content'],
  [{ ...config('a', {}), users: [] }, 'names the user "me"'],
  [{ ...config('a', {}), clusters: [] }, 'names the cluster "a"'],
  [config('a', {}, 'me:hunter2@a.test'), 'not a URL'],
])('names the fault in %j, and quotes no credential', (content, words) => {
  const read = () => connect(write('config', content));
  expect(read).toThrow(words);
  expect(read).not.toThrow('hunter2');
});

it('reads a rotated token file again after a minute', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const connection = connect(write('config', config('a', { tokenFile: write('token', 'old\n') })));
  expect(await authorization(connection)).toBe('Bearer old');
  write('token', 'new\n');
  vi.advanceTimersByTime(60_000);
  expect(await authorization(connection)).toBe('Bearer new');
});

it('runs a plugin once for many calls, and again after a refusal', async () => {
  const connection = withPlugin(printing({ token: 'x' }));
  expect(await Promise.all([1, 2, 3].map(() => authorization(connection)))).toEqual(Array(3).fill('Bearer x'));
  await authorization(connection);
  expect(runs()).toBe(1);
  connection.authenticator.expire();
  await authorization(connection);
  expect(runs()).toBe(2);
});

it('runs a plugin again when its credential has expired', async () => {
  const connection = withPlugin(printing({ token: 'x', expirationTimestamp: '2020-01-01T00:00:00Z' }));
  await authorization(connection);
  await authorization(connection);
  expect(runs()).toBe(2);
});

it.each([
  ['process.exit(3)', 'exit code 3'],
  ['console.log("hunter2")', 'gave no ExecCredential'],
  [printing({ clientKeyData: 'hunter2' }), 'gave no ExecCredential'],
])('says why the plugin %s failed, and does not quote its output', async (script, words) => {
  const { message } = await authorization(withPlugin(script)).catch((error) => error);
  expect(message).toContain(words);
  expect(message).not.toContain('hunter2');
});
