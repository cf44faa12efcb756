import { generateKeyPairSync } from 'node:crypto';
import { APP, pod, testBadOptions, testRule } from '../rule-tester.ts';

const DIGEST = `sha256:${'a'.repeat(64)}`;
const image = `registry.example/app:1@${DIGEST}`;
const key = generateKeyPairSync('ed25519').publicKey.export({ type: 'spki', format: 'pem' });
const signer = (subject, required) => ({ images: ['registry.example/*'], issuer: 'ci', subject, required });
const signedBy = (subjects, signers, unsigned) => ({
  options: { signers, unsigned },
  images: {
    digest: () => ({ state: 'known', value: DIGEST }),
    signature: (_, { subject }) => ({ state: 'known', value: { signed: subjects.includes(subject), reason: 'no' } }),
  },
});
const either = [signer('a'), signer('b')];
const both = [signer('a', true), signer('b', true)];

testRule('image-signature', {
  valid: [
    ['one of two signers', { image }, signedBy(['b'], either)],
    ['every required signer', { image }, signedBy(['a', 'b'], both)],
    ['an image that needs no signature', { image: 'vendor.example/db:1' }, signedBy([], either, ['vendor.example/*'])],
  ],
  invalid: [
    ['neither signer', { image }, `${APP}.image`, signedBy([], either)],
    ['one of two required signers', { image }, `${APP}.image`, signedBy(['a'], both)],
    [
      'the required signer without any of the others',
      { image },
      `${APP}.image`,
      signedBy(['c'], [...either, signer('c', true)]),
    ],
    [
      'an image that `unsigned` names, if a signer matches it too',
      { image },
      `${APP}.image`,
      signedBy([], either, ['*']),
    ],
    ['an image that no signer covers', { image: 'other.example/app:1' }, `${APP}.image`, signedBy(['a'], either)],
    [
      'an image volume that no signer covers',
      pod({ volumes: [{ name: 'model', image: { reference: 'other.example/model:1' } }] }, { image }),
      'spec.volumes[0].image.reference',
      signedBy(['a'], either),
    ],
    [
      'a signed tag, and pins it',
      { image: 'registry.example/app:1' },
      `${APP}.image`,
      { ...signedBy(['a'], either), sets: { [`${APP}.image`]: image } },
    ],
    [
      'a look-up that failed',
      { image },
      `${APP}.image`,
      {
        options: { signers: either },
        images: { signature: () => ({ state: 'failed', code: 'unavailable', cause: 'down' }) },
      },
    ],
  ],
});

testBadOptions('image-signature', [
  { signers: [{ images: ['*'] }] },
  { signers: [{ images: ['*'], issuer: 'ci' }] },
  { signers: [{ ...signer('a'), key }] },
]);
