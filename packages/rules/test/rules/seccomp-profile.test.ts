import { everyType, inTypes, own, OWN, pod, shared, SHARED, testRule, WINDOWS } from '../rule-tester.ts';

const profile = (type) => ({ seccompProfile: { type } });
const annotated = (value) => ({
  metadata: { annotations: { 'container.seccomp.security.alpha.kubernetes.io/app': value } },
});
const FIELD = `${OWN}.seccompProfile`;
const sets = { [`${FIELD}.type`]: 'RuntimeDefault' };

testRule('seccomp-profile', {
  valid: [
    ["the container's profile", own(profile('Localhost'))],
    ["the Pod's profile", shared(profile('RuntimeDefault'), { seccompProfile: null })],
    ['a Windows Pod', pod(WINDOWS)],
  ],
  invalid: [
    ['no profile, and sets one', {}, FIELD, { sets }],
    ['a null security context, and sets one', own(null), FIELD, { sets }],
    [
      'every type of container, with the default off',
      everyType({}),
      inTypes('securityContext.seccompProfile'),
      { options: { default: false } },
    ],
    [
      'Unconfined under a confined Pod, and leaves it',
      shared(profile('RuntimeDefault'), profile('Unconfined')),
      `${FIELD}.type`,
    ],
    ['an unconfined Pod, once', shared(profile('Unconfined')), `${SHARED}.seccompProfile.type`],
    ['an annotation that agrees with the default', annotated('runtime/default'), FIELD, { sets }],
    ['an annotation that the default would contradict', annotated('localhost/web.json'), FIELD],
  ],
});
