import { hash, X509Certificate } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleFromJSON } from '@sigstore/bundle';
import { TrustedRoot } from '@sigstore/protobuf-specs';
import { DEFAULT_MIRROR_URL, getTrustedRoot } from '@sigstore/tuf';
import { toSignedEntity, toTrustMaterial, Verifier } from '@sigstore/verify';
import { LRUCache } from 'lru-cache';
import { compileGlob } from '@gatehouse/kube';
import { type Signer } from '@gatehouse/rules';
import { LookupError } from './lookup-error.ts';
import type { Candidate } from './signature-sources.ts';

const FROM_TUF = 'tuf';

async function fetchTrustedRoot(): Promise<TrustedRoot> {
  // These are the variables that cosign reads.
  const { TUF_MIRROR, TUF_ROOT_JSON, TUF_ROOT } = process.env;
  const cachePath = TUF_ROOT ?? (await mkdtemp(join(tmpdir(), 'gatehouse-tuf-')));
  try {
    return await getTrustedRoot({
      mirrorURL: TUF_MIRROR ?? DEFAULT_MIRROR_URL,
      rootPath: TUF_ROOT_JSON,
      cachePath,
      timeout: 3000,
      retry: 0,
    });
  } catch (error) {
    throw new LookupError('unavailable', `Sigstore's trusted root cannot be fetched: ${(error as Error).message}`, {
      cause: error,
    });
  } finally {
    if (!TUF_ROOT) await rm(cachePath, { recursive: true });
  }
}

const verifiers = new LRUCache<string, Verifier>({
  max: 20,
  ttl: 6 * 3_600_000,
  ignoreFetchAbort: true,
  async fetchMethod(source, stale) {
    try {
      const root = source === FROM_TUF ? await fetchTrustedRoot() : TrustedRoot.fromJSON(JSON.parse(source));
      // A private Sigstore may run no certificate log.
      return new Verifier(toTrustMaterial(root), { ctlogThreshold: Math.min(1, root.ctlogs.length) });
    } catch (error) {
      if (stale) return stale;
      throw error instanceof LookupError
        ? error
        : new LookupError('invalid', 'the trustedRoot is not a Sigstore trusted_root.json', { cause: error });
    }
  },
});

interface RekorReceipt {
  SignedEntryTimestamp: string;
  Payload: { body: string; integratedTime: number; logIndex: number; logID: string };
}

/** Restates a `.sig` layer's certificate and log receipt as a bundle, so that one verifier serves both formats. */
function toBundle({ signedBytes, signature }: Candidate, annotations: Record<string, string>): object {
  const { SignedEntryTimestamp, Payload } = JSON.parse(annotations['dev.sigstore.cosign/bundle'] ?? '') as RekorReceipt;
  const { kind, apiVersion } = JSON.parse(Buffer.from(Payload.body, 'base64').toString()) as {
    kind: string;
    apiVersion: string;
  };
  const rawBytes = new X509Certificate(annotations['dev.sigstore.cosign/certificate'] ?? '').raw.toString('base64');
  const entry = {
    logIndex: String(Payload.logIndex),
    logId: { keyId: Buffer.from(Payload.logID, 'hex').toString('base64') },
    kindVersion: { kind, version: apiVersion },
    integratedTime: String(Payload.integratedTime),
    inclusionPromise: { signedEntryTimestamp: SignedEntryTimestamp },
    canonicalizedBody: Payload.body,
  };
  return {
    mediaType: 'application/vnd.dev.sigstore.bundle+json;version=0.1',
    verificationMaterial: { x509CertificateChain: { certificates: [{ rawBytes }] }, tlogEntries: [entry] },
    messageSignature: {
      messageDigest: { algorithm: 'SHA2_256', digest: hash('sha256', signedBytes, 'base64') },
      signature: signature.toString('base64'),
    },
  };
}

/** Verifies the certificate, the transparency log's proof, the signature and the identity. */
export async function identityVerifier({
  issuer,
  subject,
  trustedRoot,
}: Exclude<Signer, { key: string }>): Promise<(candidate: Candidate) => boolean> {
  const verifier = await verifiers.forceFetch(trustedRoot ?? FROM_TUF);
  // The library would read the subject as an unanchored regular expression, so it is compared here.
  const isSubject = compileGlob(subject);
  return (candidate) => {
    try {
      const { proof, signedBytes } = candidate;
      const bundle = bundleFromJSON('bundle' in proof ? proof.bundle : toBundle(candidate, proof.annotations));
      // The claims were read from the envelope, so the envelope must be what is verified.
      if ('bundle' in proof && bundle.content.$case !== 'dsseEnvelope') return false;
      const { identity } = verifier.verify(toSignedEntity(bundle, signedBytes), { extensions: { issuer } });
      return identity?.subjectAlternativeName !== undefined && isSubject(identity.subjectAlternativeName);
    } catch {
      return false;
    }
  };
}
