import { everyType, inTypes, own, OWN, pod, testRule, version } from '../rule-tester.ts';

const unmasked = own({ procMount: 'Unmasked' });

testRule('proc-mount', {
  valid: [
    ['Default', own({ procMount: 'Default' })],
    ['null', own({ procMount: null })],
    ['a user namespace from v1.35', pod({ hostUsers: false }, unmasked), version(35)],
  ],
  invalid: [
    ['every type of container', everyType(unmasked), inTypes('securityContext.procMount')],
    ['a user namespace before v1.35', pod({ hostUsers: false }, unmasked), `${OWN}.procMount`, version(34)],
    ['a null hostUsers, which is no user namespace', pod({ hostUsers: null }, unmasked), `${OWN}.procMount`],
  ],
});
