import { requiredKeys } from '../required-keys.ts';
import { defineRule } from '../rule.ts';

export const requiredLabels = defineRule({
  id: 'required-labels',
  summary: 'Objects carry the labels in `keys`.',
  why: 'Selectors, dashboards and cost reports miss an object without them.',
  severity: 'low',
  example: {
    options: { keys: ['app'] },
    fails: { metadata: { labels: {} } },
    passes: { metadata: { labels: { app: 'web' } } },
  },
  ...requiredKeys('labels'),
});
