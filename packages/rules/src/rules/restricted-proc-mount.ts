import { defineRule } from '../rule.ts';
import { checkProcMount } from './proc-mount.ts';

export const restrictedProcMount = defineRule({
  id: 'restricted-proc-mount',
  summary: '/proc keeps its masks, in a user namespace too (from v1.35).',
  why: 'A user namespace lessens the risk of an unmasked /proc, but does not remove it.',
  example: {
    fails: { securityContext: { procMount: 'Unmasked' } },
    passes: { securityContext: { procMount: 'Default' } },
  },
  level: 'restricted',
  checkContainer(container, report, { podSecurityVersion }) {
    if (podSecurityVersion >= 35) checkProcMount(container, report);
  },
});
