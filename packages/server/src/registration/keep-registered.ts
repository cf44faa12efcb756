import type { CertificateSecret } from '../certificates/secret.ts';
import type { ServingCertificate } from '../certificates/serving.ts';
import type { Installation } from '../installation/installation.ts';
import { repeat } from '../repeat.ts';
import type { Runtime } from '../runtime.ts';
import { readConfigurations } from './configuration.ts';
import { Registrar, type InForce } from './registrar.ts';

const POLL_MS = 1000;
/** The readiness probe's period, and a moment for its result to spread. */
const ENDPOINT_MS = 2500;

export interface Registered {
  /** Undefined for a certificate from files, whose CA is someone else's to publish. */
  secret: CertificateSecret | undefined;
  serving: ServingCertificate;
  inForce(): InForce;
}

/** Keeps the Secret, the configurations and the served certificate in step, until the replica stops. */
export function keepRegistered(installation: Installation, replica: Registered, runtime: Runtime): Promise<void> {
  const registrar = new Registrar(installation, runtime);
  let readyAt: number | undefined;
  const failure = 'the certificate or the registration cannot be updated';
  return repeat(runtime, { everyMs: POLL_MS, failure }, async () => {
    // The Secret is read second, so that an old CA can never be written over a newer one without a conflict.
    const [reading] = await Promise.allSettled([readConfigurations(installation.client, installation.name)]);
    const entries =
      reading.status === 'fulfilled' ? Object.values(reading.value).flatMap((one) => one?.webhooks ?? []) : undefined;
    const published = entries?.map(({ clientConfig }) => Buffer.from(clientConfig.caBundle ?? '', 'base64').toString());
    const data = await replica.secret?.reconcile(published ?? ['']);
    try {
      if (reading.status === 'rejected') throw reading.reason;
      if (runtime.status.state !== 'starting') readyAt ??= performance.now();
      // The first entries wait until the Service leads to this replica, or under Fail they would refuse everything.
      const isReachable = readyAt !== undefined && (entries!.length > 0 || performance.now() - readyAt > ENDPOINT_MS);
      await registrar.update(reading.value, data?.['ca.crt'], isReachable ? replica.inForce() : undefined);
    } finally {
      if (data) replica.serving.use({ cert: data['tls.crt']!, key: data['tls.key']! });
    }
  });
}
