import { spawn } from 'node:child_process';
import { mkdirSync, openSync } from 'node:fs';
import { createServer } from 'node:net';
import { connect } from 'node:tls';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Agent, request } from 'undici';
import { expect, it } from 'vitest';
import { writeVolume } from '../harness/atomic-writer.ts';
import { patched } from '../harness/in-process.ts';
import { pod, PRIVILEGED, review, SPARSE } from '../harness/objects.ts';
import { eventually, EXECUTABLE, freePort, gatehouse } from '../harness/processes.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';
import { localTls, serve } from '../harness/server.ts';

const sandbox = useSandbox();
const enforce = { mode: 'enforce' };

it('patches, keeps connections for longer than the API server does, and logs findings with no secret', async () => {
  const server = await serve(sandbox, enforce);
  const object = pod({ container: { ...SPARSE, env: [{ name: 'DB_PASSWORD', value: 'hunter2' }] } });
  const mutation = await server.post('/mutate', review(object));
  expect(mutation).toMatchObject({ patchType: 'JSONPatch', headers: { 'keep-alive': 'timeout=300' } });
  const { uid, status } = await server.post('/validate', review(patched(object, mutation.patch)));
  await eventually(() =>
    expect(server.logs().at(-1)).toMatchObject({
      uid,
      team: 'shop',
      allowed: false,
      findings: [{ rule: 'secret-in-env' }],
    }),
  );
  expect(status.message + server.output()).not.toContain('hunter2');
});

it('on SIGTERM goes unready, answers with Connection: close, then exits', async () => {
  const server = await serve(sandbox, enforce, { args: ['--drain-seconds=2'] });
  expect([(await server.status('/readyz')).code, (await server.post('/validate', review(pod()))).allowed]).toEqual([
    200,
    true,
  ]);
  const ended = server.stop('SIGTERM');
  await eventually(async () => (await server.status('/readyz')).code === 503);
  expect(await server.post('/validate', review(pod()))).toMatchObject({
    allowed: true,
    headers: { connection: 'close' },
  });
  expect([(await server.status('/healthz')).code, await ended, server.logs().at(-1).msg]).toEqual([200, 0, 'stopped']);
});

it('reloads a certificate from its files, and can switch a webhook off', async () => {
  const server = await serve(sandbox, enforce, { args: ['--no-validate'] });
  expect((await server.post('/validate', review(pod()))).code).toBe(404);
  const next = await localTls(sandbox);
  sandbox.write(server.tls.certFile, next.cert);
  sandbox.write(server.tls.keyFile, next.key);
  const handshake = async () => {
    const socket = connect({ host: '127.0.0.1', port: server.port, servername: 'localhost', ca: next.ca });
    await once(socket, 'secureConnect');
    return socket.end().authorized;
  };
  expect(await eventually(handshake)).toBe(true);
});

it('reloads a plugin each time that the kubelet swaps its volume, under a new hash', async () => {
  const volume = sandbox.path('volume');
  const source = (problem) =>
    `export default { id: 'own', checkPod(_: unknown, report) { report({ field: [], problem: '${problem}', fix: '' }); } };`;
  const swap = (problem) => writeVolume(volume, new Map([['rules/own.ts', Buffer.from(source(problem))]]));
  mkdirSync(volume);
  swap('first');
  const server = await serve(sandbox, { ...enforce, plugins: [`${volume}/rules/own.ts`] });
  for (const problem of ['second', 'third']) {
    swap(problem);
    await eventually(async () => (await server.post('/validate', review(pod()))).status.message.includes(problem));
  }
  await eventually(() => new Set(server.logs().flatMap(({ hash }) => hash ?? [])).size === 3);
});

it('keeps its policy while the file is half written', async () => {
  const server = await serve(sandbox, enforce);
  for (const [text, failing] of [
    ['mode: en', 1],
    ['mode: enforce', 0],
  ]) {
    sandbox.write(server.policyFile, text);
    await eventually(async () => (await server.metric('gatehouse_policy_reload_failing')) === failing);
    expect((await server.post('/validate', review(pod({ container: PRIVILEGED })))).allowed).toBe(false);
  }
});

it.each(['blocked', 'full'])('answers reviews, and exits on SIGTERM, while standard output is %s', async (fault) => {
  const [tls, port] = [await localTls(sandbox), await freePort()];
  const flags = [`--tls-cert=${tls.certFile}`, `--tls-key=${tls.keyFile}`, `--port=${port}`, '--drain-seconds=0'];
  const output = fault === 'full' ? openSync('/dev/full', 'w') : 'pipe';
  const child = spawn(process.execPath, [EXECUTABLE, 'serve', '--host=127.0.0.1', '--metrics-port=0', ...flags], {
    stdio: ['ignore', output, 'ignore'],
  });
  const dispatcher = new Agent({ connect: { ca: tls.ca, servername: 'localhost' }, allowH2: false });
  sandbox.defer(() => (child.kill('SIGKILL'), dispatcher.destroy()));
  // Each of these is logged with its user, so together they are far more than a pipe holds.
  const body = JSON.stringify(review(pod({ container: PRIVILEGED }), { user: 'u'.repeat(4000) }));
  const isAllowed = async () =>
    (await (await request(`https://127.0.0.1:${port}/validate`, { method: 'POST', body, dispatcher })).body.json())
      .response.allowed;
  await eventually(async () => !(await isAllowed()));
  for (let n = 0; n < 400; n++) expect(await isAllowed()).toBe(false);
  child.kill('SIGTERM');
  await eventually(() => child.exitCode !== null, 10_000);
  // A write that failed is reported, as it is by every command.
  expect(child.exitCode).toBe(fault === 'full' ? 2 : 0);
});

it('keeps a connection that the API server has opened but not yet used, past the time limit on headers', async () => {
  const server = await serve(sandbox, enforce);
  const open = () => connect({ host: '127.0.0.1', port: server.port, servername: 'localhost', ca: server.tls.ca });
  const [spare, slow] = [open(), open()];
  await once(spare, 'secureConnect');
  slow.write('POST /validate HTTP/1.1\r\n');
  await once(slow.resume(), 'close').catch(() => undefined);
  await sleep(2500);
  spare.write('GET / HTTP/1.1\r\nhost: a\r\n\r\n');
  expect(String(await once(spare, 'data'))).toMatch(/^HTTP\/1.1 404/);
});

it('does not start on a bad policy, a port that is taken, or with no certificate', async () => {
  await expect(serve(sandbox, 'mode: warn\nrule: {}')).rejects.toThrow(
    'policy.yaml:2:1: rule: unknown key; did you mean rules?',
  );
  await expect(serve(sandbox, enforce, { args: [`--port=${await sandbox.listen(createServer())}`] })).rejects.toThrow(
    'EADDRINUSE',
  );
  expect(await gatehouse(['serve', '--host=127.0.0.1', '--metrics-port=0'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--tls-cert'),
  });
});
