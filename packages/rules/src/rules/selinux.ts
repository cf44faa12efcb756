import { defineRule } from '../rule.ts';
import { onEverySecurityContext } from '../security-contexts.ts';

/** Each allowed type, with the version that first allowed it. */
const TYPES = new Map([
  ['container_t', 0],
  ['container_init_t', 0],
  ['container_kvm_t', 0],
  ['container_engine_t', 31],
]);

export const selinux = defineRule({
  id: 'selinux',
  summary: 'SELinux options keep to the container types, with no user or role.',
  why: 'Another type, user or role lifts the confinement.',
  severity: 'high',
  example: {
    fails: { securityContext: { seLinuxOptions: { type: 'spc_t' } } },
    passes: { securityContext: { seLinuxOptions: { type: 'container_t' } } },
  },
  level: 'baseline',
  ...onEverySecurityContext(({ seLinuxOptions }, at, report, { podSecurityVersion }) => {
    if (!seLinuxOptions) return;
    for (const name of ['type', 'user', 'role'] as const) {
      const value = seLinuxOptions[name];
      if (!value || (name === 'type' && TYPES.has(value) && TYPES.get(value)! <= podSecurityVersion)) continue;
      report({
        field: [...at, 'seLinuxOptions', name],
        problem: `is ${value}`,
        fix: 'remove it',
        about: `${name} ${value}`,
      });
    }
  }),
});
