// A replica reads a Pod's ReplicaSet to find its workload and its digests. Here those reads are slow or fail.
import { readFileSync } from 'node:fs';
import { Agent, createServer, request as forward } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import { ControlPlane } from '../harness/control-plane.ts';
import { controllerUser, imagesOf, ownedBy, pod, PRIVILEGED, workload } from '../harness/objects.ts';
import { eventually } from '../harness/processes.ts';
import { Registry } from '../harness/registry.ts';
import { Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const refuse = (code) => (response) =>
  response.writeHead(code).end(JSON.stringify({ kind: 'Status', status: 'Failure', message: 'try later', code }));
const FAULTS = [
  { name: '429', misbehave: refuse(429), cause: 'answered 429' },
  { name: '503', misbehave: refuse(503), cause: 'answered 503' },
  { name: 'delay', misbehave: () => sleep(5000), cause: 'timed out' },
];
/** What the proxy does before it passes on a read of a ReplicaSet, by that ReplicaSet's name or for all. */
const faults = new Map();
let plane, registry, replica, deployment;

async function startProxy() {
  const [cert, key] = ['crt', 'key'].map((ending) => readFileSync(plane.caFile.replace(/crt$/, ending)));
  const agent = new Agent({ ca: cert, keepAlive: true });
  sandbox.defer(() => agent.destroy());
  const proxy = createServer({ cert, key }, async (request, response) => {
    const { url, method, headers } = request;
    const name = /\/replicasets\/([\w-]+)/.exec(url)?.[1];
    if (name) await (faults.get(name) ?? faults.get('all'))?.(response);
    if (response.writableEnded) return;
    const upstream = forward(plane.url + url, { method, headers, agent }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(upstream).on('error', () => response.destroy());
  });
  return `https://127.0.0.1:${await sandbox.listen(proxy)}`;
}

beforeAll(async () => {
  [plane, registry] = await Promise.all([ControlPlane.start(sandbox, { controllers: false }), Registry.start(sandbox)]);
  await plane.namespace('shop', { team: 'shop' });
  deployment = await plane.create(workload('Deployment', { name: 'agent', container: PRIVILEGED }));
  const rules = ['privileged', 'privilege-escalation'];
  const policy = {
    mode: 'enforce',
    registries: { insecure: [registry.host] },
    exceptions: [{ rules, namespace: 'shop', kind: 'Deployment', name: 'agent', reason: 'r' }],
  };
  const release = await Release.install(plane, { policy }, 0);
  replica = await release.addReplica(await startProxy());
  await release.reachable();
});
afterEach(() => faults.clear());

const createReplicaSet = (name, container) =>
  plane.create(workload('ReplicaSet', { name, container, metadata: ownedBy(deployment) }), {
    as: controllerUser('deployment'),
  });
const submitPod = (replicaSet, container, options) =>
  plane.submit(pod({ name: replicaSet.metadata.name, container, metadata: ownedBy(replicaSet) }), {
    as: controllerUser('replicaset'),
    ...options,
  });

/** A ReplicaSet that the replica has not read yet, and whose tag has moved since it was made. */
async function coldReplicaSet(name) {
  const { image, pinned } = await registry.push(`${name}:1`);
  const replicaSet = await createReplicaSet(name, { image });
  await registry.push(`${name}:1`);
  return { replicaSet, image, pinned };
}

describe.each(FAULTS)("when a cold replica's read of the ReplicaSet gets a $name", ({ name, misbehave, cause }) => {
  it('once, it reads again, and the Pod runs the recorded digest', async () => {
    const { replicaSet, image, pinned } = await coldReplicaSet(`once-${name}`);
    faults.set(`once-${name}`, (response) => (faults.clear(), misbehave(response)));
    const { status, body } = await submitPod(replicaSet, { image });
    expect([status, body.message, faults.size]).toEqual([201, undefined, 0]);
    expect(imagesOf(body)).toEqual([pinned]);
  });

  it('every time, the Pod is refused with the cause, which is logged and counted', async () => {
    const { replicaSet, image, pinned } = await coldReplicaSet(`always-${name}`);
    const rejections = () => replica.metric('gatehouse_rejections_total', 'team="shop"', 'source="controller"');
    const [before, logged] = [await rejections(), replica.logs().length];
    let reads = 0;
    faults.set(`always-${name}`, (response) => (reads++, misbehave(response)));
    const { status, body } = await submitPod(replicaSet, { image });
    expect([status, body.message]).toEqual([403, expect.stringContaining(cause)]);
    expect(reads).toBeGreaterThan(1);
    expect(await rejections()).toBe(before + 1);
    await eventually(() => expect(JSON.stringify(replica.logs().slice(logged))).toContain(cause), 5000);
    faults.clear();
    await eventually(async () => expect(imagesOf((await submitPod(replicaSet, { image })).body)).toEqual([pinned]));
  });
});

it('admits 2,000 excepted Pods of 500 ReplicaSets, 400 at once, while each read takes 500 ms', async () => {
  async function inTurns(count, atOnce, run) {
    const numbers = Array(count).keys();
    const results = [];
    const work = async () => {
      for (const n of numbers) results[n] = await run(n);
    };
    await Promise.all(Array.from({ length: atOnce }, work));
    return results;
  }
  const replicaSets = await inTurns(500, 16, (n) => createReplicaSet(`agent-${n}`, PRIVILEGED));
  let [waiting, mostWaiting, reads] = [0, 0, 0];
  faults.set('all', async () => {
    reads++;
    mostWaiting = Math.max(mostWaiting, ++waiting);
    await sleep(500);
    waiting--;
  });
  const answers = await inTurns(2000, 400, (n) => submitPod(replicaSets[n % 500], PRIVILEGED, { dryRun: true }));
  expect(answers.filter(({ status }) => status !== 201).map(({ body }) => body.message)).toEqual([]);
  expect(reads).toBeGreaterThanOrEqual(500);
  expect(mostWaiting).toBeGreaterThan(32);
});
