import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ClusterClient } from '../src/client.ts';

/** A client of a loopback server that lasts for one test. What `answer` returns, if anything, is sent as JSON. */
export async function fakeApiServer(answer) {
  const urls = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url, 'http://localhost');
    urls.push(url);
    const body = answer(url, response);
    if (body) response.end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const folder = mkdtempSync(join(tmpdir(), 'gatehouse-'));
  const cluster = { server: `http://127.0.0.1:${server.address().port}/`, 'insecure-skip-tls-verify': true };
  const config = {
    'current-context': 'local',
    clusters: [{ name: 'local', cluster }],
    users: [{ name: 'local', user: {} }],
    contexts: [{ name: 'local', context: { cluster: 'local', user: 'local' } }],
  };
  writeFileSync(join(folder, 'kubeconfig'), JSON.stringify(config));
  const client = new ClusterClient(join(folder, 'kubeconfig'));
  onTestFinished(() => {
    client.close();
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  return { client, urls };
}

/** Answers with a Status object, as the API server does. */
export function refuse(response, code) {
  response.writeHead(code).end(JSON.stringify({ kind: 'Status', status: 'Failure', message: 'the reason', code }));
}
