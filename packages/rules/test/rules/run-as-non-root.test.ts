import {
  everyType,
  inTypes,
  own,
  OWN,
  pod,
  shared,
  SHARED,
  testAbout,
  testRule,
  version,
  WINDOWS,
} from '../rule-tester.ts';

const FIELD = `${OWN}.runAsNonRoot`;
const sets = { [FIELD]: true };
const windowsUser = (runAsUserName) => own({ windowsOptions: { runAsUserName } });
const rootInUserNamespace = pod({ hostUsers: false, securityContext: { runAsUser: 0 } });

testRule('run-as-non-root', {
  valid: [
    ['true on the container', own({ runAsNonRoot: true })],
    ['true on the Pod', shared({ runAsNonRoot: true }, { runAsNonRoot: null })],
    ['the root group', own({ runAsNonRoot: true, runAsGroup: 0 })],
    ['root in a user namespace from v1.35', rootInUserNamespace, version(35)],
  ],
  invalid: [
    [
      'every type of container, with no default while the user is unknown',
      everyType({}),
      inTypes('securityContext.runAsNonRoot'),
    ],
    ['a Windows Pod', pod(WINDOWS), FIELD],
    ['a Windows user, and sets it', pod(WINDOWS, windowsUser('ContainerUser')), FIELD, { sets }],
    [
      "Windows' administrator, and never sets it",
      pod(WINDOWS, windowsUser('ContainerAdministrator')),
      FIELD,
      { options: { default: true } },
    ],
    ['a Windows user in a Linux Pod, and leaves it', windowsUser('ContainerUser'), FIELD],
    ["the container's user above 0, and sets it", own({ runAsUser: 5 }), FIELD, { sets }],
    ["the Pod's user above 0, and sets it", shared({ runAsUser: 5 }), FIELD, { sets }],
    ['an unknown user, and sets it when asked', {}, FIELD, { options: { default: true }, sets }],
    ['a known user, with the default off', own({ runAsUser: 5 }), FIELD, { options: { default: false } }],
    [
      "the Pod's root user, and never sets it",
      shared({ runAsUser: 0 }),
      [`${SHARED}.runAsUser`, FIELD],
      { options: { default: true } },
    ],
    ['a root container under a non-root Pod', shared({ runAsNonRoot: true }, { runAsUser: 0 }), `${OWN}.runAsUser`],
    ['false under a non-root Pod', shared({ runAsNonRoot: true }, { runAsNonRoot: false }), FIELD],
    [
      'false on the Pod, though its container says true',
      shared({ runAsNonRoot: false }, { runAsNonRoot: true }),
      `${SHARED}.runAsNonRoot`,
    ],
    ['root in a user namespace before v1.35', rootInUserNamespace, [`${SHARED}.runAsUser`, FIELD], version(34)],
  ],
});

testAbout('run-as-non-root', shared({ runAsUser: 0 }), ['root', '']);
