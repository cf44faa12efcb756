import { pod, testAbout, testRule, WINDOWS } from '../rule-tester.ts';

testRule('host-namespaces', {
  valid: [
    ['none set', {}],
    ['false and null', pod({ hostNetwork: false, hostPID: null, hostIPC: false })],
    ['a process namespace shared within the Pod', pod({ shareProcessNamespace: true, hostUsers: true })],
  ],
  invalid: [
    ...['hostNetwork', 'hostPID', 'hostIPC'].map((name) => [name, pod({ [name]: true }), `spec.${name}`]),
    [
      'all three, on Windows too',
      pod({ ...WINDOWS, hostNetwork: true, hostPID: true, hostIPC: true }),
      ['spec.hostNetwork', 'spec.hostPID', 'spec.hostIPC'],
    ],
  ],
});

testAbout('host-namespaces', pod({ hostPID: true, hostIPC: true }), ['hostPID', 'hostIPC']);
