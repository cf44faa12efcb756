import * as z from 'zod';
import { referenceOf } from '../image-checks.ts';
import { imagePatterns } from '../options.ts';
import { defineRule } from '../rule.ts';

export const allowedRegistries = defineRule({
  id: 'allowed-registries',
  summary: 'Images come from the registries in `allow`.',
  why: 'An image from elsewhere has passed none of your checks, and can vanish.',
  severity: 'high',
  example: {
    options: { allow: ['registry.example/*'] },
    fails: { image: 'other.example/app:1.4' },
    passes: { image: 'registry.example/app:1.4' },
  },
  options: z.strictObject({ allow: imagePatterns.describe('Image patterns, matched on the normalised name') }),
  forbidsLookup: (reference, { allow }) => !allow.matches(reference),
  checkImage(image, report, { pod, images, options: { allow } }) {
    const reference = referenceOf(image, pod, report);
    if (!reference) return;
    const named = images.withAliases(reference);
    if (allow.matches(named, () => images.ownsTag(image))) return;
    report({
      field: image.field,
      problem: allow.matches(named)
        ? `has the allowed tag ${reference.tag}, but its registry does not confirm that the digest is that tag's`
        : `is from ${reference.name}, which is not allowed`,
      fix: `use an image from ${allow.written.join(' or ')}`,
      about: reference.name,
    });
  },
});
