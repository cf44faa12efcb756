import { createPublicKey } from 'node:crypto';
import * as z from 'zod';
import { imageOf, pinned } from '../container-image.ts';
import type { Container } from '@gatehouse/kube';
import { imagePatterns } from '../options.ts';
import { defineRule, type Signer, type Lookup, type SignatureVerdict, type ImageFacts } from '../rule.ts';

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

export type SignatureOptions = z.output<typeof optionsSchema>;

const field = ['image'];
const supersededBy = ['allowed-registries'];

/** Every required signer must have signed, and one of the others, if there are any. */
function findUnsigned(
  container: Container,
  signers: SignatureOptions['signers'],
  images: ImageFacts,
): Lookup<SignatureVerdict> | undefined {
  let required: Lookup<SignatureVerdict> | undefined;
  let optional: typeof required;
  let anySigned = false;
  for (const entry of signers) {
    if (anySigned && !entry.required) continue;
    const answer = images.signature(container, entry.signer);
    if (answer.state === 'known' && answer.value.signed) anySigned ||= !entry.required;
    else if (entry.required) required = required?.state === 'known' ? required : answer;
    else optional = optional?.state === 'failed' ? optional : answer;
  }
  return required ?? (anySigned ? undefined : optional);
}

export const imageSignature = defineRule({
  id: 'image-signature',
  summary: 'Images are signed by a trusted signer. Active once `signers` is set.',
  why: 'Anyone who can push to a registry could otherwise run code in the cluster.',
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
  checkContainer(container, report, { pod, options, images }) {
    const image = options.signers.length > 0 && imageOf(container, pod, report, [...supersededBy, 'image-digest']);
    if (!image) return;
    const signers = options.signers.filter((entry) => entry.images.matches(image));
    if (signers.length === 0) {
      if (options.unsigned?.matches(image)) return;
      return report({
        field,
        problem: `is from ${image.name}, which no signer covers`,
        fix: 'use a signed image from a repository that the policy names',
        supersededBy,
      });
    }
    const answer = findUnsigned(container, signers, images);
    if (answer?.state === 'offline') {
      report({
        field,
        problem: 'needs its registry for a signature check',
        fix: 'run with --online',
        unchecked: true,
        supersededBy,
      });
    } else if (answer?.state === 'known') {
      const reason = answer.value.signed ? '' : answer.value.reason;
      report({
        field,
        problem: `is not signed by a trusted signer: ${reason}`,
        fix: 'sign it with cosign',
        supersededBy,
      });
    } else if (answer) {
      const lookupFailed = answer.state === 'failed';
      const warnOnly = lookupFailed && options.onError === 'warn';
      report({
        field,
        problem: `cannot be verified: ${answer.cause}`,
        fix: 'check the name and the pull secret, or try again',
        lookupFailed,
        warnOnly,
        supersededBy,
      });
    } else if (!image.digest) {
      const digest = options.default ? images.digest(container) : undefined;
      report({
        field,
        problem: 'is signed, but has no digest, so its tag could move to an image that is not',
        fix: 'append @sha256:... to it',
        default: digest?.state === 'known' ? pinned(container, image, digest.value) : undefined,
        supersededBy: ['image-digest'],
      });
    }
  },
});
