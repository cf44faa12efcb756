import * as z from 'zod';
import { defineRule } from '../rule.ts';
import { onlySelectsWindows } from '../windows.ts';
import type { PodView, SharedSecurityContext } from '@gatehouse/kube';

const ROOT_ALLOWED = { problem: 'is false', fix: 'set it to true', milderThan: 'root' };

/** Windows has user names in place of numbers, and the API server refuses `runAsUser` beside `os.name: windows`. */
function runsOnWindows(pod: PodView): boolean {
  return pod.windows || onlySelectsWindows(pod);
}

function rootUser(pod: PodView): { problem: string; fix: string; about: string } {
  return {
    problem: 'is 0, which is root',
    fix: runsOnWindows(pod) ? 'remove it' : 'use a user above 0',
    about: 'root',
  };
}

/** Undefined where the image chooses the user. On Windows, the kubelet takes only ContainerAdministrator for root. */
function hasNonRootUser(own: SharedSecurityContext | undefined, pod: PodView): boolean | undefined {
  const shared = pod.spec.securityContext;
  const name = own?.windowsOptions?.runAsUserName ?? shared?.windowsOptions?.runAsUserName;
  if (name && runsOnWindows(pod)) return name.toLowerCase() !== 'containeradministrator';
  const user = own?.runAsUser ?? shared?.runAsUser;
  return user == null ? undefined : user > 0;
}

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
    'Sets `runAsNonRoot` where `runAsUser` is above 0, or a Windows user other than ContainerAdministrator is named. With `default: true` it does so everywhere, which stops an image that runs as root.',
  defaultOn: true,
  level: 'restricted',
  options: z.strictObject({
    default: z.boolean().optional().describe('true: also where no user is set; false: nowhere'),
  }),
  checkPod(pod, report, { podSecurityVersion }) {
    if (isWaived(pod, podSecurityVersion)) return;
    const shared = pod.spec.securityContext;
    if (shared?.runAsUser === 0) report({ field: ['spec', 'securityContext', 'runAsUser'], ...rootUser(pod) });
    if (shared?.runAsNonRoot === false) report({ field: ['spec', 'securityContext', 'runAsNonRoot'], ...ROOT_ALLOWED });
  },
  checkContainer({ securityContext: own }, report, { pod, options, podSecurityVersion }) {
    if (isWaived(pod, podSecurityVersion)) return;
    const shared = pod.spec.securityContext;
    if (own?.runAsUser === 0) return report({ field: ['securityContext', 'runAsUser'], ...rootUser(pod) });
    if (own?.runAsNonRoot === false) return report({ field: ['securityContext', 'runAsNonRoot'], ...ROOT_ALLOWED });
    if ((own?.runAsNonRoot ?? shared?.runAsNonRoot) != null) return;
    const field = ['securityContext', 'runAsNonRoot'];
    const nonRoot = hasNonRootUser(own, pod);
    const safe = nonRoot === undefined ? options.default === true : nonRoot && options.default !== false;
    report({
      field,
      problem: 'is not set',
      milderThan: 'root',
      fix: runsOnWindows(pod)
        ? 'set it to true, with windowsOptions.runAsUserName set to ContainerUser if it runs as ContainerAdministrator'
        : 'set it to true, with a runAsUser above 0 if the image runs as root',
      default: safe ? [{ field, value: true }] : undefined,
    });
  },
});
