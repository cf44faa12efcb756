import * as z from 'zod';
import { referenceOf, pinned } from '../image-checks.ts';
import { defineRule, type Fault } from '../rule.ts';

export const imageDigest = defineRule({
  id: 'image-digest',
  summary: 'Images are named by digest.',
  why: 'A tag can move, so replicas would differ and nobody could say what runs.',
  example: {
    fails: { image: 'registry.example/app:1.4' },
    passes: { image: `registry.example/app:1.4@sha256:${'5e'.repeat(32)}` },
  },
  default: 'Looks the tag up and writes `name:tag@sha256:...`.',
  defaultOn: true,
  needsRegistry: true,
  options: z.strictObject({
    default: z.boolean().default(true).describe('Whether tags are pinned'),
    onError: z
      .enum(['deny', 'warn'])
      .optional()
      .describe('When a look-up fails. Unless set: deny, but warn for a replacement Pod that needs no signature'),
  }),
  checkImage(image, report, { pod, options, images, mayDefault, replacement }) {
    const supersededBy = ['allowed-registries'];
    const reference = referenceOf(image, pod, report, supersededBy);
    if (!reference || reference.digest) return;
    const fault: Fault = {
      field: image.field,
      problem: 'has no digest',
      fix: 'append @sha256:... to it',
      supersededBy,
      default: undefined,
    };
    if (!mayDefault) return report(fault);
    const digest = images.digest(image);
    switch (digest.state) {
      case 'known':
        return report({ ...fault, default: pinned(image, reference, digest.value) });
      case 'offline':
        return report({ ...fault, defaultedOnline: true });
      case 'skipped':
        return report({
          ...fault,
          problem: `has no digest, and ${digest.cause}`,
          // No new template can have such an image, and the Pods of one that has it must still come back.
          warnOnly: replacement && image.pullPolicy === 'Never' && !images.requiresDigest(image),
        });
      case 'failed':
        return report({
          ...fault,
          problem: `cannot be resolved to a digest: ${digest.cause}`,
          fix: 'check the name, the tag and the pull secret, or name the image by digest',
          failure: digest,
          warnOnly: options.onError ? options.onError === 'warn' : replacement && !images.requiresDigest(image),
        });
    }
  },
});
