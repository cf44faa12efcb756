import { defaultSwitch } from '../options.ts';
import { defineRule } from '../rule.ts';
import { linuxOnlyFix } from '../windows.ts';
import { onEverySecurityContext } from '../security-contexts.ts';
import { checkSeccompType } from './seccomp-unconfined.ts';

const unconfined = onEverySecurityContext(checkSeccompType);

export const seccompProfile = defineRule({
  id: 'seccomp-profile',
  summary: 'Containers run under a seccomp profile.',
  why: 'With no profile a container may make every system call, including those that escapes rely on.',
  example: {
    fails: { securityContext: {} },
    passes: { securityContext: { seccompProfile: { type: 'RuntimeDefault' } } },
  },
  default: "Sets the container's profile to RuntimeDefault.",
  defaultOn: true,
  level: 'restricted',
  options: defaultSwitch(true),
  checkPod(pod, report, context) {
    if (!pod.windows) unconfined.checkPod!(pod, report, context);
  },
  checkContainer(container, report, context) {
    const { pod, options } = context;
    if (pod.windows) return;
    unconfined.checkContainer!(container, report, context);
    if (container.securityContext?.seccompProfile ?? pod.spec.securityContext?.seccompProfile) return;
    const field = ['securityContext', 'seccompProfile'];
    // The API server refuses a field that differs from the container's old-style annotation.
    const annotation = pod.metadata.annotations?.[`container.seccomp.security.alpha.kubernetes.io/${container.name}`];
    const safe = options.default && (annotation == null || annotation.endsWith('/default'));
    report({
      field,
      problem: 'is not set',
      milderThan: 'Unconfined',
      fix: linuxOnlyFix(pod, 'set its type to RuntimeDefault'),
      default: safe ? [{ field, value: { type: 'RuntimeDefault' } }] : undefined,
    });
  },
});
