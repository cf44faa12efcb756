import * as z from 'zod';
import { defineRule } from '../rule.ts';
import type { PodView } from '@gatehouse/kube';

const ROOT_USER = { problem: 'is 0, which is root', fix: 'use a user above 0', about: 'root' };
const ROOT_ALLOWED = { problem: 'is false', fix: 'set it to true' };

/** From v1.35, root in a user namespace is not root on the node. */
function isWaived({ spec }: PodView, version: number): boolean {
  return spec.hostUsers === false && version >= 35;
}

export const runAsNonRoot = defineRule({
  id: 'run-as-non-root',
  summary: 'Containers do not run as root.',
  why: 'Root in a container is root on the node once it gets out.',
  example: {
    fails: { securityContext: { runAsUser: 0 } },
    passes: { securityContext: { runAsNonRoot: true, runAsUser: 1000 } },
  },
  default:
    'Sets `runAsNonRoot` where `runAsUser` is above 0. With `default: true` it does so everywhere, which stops an image that runs as root.',
  defaultOn: true,
  level: 'restricted',
  options: z.strictObject({
    default: z.boolean().optional().describe('true: also where no user is set; false: nowhere'),
  }),
  checkPod(pod, report, { podSecurityVersion }) {
    if (isWaived(pod, podSecurityVersion)) return;
    const shared = pod.spec.securityContext;
    if (shared?.runAsUser === 0) report({ field: ['spec', 'securityContext', 'runAsUser'], ...ROOT_USER });
    if (shared?.runAsNonRoot === false) report({ field: ['spec', 'securityContext', 'runAsNonRoot'], ...ROOT_ALLOWED });
  },
  checkContainer({ securityContext: own }, report, { pod, options, podSecurityVersion }) {
    if (isWaived(pod, podSecurityVersion)) return;
    const shared = pod.spec.securityContext;
    if (own?.runAsUser === 0) return report({ field: ['securityContext', 'runAsUser'], ...ROOT_USER });
    if (own?.runAsNonRoot === false) return report({ field: ['securityContext', 'runAsNonRoot'], ...ROOT_ALLOWED });
    const user = own?.runAsUser ?? shared?.runAsUser;
    if ((own?.runAsNonRoot ?? shared?.runAsNonRoot) != null) return;
    const field = ['securityContext', 'runAsNonRoot'];
    const safe = user == null ? options.default === true : user > 0 && options.default !== false;
    report({
      field,
      problem: 'is not set',
      fix: 'set it to true, with a runAsUser above 0 if the image runs as root',
      default: safe ? [{ field, value: true }] : undefined,
    });
  },
});
