import { imageOf } from '../container-image.ts';
import { defineRule } from '../rule.ts';

export const latestTag = defineRule({
  id: 'latest-tag',
  summary: 'Images name a version.',
  why: '`latest` says nothing of what runs, and there is nothing to roll back to.',
  example: { fails: { image: 'registry.example/app:latest' }, passes: { image: 'registry.example/app:1.4' } },
  checkContainer(container, report, { pod }) {
    const image = imageOf(container, pod, report, ['allowed-registries', 'image-digest']);
    if (image && (image.tag === 'latest' || (!image.tag && !image.digest))) {
      report({ field: ['image'], problem: image.tag ? 'has the tag latest' : 'has no tag', fix: 'use a version tag' });
    }
  },
});
