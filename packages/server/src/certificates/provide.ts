import { X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createSecureContext } from 'node:tls';
import type { ClusterClient } from '@gatehouse/cluster';
import { followFiles } from '../follow-files.ts';
import type { Runtime } from '../follow-policy.ts';
import { manageCertificates, type ServingCertificate } from './manager.ts';

export interface CertificateOptions {
  tlsCert?: string;
  tlsKey?: string;
  tlsSecret?: string;
  issue: boolean;
  certificateHours: number;
  namespace?: string;
  service?: string;
  configuration?: string;
}

/** Resolves with the first certificate, from files or from the shared Secret, and gives the later ones to `onRenewal`. */
export function provideCertificate(
  options: CertificateOptions,
  client: ClusterClient | undefined,
  { log, metrics, signal }: Runtime,
  onRenewal: (certificate: ServingCertificate) => void,
): Promise<ServingCertificate> {
  const { tlsCert, tlsKey, tlsSecret: secret, namespace, service, configuration, issue } = options;
  const { promise, resolve, reject } = Promise.withResolvers<ServingCertificate>();
  let served: string | undefined;
  const serve = (certificate: ServingCertificate): void => {
    if (certificate.cert === served) return;
    // This throws if the key is not the certificate's, before anything is replaced.
    createSecureContext(certificate);
    const { validToDate, serialNumber } = new X509Certificate(certificate.cert);
    if (served) onRenewal(certificate);
    else resolve(certificate);
    served = certificate.cert;
    metrics.certificateExpiry.set({ certificate: 'serving' }, validToDate.getTime() / 1000);
    log.info({ serialNumber, expires: validToDate }, 'certificate loaded');
  };
  const onError = (error: Error): void => {
    metrics.clusterErrors.inc();
    log.error({ cause: error.message }, 'the certificate cannot be updated');
  };

  if (tlsCert && tlsKey) {
    const load = async (onFile: (path: string) => void): Promise<ServingCertificate> => {
      [tlsCert, tlsKey].forEach((path) => onFile(path));
      return { cert: await readFile(tlsCert, 'utf8'), key: await readFile(tlsKey, 'utf8') };
    };
    followFiles(load, serve, onError, signal).catch((error: Error) =>
      reject(new Error(`cannot use --tls-cert and --tls-key: ${error.message}`)),
    );
  } else if (client && secret && namespace && service && configuration) {
    void manageCertificates(
      client,
      { secret, namespace, service, configuration, issue, lifeMs: options.certificateHours * 3_600_000 },
      { serve, onError },
      signal,
    );
  } else {
    reject(
      new Error(
        'give --tls-cert and --tls-key; or, with a cluster, --tls-secret, --namespace, --service and --configuration',
      ),
    );
  }
  return promise;
}
