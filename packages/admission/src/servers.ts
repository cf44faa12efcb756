import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import type { TLSSocket } from 'node:tls';
import express from 'express';
import type { App } from './app.ts';
import type { Metrics } from './metrics.ts';

/** The API server keeps idle connections for 90 s and does not retry a POST that we reset. */
const IDLE_MS = 300_000;

interface Callers {
  /** Asked when a connection opens, and again for each request on it. */
  admits(socket: TLSSocket): boolean | Promise<boolean>;
  onRefused(): void;
}

/** A refused caller's connection is closed with no answer, before its review is read. */
function whenAdmitted(callers: Callers, socket: TLSSocket, proceed?: () => void): void {
  const decide = (admitted: boolean): void => {
    if (socket.destroyed) return;
    if (admitted) return proceed?.();
    callers.onRefused();
    socket.destroy();
  };
  const verdict = callers.admits(socket);
  if (verdict instanceof Promise) void verdict.then(decide);
  else decide(verdict);
}

/** With `tls.ca`, callers are asked for a certificate, and `callers` says what to make of it. */
export function createWebhookServer(
  app: App,
  tls: { cert: string; key: string; ca?: string },
  callers?: Callers,
): https.Server {
  const answer: http.RequestListener = (request, response) =>
    app(request, response, () => response.writeHead(404).end());
  const server = https.createServer(
    {
      ...tls,
      requestCert: tls.ca !== undefined,
      rejectUnauthorized: false,
      keepAliveTimeout: IDLE_MS,
      handshakeTimeout: 10_000,
      headersTimeout: 10_000,
      requestTimeout: 15_000,
      connectionsCheckingInterval: 2000,
    },
    callers
      ? (request, response) => whenAdmitted(callers, request.socket as TLSSocket, () => answer(request, response))
      : answer,
  );
  if (callers) server.on('secureConnection', (socket) => whenAdmitted(callers, socket));
  // In a burst the API server opens spare connections, and uses them later. Node would answer them 408 meanwhile.
  server.on('clientError', ({ code }: NodeJS.ErrnoException, socket: TLSSocket) => {
    if (code === 'ERR_HTTP_REQUEST_TIMEOUT' && socket.bytesRead === 0) socket.setTimeout(IDLE_MS);
    else socket.destroy();
  });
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
