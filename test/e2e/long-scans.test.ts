// A scan of a large cluster is throttled, and outlives the snapshot that its continue token refers to.
import { readFileSync } from 'node:fs';
import { Agent, createServer, request as forward } from 'node:https';
import { afterEach, beforeAll, expect, it } from 'vitest';
import { ClusterClient, pathOf } from '@gatehouse/cluster';
import { ControlPlane } from '../harness/control-plane.ts';
import { pod } from '../harness/objects.ts';
import { gatehouse, run } from '../harness/processes.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const NAMES = Array.from({ length: 260 }, (_, index) => `pod-${String(index).padStart(3, '0')}`);
/** The statuses that the API server itself gave. */
const statuses = [];
/** What the proxy does before it passes a request on. */
let intercept;
let plane, kubeconfig;

async function startProxy() {
  const [cert, key] = ['crt', 'key'].map((ending) => readFileSync(plane.caFile.replace(/crt$/, ending)));
  const agent = new Agent({ ca: cert });
  const proxy = createServer({ cert, key }, async (request, response) => {
    const { url, method, headers } = request;
    await intercept?.(url, response);
    if (response.writableEnded) return;
    const upstream = forward(plane.url + url, { method, headers, agent }, (answer) => {
      statuses.push(answer.statusCode);
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    request.pipe(upstream).on('error', () => response.destroy());
  });
  return `https://127.0.0.1:${await sandbox.listen(proxy)}`;
}

beforeAll(async () => {
  plane = await ControlPlane.start(sandbox, { controllers: false });
  await plane.namespace('shop', { team: 'shop' });
  for (const name of NAMES) await plane.create(pod({ name, container: { securityContext: { privileged: true } } }));
  const token = await plane.kubectl(['config', 'view', '--raw', '-o', 'jsonpath={.users[0].user.token}']);
  kubeconfig = plane.kubeconfigFor(token, await startProxy());
});
afterEach(() => {
  intercept = undefined;
  statuses.length = 0;
});

/** Drops etcd's history, as happens every five minutes. The restart drops the API server's own copy of it. */
async function expireTokens() {
  const written = await plane.create({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { namespace: 'shop', generateName: 'a' },
  });
  const endpoint = plane.serverArgs.find((flag) => flag.startsWith('--etcd-servers=')).split('=')[1];
  await run('etcdctl', [`--endpoints=${endpoint}`, 'compact', '--physical', written.metadata.resourceVersion]);
  await plane.restartServer();
}

it('a list gives each Pod once, though its token expires and Pods come and go before its place', async () => {
  const early = await plane.create(pod({ name: 'early' }));
  let late;
  intercept = async (url) => {
    if (!url.includes('continue=')) return;
    intercept = undefined;
    await plane.at(early, { method: 'DELETE' });
    late = await plane.create(pod({ name: 'recent' }));
    await expireTokens();
  };
  const client = new ClusterClient(kubeconfig);
  const pages = await Array.fromAsync(client.pages(pathOf('v1', 'pods'), {}, 100)).finally(() => client.close());
  await plane.at(late, { method: 'DELETE' });
  expect(statuses).toContain(410);
  expect(pages.flatMap(({ items }) => items.map(({ metadata }) => metadata.name))).toEqual([
    'early',
    ...NAMES,
    'recent',
  ]);
});

it('audit gives the same report when every call is throttled once and a token expires', async () => {
  const audit = async () => {
    const { code, stdout, stderr } = await gatehouse(
      ['audit', '--offline', '--format=json', `--kubeconfig=${kubeconfig}`],
      {
        cwd: sandbox.folder,
      },
    );
    expect(code, stderr).not.toBe(2);
    return stdout.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'now');
  };
  const undisturbed = await audit();
  for (const name of NAMES) expect(undisturbed).toContain(name);

  const throttled = new Set();
  let expired = false;
  intercept = async (url, response) => {
    if (!throttled.has(url)) {
      throttled.add(url);
      response.writeHead(429, { 'retry-after': '1' }).end('Too many requests, please try again later.\n');
    } else if (url.includes('/pods?') && url.includes('continue=') && !expired) {
      expired = true;
      await expireTokens();
    }
  };
  expect(await audit()).toBe(undisturbed);
  expect(statuses).toContain(410);
}, 120_000);
