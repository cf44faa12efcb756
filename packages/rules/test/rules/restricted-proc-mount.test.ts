import { everyType, inTypes, own, OWN, pod, testRule, version } from '../rule-tester.ts';

const unmasked = own({ procMount: 'Unmasked' });

testRule('restricted-proc-mount', {
  valid: [
    ['Default', own({ procMount: 'Default' })],
    ['null', own({ procMount: null })],
    ['Unmasked before v1.35, which proc-mount reports', unmasked, version(34)],
  ],
  invalid: [
    ['every type of container', everyType(unmasked), inTypes('securityContext.procMount')],
    ['a user namespace from v1.35', pod({ hostUsers: false }, unmasked), `${OWN}.procMount`, version(35)],
  ],
});
