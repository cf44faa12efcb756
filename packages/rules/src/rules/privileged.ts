import { defineRule } from '../rule.ts';

export const privileged = defineRule({
  id: 'privileged',
  summary: 'Containers do not run in privileged mode.',
  why: 'A privileged container can take over its node.',
  severity: 'critical',
  example: { fails: { securityContext: { privileged: true } }, passes: { securityContext: { privileged: false } } },
  defaultOn: true,
  level: 'baseline',
  checkContainer({ securityContext }, report) {
    if (securityContext?.privileged)
      report({ field: ['securityContext', 'privileged'], problem: 'is true', fix: 'remove it' });
  },
});
