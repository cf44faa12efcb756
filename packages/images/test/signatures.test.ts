import { createHash, generateKeyPairSync, sign } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { Repository } from '../src/repository.ts';
import { verifySignature } from '../src/signatures.ts';

const digestOf = (bytes) => `sha256:${createHash('sha256').update(bytes).digest('hex')}`;
const json = (value) => Buffer.from(JSON.stringify(value));
const [IMAGE, OTHER_IMAGE] = [digestOf('image'), digestOf('other image')];
const TAG = `manifests/${IMAGE.replace(':', '-')}`;
const IN_TOTO = 'application/vnd.in-toto+json';
const SIGNATURE = 'https://sigstore.dev/cosign/sign/v1';

function keyPair(type, options, hash) {
  const { publicKey, privateKey } = generateKeyPairSync(type, options);
  return {
    pem: publicKey.export({ type: 'spki', format: 'pem' }),
    sign: (bytes) => sign(hash, bytes, privateKey).toString('base64'),
  };
}

const [ours, theirs] = [1, 2].map(() => keyPair('ec', { namedCurve: 'P-256' }, 'sha256'));

/** A repository's content by path, laid out as cosign does it. A number is a status to answer with. */
class Content extends Map {
  store(kind, bytes) {
    this.set(`${kind}/${digestOf(bytes)}`, bytes);
    return digestOf(bytes);
  }

  append(path, list, descriptor) {
    const earlier = this.has(path) ? JSON.parse(this.get(path))[list] : [];
    return this.set(path, json({ [list]: [...earlier, descriptor] }));
  }

  verify(key = ours) {
    const send = async (path) => {
      const found = this.get(path.replace('/v2/app/', '')) ?? 404;
      const [status, body] = typeof found === 'number' ? [found, Buffer.alloc(0)] : [200, found];
      return { status, body, url: new URL(path, 'https://registry.example'), header: () => undefined };
    };
    const repository = new Repository({ host: 'registry.example', send }, 'app', { secrets: { key: '' } });
    return verifySignature(repository, IMAGE, { key: key.pem });
  }
}

/** Each format stores a payload that names `claimed`, with a signature over one that names `signed`. */
function tagged(content, { key = ours, claimed = IMAGE, signed = claimed } = {}) {
  const payload = (digest) => json({ critical: { image: { 'docker-manifest-digest': digest } } });
  return content.append(`${TAG}.sig`, 'layers', {
    digest: content.store('blobs', payload(claimed)),
    annotations: { 'dev.cosignproject.cosign/signature': key.sign(payload(signed)) },
  });
}

function envelope({ key = ours, claimed = IMAGE, signed = claimed, predicateType = SIGNATURE } = {}) {
  const statement = (digest) => json({ predicateType, subject: [{ digest: { sha256: digest.split(':')[1] } }] });
  const sig = key.sign(
    Buffer.from(`DSSEv1 ${IN_TOTO.length} ${IN_TOTO} ${statement(signed).length} ${statement(signed)}`),
  );
  return { payloadType: IN_TOTO, payload: statement(claimed).toString('base64'), signatures: [{ sig }] };
}

const bundledAt = (index) => (content, options) => {
  const layer = {
    mediaType: 'application/vnd.dev.sigstore.bundle.v0.3+json',
    digest: content.store('blobs', json({ dsseEnvelope: envelope(options) })),
  };
  return content.append(index, 'manifests', { digest: content.store('manifests', json({ layers: [layer] })) });
};
const referred = bundledAt(`referrers/${IMAGE}`);
const refused = (reason) => ({ signed: false, reason });
const UNSIGNED = refused('it has no signature');
const WRONG_KEY = refused('no signature matches the key');

describe.each([
  ['a .sig tag', tagged],
  ['a bundle among the referrers', referred],
  ['a bundle under the fallback tag', bundledAt(TAG)],
])('%s', (_, add) => {
  it.each([
    ['by our key', {}, { signed: true }],
    ['by another key', { key: theirs }, WRONG_KEY],
    ['copied from another image', { claimed: OTHER_IMAGE }, refused('its signature is for another image')],
    ['whose payload was changed after signing', { signed: OTHER_IMAGE }, WRONG_KEY],
  ])('%s', async (_, options, verdict) => expect(await add(new Content(), options).verify()).toEqual(verdict));

  it("by our key, among others' signatures", async () => {
    const content = [theirs, ours, theirs].reduce((content, key) => add(content, { key }), new Content());
    expect(await content.verify()).toEqual({ signed: true });
  });

  it.each([
    ['P-384 with SHA-256', 'ec', { namedCurve: 'P-384' }, 'sha256'],
    ['P-384 with SHA-384', 'ec', { namedCurve: 'P-384' }, 'sha384'],
    ['RSA', 'rsa', { modulusLength: 2048 }, 'sha256'],
    ['Ed25519', 'ed25519', {}, null],
  ])('by a key of the type %s', async (_, ...type) => {
    const key = keyPair(...type);
    expect(await add(new Content(), { key }).verify(key)).toEqual({ signed: true });
    expect(await add(new Content(), { key, signed: OTHER_IMAGE }).verify(key)).toEqual(WRONG_KEY);
  });

  it('whose blob does not match its digest is an error', async () => {
    const content = add(new Content());
    content.set(
      [...content.keys()].find((path) => path.startsWith('blobs/')),
      json({}),
    );
    await expect(content.verify()).rejects.toThrow('does not match its digest');
  });
});

it('an image with nothing beside it is unsigned', async () => expect(await new Content().verify()).toEqual(UNSIGNED));

it('an attestation by our key is no signature, in either format', async () => {
  const attestation = { predicateType: 'https://slsa.dev/provenance/v1' };
  const content = referred(new Content(), attestation);
  content.append(`${TAG}.att`, 'layers', { digest: content.store('blobs', json(envelope(attestation))) });
  expect(await content.verify()).toEqual(UNSIGNED);
});

it('a format that cannot be read is an error, unless the other one has a good signature', async () => {
  const failing = () => new Content([[`${TAG}.sig`, 503]]);
  await expect(failing().verify()).rejects.toThrow('503');
  expect(await referred(failing()).verify()).toEqual({ signed: true });
});
