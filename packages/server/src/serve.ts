import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TLSSocket } from 'node:tls';
import { close, createApp, createStatusServer, createWebhookServer, listen } from '@gatehouse/admission';
import type { ClusterClient } from '@gatehouse/cluster';
import { hasClientCertificate } from './callers/client-certificate.ts';
import { PodCallers } from './callers/pod-callers.ts';
import { CertificateSecret } from './certificates/secret.ts';
import { ServingCertificate } from './certificates/serving.ts';
import { followPolicy } from './follow-policy.ts';
import { openGate, type GateOptions } from './gate.ts';
import type { Installation, Settings } from './installation/installation.ts';
import { keepLastGood } from './installation/keep-last-good.ts';
import { PolicyFollower } from './installation/policy-follower.ts';
import { publishStatus } from './installation/publish-status.ts';
import { watchRights } from './installation/rights.ts';
import type { LoadFiles } from './installation/unpack.ts';
import { createRuntime, serverClient, terminated } from './lifecycle.ts';
import { keepRegistered } from './registration/keep-registered.ts';
import type { Runtime } from './runtime.ts';

export interface ServeOptions extends GateOptions {
  policy?: string[];
  policyFromCluster?: boolean;
  tlsCert?: string;
  tlsKey?: string;
  tlsSecret?: string;
  issue: boolean;
  certificateHours: number;
  clientCa?: string;
  clientName?: string[];
  namespace?: string;
  service?: string;
  configuration?: string;
  replica?: string;
  host?: string;
  port: number;
  metricsPort: number;
  kubeconfig?: string;
  drainSeconds: number;
  logLevel: string;
}

type Admits = (socket: TLSSocket) => boolean | Promise<boolean>;

const LEAVE_MS = 3000;

/** Undefined if the certificate comes from files. */
function secretOf(
  options: ServeOptions,
  installation: Installation | undefined,
  runtime: Runtime,
): CertificateSecret | undefined {
  const { tlsCert, tlsKey, tlsSecret: name, namespace, service, issue, certificateHours } = options;
  if (tlsCert && tlsKey && !options.policyFromCluster) return undefined;
  if (!installation || !name || !namespace || !service) {
    const files = options.policyFromCluster ? '' : '--tls-cert and --tls-key; or, with a cluster, ';
    throw new Error(`give ${files}--tls-secret, --namespace, --service and --configuration`);
  }
  const settings = { name, dnsName: `${service}.${namespace}.svc`, lifeMs: certificateHours * 3_600_000, issue };
  return new CertificateSecret(installation, settings, runtime);
}

function installationOf(options: ServeOptions, client: ClusterClient | undefined): Installation | undefined {
  const { namespace = '', configuration: name } = options;
  return client && name ? { client, namespace, name } : undefined;
}

/** A client certificate settles who is calling. Without one, an installation can still tell a tenant's Pod. */
function callerCheck(options: ServeOptions, pods: PodCallers | undefined): Admits | undefined {
  if (options.clientCa) return (socket) => hasClientCertificate(socket, options.clientName ?? []);
  return pods && (({ remoteAddress }) => remoteAddress !== undefined && pods.admits(remoteAddress));
}

export async function serve(loadFiles: LoadFiles, options: ServeOptions): Promise<void> {
  const runtime = createRuntime(options.logLevel);
  const { log, metrics, status } = runtime;
  // A plugin may leave a promise or a timer behind. Left to Node, an error in it would end the replica.
  process.on('uncaughtException', (error) =>
    log.error({ cause: String(error) }, 'an error was thrown outside any review'),
  );
  const client = serverClient(options.kubeconfig);
  const installation = installationOf(options, client);
  const secret = secretOf(options, installation, runtime);
  const follower = options.policyFromCluster ? new PolicyFollower(installation!, loadFiles, runtime) : undefined;
  const settings = (): Settings => follower!.inForce!.stored.settings;
  const gate = await openGate(
    (use) => follower?.follow(use) ?? followPolicy((onFile) => loadFiles(options.policy ?? [], onFile), runtime, use),
    { ...options, registersItself: follower !== undefined },
    client,
    runtime,
  );
  const metricsPort = await listen(
    createStatusServer(metrics, () => status.state === 'ready'),
    options.metricsPort,
    options.host,
  );

  const serving = new ServingCertificate(runtime);
  if (options.clientCa) await serving.followClientCa(options.clientCa);
  if (!secret) await serving.followPair(options.tlsCert!, options.tlsKey!);
  if (installation) {
    const inForce = () => follower?.inForce ?? { policy: gate.engine().policy };
    void keepRegistered(installation, { secret, serving, inForce }, runtime);
  }
  const publishing = follower && publishStatus(installation!, options.replica ?? hostname(), runtime);
  if (follower) {
    const ownSecret = { name: options.tlsSecret!, written: options.issue };
    void watchRights(installation!, ownSecret, () => follower.inForce!, runtime);
    void keepLastGood(installation!, () => follower.inForce!.stored, runtime);
  }

  const stopping = terminated();
  if (await Promise.race([Promise.all([serving.first, gate.synced]), stopping.then(() => false)])) {
    const admits = callerCheck(options, follower && new PodCallers(installation!, settings, runtime));
    const app = createApp({ ...gate, draining: () => status.state === 'draining' });
    const server = createWebhookServer(
      app,
      serving.current!,
      admits && { admits, onRefused: () => metrics.refusedCallers.inc() },
    );
    serving.onChange = (material) => server.setSecureContext(material);
    const port = await listen(server, options.port, options.host);
    status.state = 'ready';
    log.info({ port, metricsPort, cluster: client !== undefined }, 'ready');

    // The API server may send requests until it hears that this Pod is gone, so we go on answering for a while.
    const signal = await stopping;
    status.state = 'draining';
    log.info('draining');
    if (signal === 'SIGTERM') await sleep(options.drainSeconds * 1000);
    await close(server);
  }
  runtime.stop();
  log.info('stopped');
  await Promise.race([Promise.all([publishing, new Promise((resolve) => log.flush(resolve))]), sleep(LEAVE_MS)]);
  process.exit(0);
}
