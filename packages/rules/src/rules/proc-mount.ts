import type { Container } from '@gatehouse/kube';
import { defineRule, type Report } from '../rule.ts';

export function checkProcMount({ securityContext }: Container, report: Report): void {
  const type = securityContext?.procMount;
  if (type != null && type !== 'Default') {
    report({
      field: ['securityContext', 'procMount'],
      problem: `is ${type}`,
      fix: 'remove it',
      supersededBy: ['restricted-proc-mount'],
    });
  }
}

export const procMount = defineRule({
  id: 'proc-mount',
  summary: '/proc keeps its masks, except in a user namespace (from v1.35).',
  why: "An unmasked /proc exposes the node's kernel settings.",
  severity: 'high',
  example: {
    fails: { securityContext: { procMount: 'Unmasked' } },
    passes: { securityContext: { procMount: 'Default' } },
  },
  level: 'baseline',
  checkContainer(container, report, { pod, podSecurityVersion }) {
    if (pod.spec.hostUsers !== false || podSecurityVersion < 35) checkProcMount(container, report);
  },
});
