import { createPublicKey, verify } from 'node:crypto';
import type { SignatureVerdict, Signer } from '@gatehouse/rules';
import type { Repository } from './repository.ts';
import { bundledSignatures, taggedSignatures, type Candidate } from './signature-sources.ts';

const CURVE_HASHES: Record<string, string> = { secp384r1: 'sha384', secp521r1: 'sha512' };

async function keyVerifier(pem: string): Promise<(candidate: Candidate) => boolean> {
  const key = createPublicKey(pem);
  if (key.asymmetricKeyType !== 'ed25519') {
    // cosign 2 hashes with SHA-256 on every curve; cosign 3 matches the hash to the curve.
    const hashes = ['sha256', CURVE_HASHES[key.asymmetricKeyDetails?.namedCurve ?? ''] ?? []].flat();
    return ({ signedBytes, signature }) => hashes.some((hash) => verify(hash, signedBytes, key, signature));
  }
  // cosign 2 signs with plain Ed25519, and cosign 3 with its pre-hashed form, which Node lacks.
  const { ed25519ph } = await import('@noble/curves/ed25519.js');
  const point = Buffer.from(key.export({ format: 'jwk' }).x!, 'base64url');
  return ({ signedBytes, signature }) =>
    signature.length === 64 &&
    (verify(null, signedBytes, key, signature) || ed25519ph.verify(signature, signedBytes, point, { zip215: false }));
}

/** Looks in both of cosign's formats. It says "unsigned" only if it could read everything there is. */
export async function verifySignature(
  repository: Repository,
  digest: string,
  signer: Signer,
): Promise<SignatureVerdict> {
  const verifies =
    'key' in signer ? await keyVerifier(signer.key) : await (await import('./keyless.ts')).identityVerifier(signer);
  let reason = 'it has no signature';
  let failure: Error | undefined;
  for (const source of [taggedSignatures, bundledSignatures]) {
    try {
      for await (const candidate of source(repository, digest)) {
        if (!candidate.claims.includes(digest)) reason = 'its signature is for another image';
        else if (verifies(candidate)) return { signed: true };
        else reason = 'key' in signer ? 'no signature matches the key' : `no valid signature is by ${signer.subject}`;
      }
    } catch (error) {
      failure ??= error as Error;
    }
  }
  if (failure) throw failure;
  return { signed: false, reason };
}
