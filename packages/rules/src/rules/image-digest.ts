import * as z from 'zod';
import { imageOf, pinned } from '../container-image.ts';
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
  options: z.strictObject({
    default: z.boolean().default(true).describe('Whether tags are pinned'),
    onError: z
      .enum(['deny', 'warn'])
      .optional()
      .describe('When a look-up fails. Unless set: deny, but warn for a replacement Pod that needs no signature'),
  }),
  checkContainer(container, report, { pod, options, images, replacement }) {
    const supersededBy = ['allowed-registries'];
    const image = imageOf(container, pod, report, supersededBy);
    if (!image || image.digest) return;
    const fault: Fault = {
      field: ['image'],
      problem: 'has no digest',
      fix: 'append @sha256:... to it',
      supersededBy,
      default: undefined,
    };
    if (!options.default) return report(fault);
    const digest = images.digest(container);
    if (digest.state === 'known') return report({ ...fault, default: pinned(container, image, digest.value) });
    if (digest.state === 'offline') return report({ ...fault, default: [] });
    if (digest.state === 'withheld') return report({ ...fault, problem: `has no digest, and ${digest.cause}` });
    report({
      ...fault,
      problem: `cannot be resolved to a digest: ${digest.cause}`,
      fix: 'check the name, the tag and the pull secret, or name the image by digest',
      lookupFailed: true,
      warnOnly: options.onError ? options.onError === 'warn' : replacement && !images.needsSignature(container),
    });
  },
});
