import { everyType, inTypes, own, OWN, pod, testRule } from '../rule-tester.ts';

testRule('privileged', {
  valid: [
    ['no security context', {}],
    ['a null security context', own(null)],
    ['false', own({ privileged: false })],
    ['null', own({ privileged: null })],
  ],
  invalid: [
    ['every type of container', everyType(own({ privileged: true })), inTypes('securityContext.privileged')],
    ['a container in a user namespace', pod({ hostUsers: false }, own({ privileged: true })), `${OWN}.privileged`],
    [
      "a CronJob's template",
      {
        apiVersion: 'batch/v1',
        kind: 'CronJob',
        spec: { jobTemplate: { spec: { template: pod({}, own({ privileged: true })) } } },
      },
      `spec.jobTemplate.spec.template.${OWN}.privileged`,
    ],
  ],
});
