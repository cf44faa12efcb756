import { everyType, inTypes, own, OWN, pod, testAbout, testRule, WINDOWS } from '../rule-tester.ts';

const adding = (...add) => own({ capabilities: { add } });
const USUAL =
  'AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT';

testRule('capabilities', {
  valid: [
    ["the runtime's usual set", adding(...USUAL.split(' '))],
    ['any dropped capability', own({ capabilities: { drop: ['SYS_ADMIN'] } })],
    ['a null list', own({ capabilities: { add: null } })],
  ],
  invalid: [
    ...['NET_RAW', 'ALL', 'CAP_CHOWN', 'chown'].map((name) => [name, adding(name), `${OWN}.capabilities.add[0]`]),
    [
      'each entry that is not allowed',
      adding('SYS_ADMIN', 'KILL', 'NET_ADMIN'),
      [`${OWN}.capabilities.add[0]`, `${OWN}.capabilities.add[2]`],
    ],
    ['every type of container', everyType(adding('BPF')), inTypes('securityContext.capabilities.add[0]')],
    ['a Windows Pod', pod(WINDOWS, adding('BPF')), `${OWN}.capabilities.add[0]`],
  ],
});

testAbout('capabilities', adding('SYS_ADMIN', 'KILL', 'BPF'), ['SYS_ADMIN', 'BPF']);

const allowing = { options: { allow: ['NET_ADMIN'] } };

testRule('capabilities', {
  valid: [['one that is allowed', own({ capabilities: { add: ['NET_ADMIN'] } }), allowing]],
  invalid: [
    [
      'another beside it',
      own({ capabilities: { add: ['NET_ADMIN', 'NET_RAW'] } }),
      `${OWN}.capabilities.add[1]`,
      allowing,
    ],
  ],
});
