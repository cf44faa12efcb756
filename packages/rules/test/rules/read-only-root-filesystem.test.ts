import { everyType, inTypes, own, OWN, pod, testRule, WINDOWS } from '../rule-tester.ts';

const FIELD = `${OWN}.readOnlyRootFilesystem`;
const options = { default: true };

testRule('read-only-root-filesystem', {
  valid: [
    ['true', own({ readOnlyRootFilesystem: true })],
    ['a Windows Pod', pod(WINDOWS)],
  ],
  invalid: [
    [
      'all but a debug container, with no default unless asked',
      everyType({}),
      inTypes('securityContext.readOnlyRootFilesystem', ['init', 'sidecar', 'app']),
    ],
    ['a missing value, and sets it', {}, FIELD, { options, sets: { [FIELD]: true } }],
    ['null, and sets it', own({ readOnlyRootFilesystem: null }), FIELD, { options, sets: { [FIELD]: true } }],
    ['false, and leaves it', own({ readOnlyRootFilesystem: false }), FIELD, { options }],
  ],
});
