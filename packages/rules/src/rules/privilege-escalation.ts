import { defaultSwitch } from '../options.ts';
import { defineRule } from '../rule.ts';
import { linuxOnlyFix } from '../windows.ts';

export const privilegeEscalation = defineRule({
  id: 'privilege-escalation',
  summary: 'A process cannot gain more privileges than its parent.',
  why: 'Otherwise a setuid program in the image is a way to root.',
  example: {
    fails: { securityContext: { allowPrivilegeEscalation: true } },
    passes: { securityContext: { allowPrivilegeEscalation: false } },
  },
  default: 'Sets it to false, except beside `privileged` or an added `SYS_ADMIN`, which contradict it.',
  defaultOn: true,
  level: 'restricted',
  options: defaultSwitch(true),
  checkContainer({ securityContext }, report, { pod, options }) {
    const value = securityContext?.allowPrivilegeEscalation;
    if (value === false || pod.windows) return;
    const field = ['securityContext', 'allowPrivilegeEscalation'];
    const privileged = securityContext?.privileged;
    const contradicted =
      privileged || securityContext?.capabilities?.add?.some((name) => /^(CAP_)?SYS_ADMIN$/.test(name));
    const fix = contradicted
      ? `remove ${privileged ? 'privileged' : 'SYS_ADMIN'}, and set it to false`
      : 'set it to false';
    report({
      field,
      problem: value ? 'is true' : 'is not set',
      fix: linuxOnlyFix(pod, fix),
      default: options.default && !value && !contradicted ? [{ field, value: false }] : undefined,
    });
  },
});
