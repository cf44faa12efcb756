import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import express, { type Express } from 'express';
import type { Metrics } from './metrics.ts';

export function createWebhookServer(app: Express, tls: { cert: string; key: string }): https.Server {
  // Express changes each request's prototype, which makes V8 drop its fast paths. These are born with the right one.
  class IncomingMessage extends http.IncomingMessage {}
  class ServerResponse<Request extends http.IncomingMessage> extends http.ServerResponse<Request> {}
  Object.assign(app, {
    request: Object.setPrototypeOf(IncomingMessage.prototype, app.request) as unknown,
    response: Object.setPrototypeOf(ServerResponse.prototype, app.response) as unknown,
  });
  const server = https.createServer(
    {
      ...tls,
      IncomingMessage,
      ServerResponse,
      // The API server keeps idle connections for 90 s and does not retry a POST that we reset.
      keepAliveTimeout: 300_000,
      handshakeTimeout: 10_000,
      headersTimeout: 10_000,
      requestTimeout: 15_000,
      connectionsCheckingInterval: 2000,
    },
    app,
  );
  server.maxConnections = 4096;
  return server;
}

export function createStatusServer(metrics: Metrics, isReady: () => boolean): http.Server {
  const app = express().disable('x-powered-by').disable('etag');
  app.get('/healthz', (_, response) => void response.type('text').send('ok\n'));
  app.get(
    '/readyz',
    (_, response) =>
      void response
        .status(isReady() ? 200 : 503)
        .type('text')
        .send(isReady() ? 'ok\n' : 'not ready\n'),
  );
  app.get(
    '/metrics',
    async (_, response) =>
      void response.set('content-type', metrics.registry.contentType).end(await metrics.registry.metrics()),
  );
  const server = http.createServer({ headersTimeout: 10_000, requestTimeout: 10_000 }, app);
  server.maxConnections = 256;
  return server;
}

/** Resolves with the port, or rejects if it is taken. */
export async function listen(server: http.Server, port: number, host: string | undefined): Promise<number> {
  await once(server.listen(port, host), 'listening');
  return (server.address() as AddressInfo).port;
}

/** Stops accepting, and lets the requests in progress end. */
export async function close(server: http.Server): Promise<void> {
  const timer = setTimeout(() => server.closeAllConnections(), 10_000);
  await new Promise((resolve) => server.close(resolve));
  clearTimeout(timer);
}
