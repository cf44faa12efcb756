import { createPublicKey } from 'node:crypto';
import * as z from 'zod';
import { referenceOf, pinned } from '../image-checks.ts';
import type { ImageView } from '@gatehouse/kube';
import { imagePatterns } from '../options.ts';
import type { ImageFacts, Lookup, SignatureVerdict, Signer } from '../image-facts.ts';
import { defineRule, type Fault } from '../rule.ts';

function isPublicKey(key: string): boolean {
  try {
    return (
      key.includes('PUBLIC KEY-----') && ['ec', 'rsa', 'ed25519'].includes(createPublicKey(key).asymmetricKeyType!)
    );
  } catch {
    return false;
  }
}

const signerSchema = z
  .strictObject({
    images: imagePatterns,
    key: z.string().refine(isPublicKey, { error: 'must be an ECDSA, RSA or Ed25519 public key in PEM' }).optional(),
    issuer: z.string().min(1).optional(),
    subject: z.string().min(1).optional(),
    trustedRoot: z.string().optional(),
    required: z.boolean().default(false),
  })
  .refine(({ key, issuer, subject }) => (key ? !issuer && !subject : issuer && subject), {
    error: 'needs either a key, or an issuer and a subject',
  })
  .transform(({ images, required, key, issuer = '', subject = '', trustedRoot }) => {
    const signer: Signer = key ? { key } : { issuer, subject, trustedRoot };
    return { images, required, signer };
  });

const optionsSchema = z.strictObject({
  signers: z
    .array(signerSchema)
    .default([])
    .describe('Each has `images`, a `key` or an `issuer` and a `subject`, and may be `required`'),
  unsigned: imagePatterns.optional().describe('Images that need no signature, unless a signer matches them'),
  default: z.boolean().default(true).describe('Whether a verified tag is pinned'),
  onError: z.enum(['deny', 'warn']).default('deny').describe('When a look-up fails'),
});

type Signers = z.output<typeof optionsSchema>['signers'];

const supersededBy = ['allowed-registries'];

/** Every required signer must have signed, and one of the others, if there are any. */
function findUnsigned(image: ImageView, signers: Signers, images: ImageFacts): Lookup<SignatureVerdict> | undefined {
  let required: Lookup<SignatureVerdict> | undefined;
  let optional: typeof required;
  let anySigned = false;
  for (const entry of signers) {
    if (anySigned && !entry.required) continue;
    const answer = images.signature(image, entry.signer);
    if (answer.state === 'known' && answer.value.signed) anySigned ||= !entry.required;
    else if (entry.required) required = required?.state === 'known' ? required : answer;
    else optional = optional?.state === 'failed' ? optional : answer;
  }
  return required ?? (anySigned ? undefined : optional);
}

function describeUnsigned(answer: Lookup<SignatureVerdict>, onError: 'deny' | 'warn'): Omit<Fault, 'field'> {
  switch (answer.state) {
    case 'offline':
      return { problem: 'needs its registry for a signature check', fix: 'run with --online', unchecked: true };
    case 'known':
      return {
        problem: `is not signed by a trusted signer: ${answer.value.signed ? '' : answer.value.reason}`,
        fix: 'sign it with cosign',
      };
    case 'skipped':
      return {
        problem: `cannot be verified: ${answer.cause}`,
        fix: 'use a signed image that can be looked up, or name it by digest',
      };
    case 'failed':
      return {
        problem: `cannot be verified: ${answer.cause}`,
        fix: 'check the name and the pull secret, or try again',
        failure: answer,
        warnOnly: onError === 'warn',
      };
  }
}

export const imageSignature = defineRule({
  id: 'image-signature',
  summary: 'Images are signed by a trusted signer. Active once `signers` is set.',
  why: 'Anyone who can push to a registry could otherwise run code in the cluster.',
  severity: 'high',
  example: {
    options: {
      signers: [
        { images: ['registry.example/apps/*'], issuer: 'https://ci.example', subject: 'https://git.example/apps/*' },
      ],
      unsigned: ['registry.example/vendor/*'],
    },
    fails: { image: 'other.example/app:1.4' },
    passes: { image: 'registry.example/vendor/db:16' },
  },
  default: 'Pins a verified tag, so that what was verified is what runs.',
  defaultOn: true,
  options: optionsSchema,
  needsRegistry: true,
  defaultFollows: 'image-digest',
  files: [
    { list: 'signers', path: 'keyFile', text: 'key' },
    { list: 'signers', path: 'trustedRoot', text: 'trustedRoot' },
  ],
  isIdle: ({ signers }) => signers.length === 0,
  requiresDigest: (reference, { signers }) => signers.some((entry) => entry.images.matches(reference)),
  checkImage(image, report, { pod, options, images, mayDefault }) {
    const reference = referenceOf(image, pod, report, [...supersededBy, 'image-digest']);
    if (!reference) return;
    const { field } = image;
    const about = reference.name;
    const named = images.withAliases(reference);
    const signers = options.signers.filter((entry) => entry.images.matches(named));
    if (signers.length === 0) {
      if (options.unsigned?.matches(named, () => images.ownsTag(image))) return;
      const fix = 'use a signed image from a repository that the policy names';
      return report({ field, problem: `is from ${about}, which no signer covers`, fix, about, supersededBy });
    }
    const unsigned = findUnsigned(image, signers, images);
    if (unsigned) return report({ field, about, supersededBy, ...describeUnsigned(unsigned, options.onError) });
    if (reference.digest) return;
    const digest = mayDefault ? images.digest(image) : undefined;
    report({
      field,
      problem: 'is signed, but has no digest, so its tag could move to an image that is not',
      fix: 'append @sha256:... to it',
      about: 'unpinned',
      default: digest?.state === 'known' ? pinned(image, reference, digest.value) : undefined,
      supersededBy: ['image-digest'],
    });
  },
});
