import { defineRule } from '../rule.ts';
import { onEverySecurityContext } from '../security-contexts.ts';

export const hostProcess = defineRule({
  id: 'host-process',
  summary: 'Windows Pods are not HostProcess Pods.',
  why: 'A HostProcess container runs directly on its node.',
  severity: 'critical',
  example: {
    fails: { securityContext: { windowsOptions: { hostProcess: true } } },
    passes: { securityContext: { windowsOptions: { hostProcess: false } } },
  },
  level: 'baseline',
  ...onEverySecurityContext(({ windowsOptions }, at, report) => {
    if (windowsOptions?.hostProcess)
      report({ field: [...at, 'windowsOptions', 'hostProcess'], problem: 'is true', fix: 'remove it' });
  }),
});
