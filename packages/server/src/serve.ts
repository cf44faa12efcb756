import type { Server } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { close, createApp, createStatusServer, createWebhookServer, listen } from '@gatehouse/admission';
import { provideCertificate, type CertificateOptions } from './certificates/provide.ts';
import type { PolicyLoader } from './follow-policy.ts';
import { openGate, type GateOptions } from './gate.ts';
import { createRuntime, serverClient, terminated } from './lifecycle.ts';
import { reportUnreachableRules } from './unreachable-rules.ts';

export interface ServeOptions extends GateOptions, CertificateOptions {
  host?: string;
  port: number;
  metricsPort: number;
  kubeconfig?: string;
  drainSeconds: number;
  logLevel: string;
}

export async function serve(loadPolicy: PolicyLoader, options: ServeOptions): Promise<void> {
  const runtime = createRuntime(options.logLevel);
  const { log, metrics } = runtime;
  // A plugin may start a promise and forget it. Left to Node, its rejection would end the replica.
  process.on('unhandledRejection', (reason) =>
    log.error({ cause: String(reason) }, 'a promise was rejected, and nothing awaited it'),
  );
  let state: 'starting' | 'ready' | 'draining' = 'starting';
  let server: Server | undefined;
  const client = serverClient(options.kubeconfig);
  const gate = await openGate(loadPolicy, options, client, runtime);
  const status = createStatusServer(metrics, () => state === 'ready');
  const metricsPort = await listen(status, options.metricsPort, options.host);

  const starting = Promise.all([
    provideCertificate(options, client, runtime, (renewed) => server?.setSecureContext(renewed)),
    gate.synced,
  ]);
  const stopping = terminated();
  const certificate = await Promise.race([starting.then(([first]) => first), stopping.then(() => undefined)]);
  if (certificate) {
    server = createWebhookServer(createApp({ ...gate, draining: () => state === 'draining' }), certificate);
    const port = await listen(server, options.port, options.host);
    state = 'ready';
    log.info({ port, metricsPort, cluster: client !== undefined }, 'ready');
    if (client && options.configuration && options.validate)
      void reportUnreachableRules(client, options.configuration, () => gate.engine().policy, runtime);

    // The API server may send requests until it hears that this Pod is gone, so we go on answering for a while.
    const signal = await stopping;
    state = 'draining';
    log.info('draining');
    if (signal === 'SIGTERM') await sleep(options.drainSeconds * 1000);
    await close(server);
  }
  runtime.stop();
  log.info('stopped');
  process.exit(0);
}
