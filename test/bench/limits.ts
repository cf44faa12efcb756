// How long one review can hold the event loop, and how much memory it can take. GATEHOUSE_LISTS is a regular
// expression that picks some of the lists by name.
import { generateKeyPairSync, hash } from 'node:crypto';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { KubeObject } from '@gatehouse/kube';
import { ReviewSplitter } from '../../packages/admission/src/review-splitter.ts';
import { review, workload } from '../harness/objects.ts';
import { ENTRYPOINT, eventually, Sandbox } from '../harness/processes.ts';
import { serve, type Standalone } from '../harness/server.ts';
import { everyRule } from './inputs.ts';
import { report } from './measure.ts';
import { tenantLists, type TenantList } from './tenant-lists.ts';

/** The API server takes a body of up to 3 MiB. */
const LARGEST_BYTES = 3_000_000;
/** The API server waits no longer. */
const TIMEOUT_MS = 10_000;
const [MAX_HOLD_MS, MAX_MIB] = [100, 200];

interface Hold {
  millis: number;
  cpuMillis: number;
}

function objectsOf(list: TenantList, count: number): KubeObject[] {
  if ('object' in list) return [list.object(count)];
  const shape = list.pod(count);
  return ['Pod', 'ReplicaSet', 'Deployment'].map((kind) => workload(kind, shape));
}

/** As Go writes JSON. */
function encode(body: object): Buffer {
  return Buffer.from(JSON.stringify(body).replaceAll('<', '\\u003c'));
}

/** A CREATE, and an UPDATE of every image and of the last entry, so that the two objects must be compared to the end. */
function reviewsOf(list: TenantList, count: number): Buffer[] {
  const older = objectsOf(list, Math.max(count - 1, 1));
  return objectsOf(list, count).flatMap((object, index) => {
    const oldObject = JSON.parse(JSON.stringify(older[index]).replaceAll('@sha256:a', '@sha256:b'));
    const debugs = object.kind === 'Pod' && 'ephemeralContainers' in (object.spec as object);
    if (debugs) delete oldObject.spec.ephemeralContainers;
    return [review(object), review(object, { oldObject, subResource: debugs ? 'ephemeralcontainers' : '' })].map(
      encode,
    );
  });
}

/** The usual count, ten times that, the most that is judged, and 3 MB. The third is the costliest, as a rule. */
function countsOf(list: TenantList): number[] {
  const objectOf = (count: number): KubeObject =>
    'object' in list ? list.object(count) : workload('Deployment', list.pod(count));
  const bytesOf = (count: number): number => Buffer.byteLength(JSON.stringify(objectOf(count)));
  const isParsed = (count: number): boolean => {
    const splitter = new ReviewSplitter();
    splitter.write(encode(review(objectOf(count))));
    return !splitter.objects.object.pastLimit;
  };
  let largest = list.usual;
  for (let step = 0; step < 6; step++) largest = Math.floor((largest * LARGEST_BYTES) / bytesOf(largest));
  let [judged, tooMany] = [1, (list.most ?? largest) + 1];
  while (tooMany - judged > Math.max(1, judged / 100)) {
    const middle = (judged + tooMany) >> 1;
    if (isParsed(middle)) judged = middle;
    else tooMany = middle;
  }
  return [list.usual, 10 * list.usual, judged, largest];
}

function policyFor(host: string): object {
  const { rules, exceptions } = everyRule(host);
  const key = generateKeyPairSync('ec', { namedCurve: 'P-256' }).publicKey.export({ type: 'spki', format: 'pem' });
  return {
    mode: 'enforce',
    registries: { insecure: [host] },
    rules: {
      ...rules,
      'image-signature': { signers: [{ images: [host], key }], unsigned: ['registry.example'] },
      'required-labels': { keys: ['app'], kinds: ['Pod', 'Widget'] },
    },
    exceptions: [...exceptions, { rules: ['host-path'], namespace: 'shop', name: 'web', reason: 'r' }],
  };
}

/** The longest hold since the last call. */
async function takeHold(server: Standalone): Promise<Hold> {
  const holds = () => server.output().match(/^\{"hold".*$/gm) ?? [];
  const before = holds().length;
  server.child.kill('SIGUSR2');
  return JSON.parse(await eventually(() => holds()[before] ?? null)).hold;
}

/** Each list gets a new server, so that its peak of memory is its own. Its log is written, and thrown away. */
async function measure(name: string, list: TenantList, policy: object) {
  const sandbox = new Sandbox();
  try {
    const [node, ...rest] = ENTRYPOINT;
    const command = [node!, `--import=${join(import.meta.dirname, 'event-loop-probe.ts')}`, ...rest];
    const server = await serve(sandbox, policy, { command });
    server.child.stdout!.removeAllListeners('data');
    const counts = countsOf(list);
    const holds: Hold[] = [];
    for (const count of counts) {
      const bodies = reviewsOf(list, count);
      await takeHold(server);
      for (const body of bodies) {
        for (const path of ['/mutate', '/validate']) {
          const answer = await Promise.race([server.post(path, body), sleep(TIMEOUT_MS, undefined, { ref: false })]);
          if (!answer) {
            while (holds.length < counts.length) holds.push({ millis: Infinity, cpuMillis: Infinity });
            return { counts, holds, mib: server.memory('VmHWM') };
          }
          const { code, allowed } = answer;
          if (code !== 200 || allowed === undefined) throw new Error(`${name}: ${path} answered ${code} for ${count}`);
        }
      }
      holds.push(await takeHold(server));
    }
    return { counts, holds, mib: server.memory('VmHWM') };
  } finally {
    await sandbox.close();
  }
}

export async function benchLimits(sandbox: Sandbox): Promise<void> {
  const registry = createServer(({ method, url }, response) =>
    method === 'HEAD'
      ? response.setHeader('docker-content-digest', `sha256:${hash('sha256', url!)}`).end()
      : response.writeHead(404).end(),
  );
  const host = `127.0.0.1:${await sandbox.listen(registry)}`;
  const picked = new RegExp(process.env.GATEHOUSE_LISTS ?? '');
  const rows = [];
  for (const [name, list] of Object.entries(tenantLists(host)).filter(([name]) => picked.test(name))) {
    const { counts, holds, mib } = await measure(name, list, policyFor(host));
    const millis = holds.map((hold) => hold.millis);
    console.error(`${name}: ${Math.max(...millis).toFixed()} ms, ${mib.toFixed()} MiB`);
    const met = Math.max(...millis) <= MAX_HOLD_MS && mib <= MAX_MIB;
    rows.push([
      name,
      counts.join(' / '),
      ...millis,
      Math.max(...holds.map((hold) => hold.cpuMillis)),
      mib,
      met ? 'Met' : 'Missed',
    ]);
  }
  report(
    'The longest hold of the event loop, over CREATE and UPDATE on both webhooks, with every rule on',
    [
      'List',
      'Entries',
      'Usual ms',
      'Tenfold ms',
      'Most judged ms',
      '3 MB ms',
      'Most CPU ms',
      'Peak MiB',
      `${MAX_HOLD_MS} ms and ${MAX_MIB} MiB`,
    ],
    rows,
  );
}
