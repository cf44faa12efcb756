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
  example: {
    fails: { securityContext: { appArmorProfile: { type: 'Unconfined' } } },
    passes: { securityContext: { appArmorProfile: { type: 'RuntimeDefault' } } },
  },
  level: 'baseline',
  checkContainer: profileFields.checkContainer,
  checkPod(pod, report, context) {
    profileFields.checkPod!(pod, report, context);
    const { annotations } = pod.metadata;
    for (const key in annotations) {
      const profile = annotations[key];
      if (!key.startsWith(ANNOTATION) || !profile || profile === 'runtime/default' || profile.startsWith('localhost/'))
        continue;
      // The API server copies the annotation into the container's field, where it is reported.
      const { container } = pod.containers.find((view) => ANNOTATION + view.container.name === key) ?? {};
      if (container?.securityContext?.appArmorProfile?.type === 'Unconfined') continue;
      report({ field: ['metadata', 'annotations', key], problem: `is ${profile}`, fix: 'remove it' });
    }
  },
});
