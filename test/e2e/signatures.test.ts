import { generateKeyPairSync, sign } from 'node:crypto';
import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import { Cosign } from '../harness/cosign.ts';
import { pod } from '../harness/objects.ts';
import { gatehouse } from '../harness/processes.ts';
import { Registry } from '../harness/registry.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';
import { MockSigstore } from '../harness/sigstore.ts';

const sandbox = useSandbox();
let registry, trusted, stranger;

beforeAll(async () => {
  [registry, trusted, stranger] = await Promise.all([
    Registry.start(sandbox),
    Cosign.create(sandbox),
    Cosign.create(sandbox),
  ]);
});
afterEach(() => {
  registry.intercept = undefined;
});

/** `signed`, or the finding. */
async function verdict({ pinned }, signers = [{ key: trusted.publicKey }], env = {}) {
  const policy = {
    mode: 'enforce',
    registries: { insecure: [registry.host] },
    rules: { 'image-signature': { signers: signers.map((signer) => ({ images: [registry.host], ...signer })) } },
  };
  const args = [
    'check',
    '--online',
    '--format=json',
    `--policy=${sandbox.write(sandbox.path('policy.yaml'), policy)}`,
    '-',
  ];
  const { stdout, stderr } = await gatehouse(args, {
    input: JSON.stringify(pod({ container: { image: pinned } })),
    env: { DOCKER_CONFIG: sandbox.folder, ...env },
  });
  return stderr || (JSON.parse(stdout).findings[0]?.message ?? 'signed');
}

const read = async (path) => (await registry.fetch(`/v2/app/${path}`)).json();
const tagOf = ({ digest }, format) => digest.replace(':', '-') + (format === 'tag' ? '.sig' : '');

/** Gives `target` the signature of `source`. With `rewrite`, its payload then names the target. */
async function copySignature(format, source, target, rewrite) {
  const swap = (text) => (rewrite ? text.replaceAll(source.digest.slice(7), target.digest.slice(7)) : text);
  const top = await read(`manifests/${tagOf(source, format)}`);
  const manifest = format === 'tag' ? top : await read(`manifests/${top.manifests[0].digest}`);
  let blob = swap(await (await registry.fetch(`/v2/app/blobs/${manifest.layers[0].digest}`)).text());
  if (format === 'bundle') blob = blob.replace(/(?<="payload":")[^"]+/, (payload) => btoa(swap(atob(payload))));
  Object.assign(manifest.layers[0], await registry.putBlob('app', blob));
  if (format === 'tag') return registry.putManifest('app', tagOf(target, format), manifest);
  const copy = await registry.putManifest('app', undefined, {
    ...manifest,
    subject: { ...manifest.subject, digest: target.digest },
  });
  return registry.putManifest('app', tagOf(target, format), { ...top, manifests: [{ ...top.manifests[0], ...copy }] });
}

describe.each(['tag', 'bundle'])('the %s format', (format) => {
  const fromAnother = (rewrite) => async (image) => {
    const source = await registry.push('app:source');
    await trusted.sign(format, source.pinned);
    await copySignature(format, source, image, rewrite);
  };

  it.each([
    ['signed', ({ pinned }) => trusted.sign(format, pinned), /^signed$/],
    [
      'signed by a stranger too',
      ({ pinned }) => trusted.sign(format, pinned).then(() => stranger.sign(format, pinned)),
      /^signed$/,
    ],
    ['unsigned', () => undefined, /it has no signature/],
    ['the wrong key', ({ pinned }) => stranger.sign(format, pinned), /no signature matches the key/],
    ['a signature copied from another image', fromAnother(false), /its signature is for another image/],
    ['a changed payload', fromAnother(true), /no signature matches the key/],
    ['an attestation only', ({ pinned }) => trusted.attest(format, pinned), /it has no signature/],
  ])('agrees with cosign verify on: %s', async (name, prepare, expected) => {
    const image = await registry.push('app:1');
    await prepare(image);
    const [ours, cosigns] = await Promise.all([verdict(image), trusted.verifies(format, image.pinned)]);
    expect(ours).toMatch(expected);
    // cosign 3.0 takes any bundle by the key for a signature, an SBOM's too. We ask for the signature's own predicate.
    expect(cosigns).toBe(ours === 'signed' || (format === 'bundle' && name === 'an attestation only'));
  });

  // cosign 3.0 fails to make a bundle with an Ed25519 key.
  it.each(['rsa', 'p384', ...(format === 'tag' ? ['ed25519'] : [])])('verifies a %s key', async (type) => {
    const [signer, image] = await Promise.all([
      Cosign.create(sandbox, type),
      registry.push('app:1', ['amd64', 'arm64']),
    ]);
    await signer.sign(format, image.pinned);
    expect(await verdict(image, [{ key: signer.publicKey }])).toBe('signed');
  });

  it('verifies a keyless identity, and no look-alike, other issuer, other root or missing log entry', async () => {
    const [sigstore, other] = [await MockSigstore.create(), await MockSigstore.create()];
    const identity = { issuer: 'https://ci.example', subject: 'https://git.example/acme/app' };
    const signer = { ...identity, trustedRoot: sandbox.write(sandbox.path('root.json'), sigstore.trustedRoot) };
    const signedBy = async (changes, by = sigstore) => {
      const image = await registry.push('app:keyless');
      await by.sign(registry, format, image.digest, { ...identity, ...changes });
      return verdict(image, [signer]);
    };
    expect(await signedBy({})).toBe('signed');
    const forgeries = [
      { subject: `${identity.subject}-evil` },
      { subject: `https://evil.example/${identity.subject}` },
      { subject: 'https://gitxexample/acme/app' },
      { issuer: 'https://ci.example.evil' },
      { logged: false },
    ];
    for (const answer of await Promise.all([...forgeries.map((changes) => signedBy(changes)), signedBy({}, other)]))
      expect(answer).toContain('no valid signature is by');
  });
});

it('verifies plain Ed25519, as cosign 2 signs', async () => {
  const image = await registry.push('app:1');
  await trusted.sign('tag', image.pinned);
  const manifest = await read(`manifests/${tagOf(image, 'tag')}`);
  const payload = await (await registry.fetch(`/v2/app/blobs/${manifest.layers[0].digest}`)).bytes();
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const signers = [{ key: publicKey.export({ type: 'spki', format: 'pem' }) }];
  expect(await verdict(image, signers)).toContain('no signature matches the key');
  manifest.layers[0].annotations['dev.cosignproject.cosign/signature'] = sign(null, payload, privateKey).toString(
    'base64',
  );
  await registry.putManifest('app', tagOf(image, 'tag'), manifest);
  expect(await verdict(image, signers)).toBe('signed');
});

it('takes the trusted root from a TUF repository', async () => {
  const sigstore = await MockSigstore.create();
  const identity = { issuer: 'https://ci.example', subject: 'https://git.example/acme/app' };
  const image = await registry.push('app:keyless');
  await sigstore.sign(registry, 'bundle', image.digest, identity);
  expect(await verdict(image, [identity], await sigstore.serveTuf(sandbox))).toBe('signed');
});

it('finds a bundle by the referrers API, on its second page', async () => {
  const image = await registry.push('app:1');
  await trusted.sign('bundle', image.pinned);
  const index = await read(`manifests/${tagOf(image)}`);
  registry.intercept = ({ url }, response) => {
    if (url.endsWith('?page=2')) return response.end(JSON.stringify(index));
    if (url.includes('/referrers/'))
      return response.setHeader('link', `<${url}?page=2>; rel="next"`).end(JSON.stringify({ ...index, manifests: [] }));
    return url.endsWith(tagOf(image)) ? response.writeHead(404).end() : undefined;
  };
  expect(await verdict(image)).toBe('signed');
});

it('needs every required signer, and a signer for every image', async () => {
  const image = await registry.push('app:1');
  await trusted.sign('tag', image.pinned);
  const both = (required) => [stranger, trusted].map(({ publicKey }) => ({ key: publicKey, required }));
  expect(await verdict(image, both(false))).toBe('signed');
  expect(await verdict(image, both(true))).toContain('is not signed');
  expect(await verdict(image, [{ key: trusted.publicKey, images: ['registry.example'] }])).toContain(
    'which no signer covers',
  );
  await stranger.sign('bundle', image.pinned);
  expect(await verdict(image, both(true))).toBe('signed');
});

it('calls a failed look-up neither signed nor unsigned', async () => {
  const image = await registry.push('app:1');
  await trusted.sign('tag', image.pinned);
  registry.intercept = ({ url }, response) => (url.includes('/blobs/') ? response.end('{}') : undefined);
  expect(await verdict(image)).toMatch(/cannot be verified: .* does not match its digest/);
  registry.intercept = ({ url }, response) => (url.endsWith('.sig') ? response.writeHead(500).end() : undefined);
  expect(await verdict(image)).toMatch(/cannot be verified: .* answered 500/);
});
