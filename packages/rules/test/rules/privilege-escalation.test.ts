import { everyType, inTypes, own, OWN, pod, testRule, WINDOWS } from '../rule-tester.ts';

const FIELD = `${OWN}.allowPrivilegeEscalation`;
const sets = { [FIELD]: false };

testRule('privilege-escalation', {
  valid: [
    ['false', own({ allowPrivilegeEscalation: false })],
    ['a Windows Pod', pod(WINDOWS)],
  ],
  invalid: [
    ['a missing value, and sets it', {}, FIELD, { sets }],
    ['null, and sets it', own({ allowPrivilegeEscalation: null }), FIELD, { sets }],
    [
      'a Linux Pod with a harmless capability, and sets it',
      pod({ os: { name: 'linux' } }, own({ capabilities: { add: ['NET_ADMIN'] } })),
      FIELD,
      { sets },
    ],
    ['true, and leaves it', own({ allowPrivilegeEscalation: true }), FIELD],
    ['a privileged container, and leaves it', own({ privileged: true }), FIELD],
    ...['SYS_ADMIN', 'CAP_SYS_ADMIN'].map((name) => [
      `${name}, and leaves it`,
      own({ capabilities: { add: [name] } }),
      FIELD,
    ]),
    [
      'every type of container, with the default off',
      everyType({}),
      inTypes('securityContext.allowPrivilegeEscalation'),
      { options: { default: false } },
    ],
  ],
});
