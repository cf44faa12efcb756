import { everyType, inTypes, own, OWN, pod, shared, SHARED, testRule } from '../rule-tester.ts';

const KEY = 'container.apparmor.security.beta.kubernetes.io/app';
const profile = (type) => ({ appArmorProfile: { type } });
const annotated = (value, container) => pod({}, container, { annotations: { [KEY]: value } });

testRule('apparmor', {
  valid: [
    ['RuntimeDefault and Localhost', shared(profile('RuntimeDefault'), profile('Localhost'))],
    ['a null profile', own({ appArmorProfile: null })],
    ...['runtime/default', 'localhost/web', '', null].map((value) => [
      `the annotation ${JSON.stringify(value)}`,
      annotated(value),
    ]),
    ['another annotation', { metadata: { annotations: { note: 'unconfined' } } }],
  ],
  invalid: [
    ['every type of container', everyType(own(profile('Unconfined'))), inTypes('securityContext.appArmorProfile.type')],
    [
      'the Pod, though its container is confined',
      shared(profile('Unconfined'), profile('RuntimeDefault')),
      `${SHARED}.appArmorProfile.type`,
    ],
    ['a profile with no type', own(profile()), `${OWN}.appArmorProfile.type`],
    ['the annotation', annotated('unconfined'), `metadata.annotations["${KEY}"]`],
    [
      'the field alone, once the annotation is copied into it',
      annotated('unconfined', own(profile('Unconfined'))),
      `${OWN}.appArmorProfile.type`,
    ],
  ],
});
