import type { ContainerView } from '@gatehouse/kube';
import { defineRule } from '../rule.ts';
import { onEverySecurityContext } from '../security-contexts.ts';

const ANNOTATION = 'container.apparmor.security.beta.kubernetes.io/';

const profileFields = onEverySecurityContext(({ appArmorProfile }, at, report) => {
  if (appArmorProfile && appArmorProfile.type !== 'RuntimeDefault' && appArmorProfile.type !== 'Localhost') {
    report({
      field: [...at, 'appArmorProfile', 'type'],
      problem: `is ${appArmorProfile.type ?? 'not set'}`,
      fix: 'set it to RuntimeDefault',
    });
  }
});

export const apparmor = defineRule({
  id: 'apparmor',
  summary: 'AppArmor is not switched off.',
  why: 'Its profile keeps a container away from sensitive parts of /proc and /sys.',
  severity: 'high',
  example: {
    fails: { securityContext: { appArmorProfile: { type: 'Unconfined' } } },
    passes: { securityContext: { appArmorProfile: { type: 'RuntimeDefault' } } },
  },
  level: 'baseline',
  checkContainer: profileFields.checkContainer,
  checkPod(pod, report, context) {
    profileFields.checkPod!(pod, report, context);
    const { annotations } = pod.metadata;
    let byName: Map<string, ContainerView> | undefined;
    for (const key in annotations) {
      const profile = annotations[key];
      if (!key.startsWith(ANNOTATION) || !profile || profile === 'runtime/default' || profile.startsWith('localhost/'))
        continue;
      byName ??= new Map(pod.containers.map((view) => [view.container.name, view]));
      const container = byName.get(key.slice(ANNOTATION.length));
      // The API server copies the annotation into the container's field, where it is reported.
      if (container?.container.securityContext?.appArmorProfile?.type === 'Unconfined') continue;
      report({ field: ['metadata', 'annotations', key], problem: `is ${profile}`, fix: 'remove it', container });
    }
  },
});
