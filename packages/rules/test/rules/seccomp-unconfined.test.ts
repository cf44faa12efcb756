import { everyType, inTypes, own, OWN, pod, shared, SHARED, testRule, WINDOWS } from '../rule-tester.ts';

const profile = (type) => ({ seccompProfile: { type } });

testRule('seccomp-unconfined', {
  valid: [
    ['no profile', {}],
    ['a null profile', own({ seccompProfile: null })],
    ['RuntimeDefault and Localhost', shared(profile('Localhost'), profile('RuntimeDefault'))],
  ],
  invalid: [
    ['every type of container', everyType(own(profile('Unconfined'))), inTypes('securityContext.seccompProfile.type')],
    [
      'the Pod, though its container is confined',
      shared(profile('Unconfined'), profile('RuntimeDefault')),
      `${SHARED}.seccompProfile.type`,
    ],
    ['a profile with no type', own(profile()), `${OWN}.seccompProfile.type`],
    ['a Windows Pod', pod(WINDOWS, own(profile('Unconfined'))), `${OWN}.seccompProfile.type`],
  ],
});
