import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect as connectTls } from 'node:tls';
import { beforeAll, expect, it } from 'vitest';
import { request, Agent } from 'undici';
import { ControlPlane } from '../harness/control-plane.ts';
import { underLoad } from '../harness/load.ts';
import { pod, PRIVILEGED, review } from '../harness/objects.ts';
import { eventually } from '../harness/processes.ts';
import { Registry } from '../harness/registry.ts';
import { Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const FAULTS = {
  hangs: [() => true, 'timed out'],
  trickles: [(response) => (response.writeHead(200), setInterval(() => response.write(' '), 100).unref()), 'timed out'],
  'answers 429': [(response) => response.writeHead(429).end(), 'answered 429'],
  'sends an endless body': [
    (response) =>
      response.on('drain', () => response.write(Buffer.alloc(2 ** 20))).write(Buffer.alloc(2 ** 20)) || true,
    'more than 4 MiB',
  ],
};
let plane, release, registries, healthy, relaxed;

beforeAll(async () => {
  [plane, healthy, ...registries] = await Promise.all([
    ControlPlane.start(sandbox, { controllers: false }),
    ...Array.from({ length: 5 }, () => Registry.start(sandbox)),
  ]);
  await plane.namespace('shop');
  relaxed = await plane.namespace('relaxed', { team: 'relaxed' });
  const policy = {
    mode: 'enforce',
    overrides: [{ teams: ['relaxed'], mode: 'warn' }],
    registries: { insecure: [healthy, ...registries].map(({ host }) => host) },
  };
  release = await Release.install(plane, { policy }, 2);
});

const submit = (shape) => plane.submit(pod(shape), { dryRun: true });

/** No wrong admission during the fault, and afterwards no failure at all, from the same processes. */
async function expectRecovery(fault, { failures }) {
  const during = await underLoad(plane, fault);
  expect(during.wrongAdmissions).toBe(0);
  if (!failures) expect(during.failures).toEqual([]);
  await release.reachable();
  expect(await underLoad(plane, () => sleep(200))).toMatchObject({ wrongAdmissions: 0, failures: [] });
  for (const replica of release.replicas) expect(replica.memory('VmHWM')).toBeLessThan(400);
}

async function expectLabelsFollowed() {
  for (const [team, status] of [
    ['strict', 403],
    ['relaxed', 201],
  ]) {
    await plane.patch(relaxed, { metadata: { labels: { team } } });
    await eventually(
      async () => (await submit({ namespace: 'relaxed', container: PRIVILEGED })).status === status,
      40_000,
    );
  }
}

it('a registry that hangs, trickles, answers 429 or sends an endless body gets a denial with the cause, and delays no other', () =>
  expectRecovery(
    async () => {
      const faults = Object.values(FAULTS).map(async ([misbehave, cause], index) => {
        const registry = registries[index];
        const { image } = await registry.push('app:1');
        registry.intercept = ({ method }, response) => (method === 'HEAD' ? response.end() : misbehave(response));
        expect((await submit({ container: { image } })).body.message).toContain(cause);
        registry.intercept = undefined;
        await eventually(async () => (await submit({ container: { image } })).status === 201);
      });
      const { image } = await healthy.push('app:1');
      expect(await Promise.race([submit({ container: { image } }), faults[0]])).toMatchObject({ status: 201 });
      await Promise.all(faults);
    },
    { failures: false },
  ));

it('slow and half-open clients are dropped, and hold nobody up', () =>
  expectRecovery(
    () => {
      const { port } = release.replicas[0];
      const secure = (text) =>
        connectTls({ port, host: '127.0.0.1', rejectUnauthorized: false }).on('secureConnect', function () {
          this.write(text);
        });
      const sockets = Array.from({ length: 30 }).flatMap(() => [
        connect(port, '127.0.0.1'),
        secure('POST /validate HTTP/1.1\r\nhost: a\r\n'),
        secure('POST /validate HTTP/1.1\r\nhost: a\r\ncontent-length: 100000\r\n\r\n{'),
      ]);
      return Promise.all(sockets.map((socket) => once(socket.resume(), 'close').catch(() => undefined)));
    },
    { failures: false },
  ));

it('when stalled bodies fill the budget, the API server retries after a 429 and gets their place', async () => {
  const stall = async ({ port }) => {
    const socket = connectTls({ port, host: '127.0.0.1', rejectUnauthorized: false }).on('error', () => undefined);
    sandbox.defer(() => socket.destroy());
    await once(socket, 'secureConnect');
    return () => socket.write(`POST /mutate HTTP/1.1\r\nhost: a\r\ncontent-length: ${128 * 1024}\r\n\r\n{`);
  };
  const starts = await Promise.all(
    release.replicas.flatMap((replica) => Array.from({ length: 128 }, () => stall(replica))),
  );
  const turnedAway = async () =>
    (
      await Promise.all(
        release.replicas.map((replica) => replica.metric('gatehouse_admission_requests_total', 'overloaded')),
      )
    ).reduce((a, b) => a + b);
  await expectRecovery(
    async () => {
      starts.forEach((start) => start());
      await eventually(async () => (await turnedAway()) > 0);
      expect((await submit({})).status).toBe(201);
    },
    { failures: false },
  );
});

it('200 reviews of the largest size at once are each judged or turned away, in bounded memory', async () => {
  const large = pod({
    container: PRIVILEGED,
    metadata: {
      managedFields: Array.from({ length: 70_000 }, (_, n) => ({ manager: `m${n}`, fieldsV1: { 'f:spec': {} } })),
    },
  });
  const body = Buffer.from(JSON.stringify(review(large, { padding: large })));
  expect(body.length).toBeGreaterThan(6 * 2 ** 20);
  // On a busy machine this process is slow to open 200 connections while it uploads.
  const dispatcher = new Agent({ connect: { rejectUnauthorized: false, timeout: 60_000 } });
  const send = async () => {
    const response = await request(`https://127.0.0.1:${release.replicas[0].port}/validate`, {
      method: 'POST',
      body,
      dispatcher,
    });
    const answer = await response.body.json();
    return response.statusCode === 429
      ? `retry after ${response.headers['retry-after']}`
      : `allowed: ${answer.response.allowed}`;
  };
  await expectRecovery(
    async () =>
      expect(new Set(await Promise.all(Array.from({ length: 200 }, send)))).toEqual(
        new Set(['retry after 1', 'allowed: false']),
      ),
    { failures: false },
  );
  await dispatcher.destroy();
});

it('a killed replica admits nothing wrongly', () =>
  expectRecovery(() => release.removeReplica(release.replicas[0], 'SIGKILL'), { failures: true }));

it('the API server restarts, and the watches resume', async () => {
  await expectRecovery(() => plane.restartServer(), { failures: true });
  await expectLabelsFollowed();
});

it('a watch that goes silent is replaced', async () => {
  const links = [];
  const proxy = createServer((socket) => {
    const upstream = connect(new URL(plane.url).port, '127.0.0.1');
    links.push(() => upstream.unpipe(socket));
    socket
      .on('error', () => upstream.destroy())
      .pipe(upstream)
      .on('error', () => undefined)
      .pipe(socket);
  });
  await release.addReplica(`https://127.0.0.1:${await sandbox.listen(proxy)}`);
  await release.removeReplica(release.replicas[0]);
  links.forEach((silence) => silence());
  await expectRecovery(expectLabelsFollowed, { failures: false });
});
