import { referenceOf } from '../image-checks.ts';
import { defineRule } from '../rule.ts';

export const latestTag = defineRule({
  id: 'latest-tag',
  summary: 'Images name a version.',
  why: '`latest` says nothing of what runs, and there is nothing to roll back to.',
  severity: 'low',
  example: { fails: { image: 'registry.example/app:latest' }, passes: { image: 'registry.example/app:1.4' } },
  checkImage(image, report, { pod }) {
    const reference = referenceOf(image, pod, report, ['allowed-registries', 'image-digest']);
    if (reference && (reference.tag === 'latest' || (!reference.tag && !reference.digest))) {
      report({
        field: image.field,
        problem: reference.tag ? 'has the tag latest' : 'has no tag',
        fix: 'use a version tag',
      });
    }
  },
});
