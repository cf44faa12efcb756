import { requiredKeys } from '../required-keys.ts';
import { defineRule } from '../rule.ts';

export const requiredAnnotations = defineRule({
  id: 'required-annotations',
  summary: 'Objects carry the annotations in `keys`.',
  why: 'Other systems, such as billing and paging, depend on them.',
  severity: 'low',
  example: {
    options: { keys: { tier: ['critical', 'standard'] } },
    fails: { metadata: { annotations: { tier: 'gold' } } },
    passes: { metadata: { annotations: { tier: 'critical' } } },
  },
  ...requiredKeys('annotations'),
});
