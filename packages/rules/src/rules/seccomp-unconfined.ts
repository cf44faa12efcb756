import type { FieldPath, SharedSecurityContext } from '@gatehouse/kube';
import { defineRule, type Report } from '../rule.ts';
import { onEverySecurityContext } from '../security-contexts.ts';

export function checkSeccompType({ seccompProfile }: SharedSecurityContext, at: FieldPath, report: Report): void {
  if (seccompProfile && seccompProfile.type !== 'RuntimeDefault' && seccompProfile.type !== 'Localhost') {
    report({
      field: [...at, 'seccompProfile', 'type'],
      problem: `is ${seccompProfile.type ?? 'not set'}`,
      fix: 'set it to RuntimeDefault',
      about: seccompProfile.type,
      supersededBy: ['seccomp-profile'],
    });
  }
}

export const seccompUnconfined = defineRule({
  id: 'seccomp-unconfined',
  summary: 'Seccomp is not switched off.',
  why: "Unconfined lifts the node's own filter on system calls too.",
  severity: 'high',
  example: {
    fails: { securityContext: { seccompProfile: { type: 'Unconfined' } } },
    passes: { securityContext: { seccompProfile: { type: 'RuntimeDefault' } } },
  },
  level: 'baseline',
  ...onEverySecurityContext(checkSeccompType),
});
