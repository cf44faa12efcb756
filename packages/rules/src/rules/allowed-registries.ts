import * as z from 'zod';
import { imageOf } from '../container-image.ts';
import { imagePatterns } from '../options.ts';
import { defineRule } from '../rule.ts';

export const allowedRegistries = defineRule({
  id: 'allowed-registries',
  summary: 'Images come from the registries in `allow`.',
  why: 'An image from elsewhere has passed none of your checks, and can vanish.',
  example: {
    options: { allow: ['registry.example/*'] },
    fails: { image: 'other.example/app:1.4' },
    passes: { image: 'registry.example/app:1.4' },
  },
  options: z.strictObject({ allow: imagePatterns.describe('Image patterns, matched on the normalised name') }),
  checkContainer(container, report, { pod, options: { allow } }) {
    const image = imageOf(container, pod, report);
    if (image && !allow.matches(image)) {
      report({
        field: ['image'],
        problem: `is from ${image.name}, which is not allowed`,
        fix: `use an image from ${allow.written.join(' or ')}`,
      });
    }
  },
});
