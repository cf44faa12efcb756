import * as z from 'zod';
import { defineRule } from '../rule.ts';

const ALLOWED = new Set([
  'AUDIT_WRITE',
  'CHOWN',
  'DAC_OVERRIDE',
  'FOWNER',
  'FSETID',
  'KILL',
  'MKNOD',
  'NET_BIND_SERVICE',
  'SETFCAP',
  'SETGID',
  'SETPCAP',
  'SETUID',
  'SYS_CHROOT',
]);

export const capabilities = defineRule({
  id: 'capabilities',
  summary: "Containers add no capability beyond the runtime's usual set.",
  why: 'Capabilities such as SYS_ADMIN and NET_ADMIN reach outside the container.',
  severity: 'high',
  example: {
    fails: { securityContext: { capabilities: { add: ['NET_ADMIN'] } } },
    passes: { securityContext: { capabilities: { add: ['CHOWN'] } } },
  },
  level: 'baseline',
  options: z.strictObject({ allow: z.array(z.string()).default([]).describe('More capabilities that anyone may add') }),
  checkContainer({ securityContext }, report, { options }) {
    securityContext?.capabilities?.add?.forEach((name, index) => {
      if (ALLOWED.has(name) || options.allow.includes(name)) return;
      report({
        field: ['securityContext', 'capabilities', 'add', index],
        problem: `is ${name}`,
        fix: 'remove it',
        about: name,
        supersededBy: ['restricted-capabilities'],
      });
    });
  },
});
