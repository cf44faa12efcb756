import { everyType, inTypes, own, OWN, shared, SHARED, testAbout, testRule, version } from '../rule-tester.ts';

const labelled = (seLinuxOptions) => ({ seLinuxOptions });

testRule('selinux', {
  valid: [
    ...['container_t', 'container_init_t', 'container_kvm_t'].map((type) => [
      type,
      own(labelled({ type })),
      version(25),
    ]),
    ['container_engine_t from v1.31', own(labelled({ type: 'container_engine_t' })), version(31)],
    ['a level, with the rest empty or null', own(labelled({ level: 's0:c1,c2', type: '', user: null, role: '' }))],
  ],
  invalid: [
    [
      'container_engine_t before v1.31',
      own(labelled({ type: 'container_engine_t' })),
      `${OWN}.seLinuxOptions.type`,
      version(30),
    ],
    [
      'each field of the Pod',
      shared(labelled({ type: 'spc_t', user: 'system_u', role: 'system_r' })),
      ['type', 'user', 'role'].map((name) => `${SHARED}.seLinuxOptions.${name}`),
    ],
    ['a user that is named like an allowed type', own(labelled({ user: 'container_t' })), `${OWN}.seLinuxOptions.user`],
    [
      'every type of container',
      everyType(own(labelled({ type: 'spc_t' }))),
      inTypes('securityContext.seLinuxOptions.type'),
    ],
  ],
});

testAbout('selinux', own(labelled({ type: 'spc_t', user: 'root' })), ['type spc_t', 'user root']);
