import { X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createSecureContext } from 'node:tls';
import { followFiles } from '../follow-files.ts';
import type { Runtime } from '../runtime.ts';
import { certificatesIn } from './inspect.ts';

export interface TlsMaterial {
  cert: string;
  key: string;
  /** The CA of the callers' certificates. */
  ca?: string;
}

/** What the webhook's port serves, from files or from the Secret. */
export class ServingCertificate {
  current: TlsMaterial | undefined;
  onChange: (material: TlsMaterial) => void = () => undefined;
  private readonly loaded = Promise.withResolvers<void>();
  /** Resolves once `current` is set. */
  readonly first = this.loaded.promise;
  private readonly runtime: Runtime;
  private clientCa: string | undefined;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  use({ cert, key }: TlsMaterial): void {
    if (cert === this.current?.cert) return;
    const { log, metrics, status } = this.runtime;
    // This throws if the key is not the certificate's, before anything is replaced.
    createSecureContext({ cert, key });
    const { validToDate, serialNumber } = new X509Certificate(cert);
    this.onChange((this.current = { cert, key, ca: this.clientCa }));
    this.loaded.resolve();
    status.certificate = { serialNumber, expires: validToDate.toISOString() };
    metrics.certificateExpiry.set({ certificate: 'serving' }, validToDate.getTime() / 1000);
    log.info({ serialNumber, expires: validToDate }, 'certificate loaded');
  }

  followPair(certFile: string, keyFile: string): Promise<void> {
    return this.follow('--tls-cert and --tls-key', [certFile, keyFile], ([cert, key]) =>
      this.use({ cert: cert!, key: key! }),
    );
  }

  followClientCa(file: string): Promise<void> {
    return this.follow('--client-ca', [file], ([ca]) => {
      if (certificatesIn(ca).length === 0) throw new Error(`${file} holds no certificate`);
      this.clientCa = ca;
      if (this.current) this.onChange((this.current = { ...this.current, ca }));
    });
  }

  private async follow(flags: string, files: string[], use: (texts: string[]) => void): Promise<void> {
    const { log, metrics, signal } = this.runtime;
    const load = (onFile: (path: string) => void): Promise<string[]> => {
      files.forEach((file) => onFile(file));
      return Promise.all(files.map((file) => readFile(file, 'utf8')));
    };
    const onError = (error: Error): void => {
      metrics.clusterErrors.inc();
      log.error({ cause: error.message }, 'the certificate cannot be updated');
    };
    await followFiles(load, use, onError, signal).catch((cause: Error) => {
      throw new Error(`cannot use ${flags}: ${cause.message}`, { cause });
    });
  }
}
