import * as z from 'zod';
import { isDigest } from '@gatehouse/kube';
import { LookupError } from './lookup-error.ts';
import { parseJson } from './registry.ts';
import type { Repository } from './repository.ts';
import type { HttpResponse } from './transport.ts';

const SIGNATURE_PREDICATE = 'https://sigstore.dev/cosign/sign/v1';
const BUNDLE_TYPE = 'application/vnd.dev.sigstore.bundle';
const MAX_CANDIDATES = 100;
const MAX_PAGES = 10;

/** A signature as the registry holds it. Nothing in it is trusted yet. */
export interface Candidate {
  /** The digests that the signed bytes name. */
  claims: string[];
  signedBytes: Buffer;
  signature: Buffer;
  /** The Sigstore bundle as JSON, or what a `.sig` layer has in its place. */
  proof: { bundle: object } | { annotations: Record<string, string> };
}

const descriptors = z
  .array(
    z.object({
      digest: z.string().refine(isDigest),
      mediaType: z.string().default(''),
      artifactType: z.string().nullish(),
      annotations: z.record(z.string(), z.string()).nullish(),
    }),
  )
  .nullish();
const manifestSchema = z.object({ layers: descriptors, manifests: descriptors });
const payloadSchema = z.object({ critical: z.object({ image: z.object({ 'docker-manifest-digest': z.string() }) }) });
const bundleSchema = z.looseObject({
  dsseEnvelope: z.looseObject({
    payload: z.string(),
    payloadType: z.literal('application/vnd.in-toto+json'),
    signatures: z.tuple([z.looseObject({ sig: z.string() })]),
  }),
});
const statementSchema = z.object({
  predicateType: z.literal(SIGNATURE_PREDICATE),
  subject: z.array(z.object({ digest: z.record(z.string(), z.string()) })),
});

type Descriptor = NonNullable<z.output<typeof descriptors>>[number];

function listed(response: HttpResponse | undefined, list: 'layers' | 'manifests'): Descriptor[] {
  const manifest = response && manifestSchema.safeParse(parseJson(response));
  if (manifest?.error) throw new LookupError('invalid', `${response!.url.host} sent an invalid manifest`);
  return manifest?.data[list] ?? [];
}

/** Content of another shape is not a signature, and no reason to pass over the others. */
function tryParse<Output>(schema: z.ZodType<Output>, bytes: Buffer | undefined): Output | undefined {
  try {
    return bytes && schema.parse(JSON.parse(bytes.toString()));
  } catch {
    return undefined;
  }
}

function* bounded(entries: Descriptor[]): Generator<Descriptor> {
  yield* entries.toReversed().slice(0, MAX_CANDIDATES);
  if (entries.length > MAX_CANDIDATES)
    throw new LookupError('refused', `the image has more than ${MAX_CANDIDATES} signatures to try`);
}

/** cosign 2: one layer for each signature, under the tag `sha256-<hex>.sig`. */
export async function* taggedSignatures(repository: Repository, digest: string): AsyncGenerator<Candidate> {
  const manifest = await repository.find(`manifests/${digest.replace(':', '-')}.sig`);
  for (const { digest: blob, annotations } of bounded(listed(manifest, 'layers'))) {
    const signature = annotations?.['dev.cosignproject.cosign/signature'];
    const signedBytes = signature ? (await repository.readByDigest('blobs', blob))?.body : undefined;
    const payload = tryParse(payloadSchema, signedBytes);
    if (!payload) continue;
    yield {
      claims: [payload.critical.image['docker-manifest-digest']],
      signedBytes: signedBytes!,
      signature: Buffer.from(signature!, 'base64'),
      proof: { annotations: annotations! },
    };
  }
}

async function referrersOf(repository: Repository, digest: string): Promise<Descriptor[]> {
  let page = await repository.find(`referrers/${digest}`, [400, 404, 405, 406]);
  const found = listed(page, 'manifests');
  for (let count = 1; page; count++) {
    const query = /<[^<>?]*(\?[^<>]*)>\s*;\s*rel="?next/.exec(page.header('link') ?? '')?.[1];
    if (query && count === MAX_PAGES)
      throw new LookupError('refused', `the image has more than ${MAX_PAGES} pages of referrers`);
    page = query ? await repository.read(`referrers/${digest}${query}`) : undefined;
    found.push(...listed(page, 'manifests'));
  }
  // A registry that gained the API later may not have indexed what was pushed under the fallback tag.
  return found.length > 0 ? found : listed(await repository.find(`manifests/${digest.replace(':', '-')}`), 'manifests');
}

/** In a fallback index a bundle's artifactType can be the empty config's, so only the manifest itself can tell. */
function mayBeSignature({ artifactType, annotations }: Descriptor): boolean {
  const predicate = annotations?.['dev.sigstore.bundle.predicateType'] ?? SIGNATURE_PREDICATE;
  return (
    predicate === SIGNATURE_PREDICATE &&
    (!artifactType || artifactType.startsWith(BUNDLE_TYPE) || artifactType.startsWith('application/vnd.oci.empty'))
  );
}

/** cosign 3: bundles that refer to the image. An attestation is one too, but with another predicate. */
export async function* bundledSignatures(repository: Repository, digest: string): AsyncGenerator<Candidate> {
  for (const referrer of bounded((await referrersOf(repository, digest)).filter(mayBeSignature))) {
    const layer = listed(await repository.readByDigest('manifests', referrer.digest), 'layers').find(({ mediaType }) =>
      mediaType.startsWith(BUNDLE_TYPE),
    );
    const bundle = layer && tryParse(bundleSchema, (await repository.readByDigest('blobs', layer.digest))?.body);
    if (!bundle) continue;
    const { payloadType, payload, signatures } = bundle.dsseEnvelope;
    const bytes = Buffer.from(payload, 'base64');
    const statement = tryParse(statementSchema, bytes);
    if (!statement) continue;
    yield {
      claims: statement.subject.flatMap((subject) => Object.entries(subject.digest).map((parts) => parts.join(':'))),
      signedBytes: Buffer.concat([Buffer.from(`DSSEv1 ${payloadType.length} ${payloadType} ${bytes.length} `), bytes]),
      signature: Buffer.from(signatures[0].sig, 'base64'),
      proof: { bundle },
    };
  }
}
