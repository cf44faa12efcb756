import { pod, testBadOptions, testRule } from '../rule-tester.ts';

const tolerating = (...tolerations) => pod({ tolerations });
const deployment = (template) => ({ apiVersion: 'apps/v1', kind: 'Deployment', spec: { template } });
const by = (request, more) => ({ options: { keys: ['gpu', 'vault'], groups: ['ml'] }, request, ...more });
const gpu = tolerating({ key: 'spot' }, { key: 'gpu' });

testRule('reserved-tolerations', {
  valid: [
    ['a member of the group', gpu, by({ groups: ['ml'] })],
    ["a controller's Pod", gpu, by({}, { replacement: true })],
    ['a release of a workload that has it already', deployment(gpu), by({ oldObject: deployment(gpu) })],
    ['other tolerations, with no request', tolerating({ key: 'spot' }), by(undefined)],
  ],
  invalid: [
    ['anyone else', gpu, 'spec.tolerations[1]', by({ groups: ['developers'] })],
    [
      'a release that adds it',
      deployment(gpu),
      'spec.template.spec.tolerations[1]',
      by({ oldObject: deployment(pod()) }),
    ],
    [
      'a toleration of every taint, for each key',
      tolerating({ operator: 'Exists' }),
      ['spec.tolerations[0]', 'spec.tolerations[0]'],
      by({}),
    ],
  ],
});

testBadOptions('reserved-tolerations', [{ keys: ['gpu'] }, { groups: [] }]);
