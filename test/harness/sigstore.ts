import { generateKeyPairSync, hash, sign, X509Certificate } from 'node:crypto';
import { createServer } from 'node:http';
import { initializeCA, initializeCTLog, initializeTLog } from '@sigstore/mock';
import { initializeTUFRepo, tufHandlers } from '@tufjs/repo-mock';
import type { SignatureFormat } from './cosign.ts';
import type { Sandbox } from './processes.ts';
import type { Registry } from './registry.ts';

const LOG_URL = 'https://log.example';
const BUNDLE = 'application/vnd.dev.sigstore.bundle.v0.3+json';
const MANIFEST = 'application/vnd.oci.image.manifest.v1+json';

const newKeys = () => generateKeyPairSync('ec', { namedCurve: 'P-256' });
const der = ({ publicKey }: ReturnType<typeof newKeys>) => publicKey.export({ type: 'spki', format: 'der' });
const base64 = (bytes: string | ArrayBufferView) => Buffer.from(bytes as Uint8Array).toString('base64');
const sha256 = (text: string) => ({ algorithm: 'sha256', value: hash('sha256', text) });

/** A certificate authority and both logs, from @sigstore/mock, which sign images as keyless cosign does. */
export class MockSigstore {
  trustedRoot = '';
  private authority!: Awaited<ReturnType<typeof initializeCA>>;
  private log!: Awaited<ReturnType<typeof initializeTLog>>;

  static async create(): Promise<MockSigstore> {
    const sigstore = new MockSigstore();
    const [logKeys, certificateLogKeys] = [newKeys(), newKeys()];
    sigstore.authority = await initializeCA(newKeys(), await initializeCTLog(certificateLogKeys));
    sigstore.log = await initializeTLog(LOG_URL, logKeys);
    const validFor = { start: '2020-01-01T00:00:00Z' };
    const logOf = (keys: typeof logKeys) => ({
      baseUrl: LOG_URL,
      hashAlgorithm: 'SHA2_256',
      publicKey: { rawBytes: base64(der(keys)), keyDetails: 'PKIX_ECDSA_P256_SHA_256', validFor },
      logId: { keyId: hash('sha256', der(keys), 'base64') },
    });
    const certificateAuthorities = [
      { certChain: { certificates: [{ rawBytes: base64(sigstore.authority.rootCertificate) }] }, validFor },
    ];
    sigstore.trustedRoot = JSON.stringify({
      certificateAuthorities,
      tlogs: [logOf(logKeys)],
      ctlogs: [logOf(certificateLogKeys)],
    });
    return sigstore;
  }

  /** Publishes the trusted root, and gives the environment that points at it. */
  async serveTuf(sandbox: Sandbox): Promise<Record<string, string>> {
    const repository = initializeTUFRepo([{ name: 'trusted_root.json', content: this.trustedRoot }]);
    const handlers = tufHandlers(repository, { metadataPathPrefix: '', targetPathPrefix: '/targets' });
    const server = createServer(({ url }, response) => {
      const answer = handlers.find(({ path }) => path === url)?.fn();
      response.writeHead(answer?.statusCode ?? 404).end(answer?.response);
    });
    return {
      TUF_MIRROR: `http://127.0.0.1:${await sandbox.listen(server)}`,
      TUF_ROOT_JSON: sandbox.write(sandbox.path('root.json'), JSON.stringify(repository.rootMeta.toJSON())),
    };
  }

  async sign(
    registry: Registry,
    format: SignatureFormat,
    digest: string,
    { issuer, subject, logged = true }: { issuer: string; subject: string; logged?: boolean },
  ): Promise<void> {
    const keys = newKeys();
    const extensions = [{ oid: '1.3.6.1.4.1.57264.1.1', value: issuer, legacy: true }];
    const certificate = new X509Certificate(
      await this.authority.issueCertificate({ publicKey: der(keys), subjectAltName: subject, extensions }),
    );
    const signed = (text: string) => base64(sign('sha256', Buffer.from(text), keys.privateKey));
    const record = async (kind: string, spec: object) =>
      Object.values(await this.log.log({ apiVersion: '0.0.1', kind, spec }))[0]!;
    const push = async (tag: string | undefined, mediaType: string, content: string, annotations?: object) => {
      const config = { mediaType: 'application/vnd.oci.empty.v1+json', ...(await registry.putBlob('app', '{}')) };
      return registry.putManifest('app', tag, {
        mediaType: MANIFEST,
        config,
        layers: [{ mediaType, annotations, ...(await registry.putBlob('app', content)) }],
      });
    };
    const tag = digest.replace(':', '-');

    if (format === 'tag') {
      const payload = JSON.stringify({ critical: { image: { 'docker-manifest-digest': digest } } });
      const signature = signed(payload);
      const { verification, ...Payload } = await record('hashedrekord', {
        data: { hash: sha256(payload) },
        signature: { content: signature, publicKey: { content: base64(certificate.toString()) } },
      });
      await push(`${tag}.sig`, 'application/vnd.dev.cosign.simplesigning.v1+json', payload, {
        'dev.cosignproject.cosign/signature': signature,
        'dev.sigstore.cosign/certificate': certificate.toString(),
        'dev.sigstore.cosign/bundle': logged
          ? JSON.stringify({ SignedEntryTimestamp: verification!.signedEntryTimestamp, Payload })
          : undefined,
      });
      return;
    }
    const payloadType = 'application/vnd.in-toto+json';
    const statement = JSON.stringify({
      subject: [{ digest: { sha256: digest.slice(7) } }],
      predicateType: 'https://sigstore.dev/cosign/sign/v1',
    });
    const sig = signed(`DSSEv1 ${payloadType.length} ${payloadType} ${statement.length} ${statement}`);
    const { body, logID, logIndex, integratedTime, verification } = await record('dsse', {
      payloadHash: sha256(statement),
      signatures: [{ signature: sig, verifier: base64(certificate.toString()) }],
    });
    const { rootHash, checkpoint } = verification!.inclusionProof!;
    const entry = {
      logIndex,
      integratedTime,
      logId: { keyId: base64(Buffer.from(logID, 'hex')) },
      kindVersion: { kind: 'dsse', version: '0.0.1' },
      canonicalizedBody: body,
      inclusionPromise: { signedEntryTimestamp: verification!.signedEntryTimestamp },
      inclusionProof: {
        logIndex: 0,
        treeSize: 1,
        hashes: [],
        rootHash: base64(Buffer.from(rootHash, 'hex')),
        checkpoint: { envelope: checkpoint },
      },
    };
    const verificationMaterial = {
      certificate: { rawBytes: base64(certificate.raw) },
      tlogEntries: logged ? [entry] : [],
    };
    const bundle = JSON.stringify({
      mediaType: BUNDLE,
      verificationMaterial,
      dsseEnvelope: { payloadType, payload: base64(statement), signatures: [{ sig }] },
    });
    await registry.putManifest('app', tag, {
      mediaType: 'application/vnd.oci.image.index.v1+json',
      manifests: [await push(undefined, BUNDLE, bundle)],
    });
  }
}
