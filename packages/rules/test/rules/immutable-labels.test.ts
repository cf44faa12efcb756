import { testBadOptions, testRule } from '../rule-tester.ts';

const namespace = (labels) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { labels } });
const from = (labels, options, groups = []) => ({
  options: { keys: ['team'], ...options },
  request: { oldObject: namespace(labels), groups },
});
const TEAM = 'metadata.labels.team';

testRule('immutable-labels', {
  valid: [
    ['a new object', namespace({ team: 'a' }), { options: { keys: ['team'] }, request: {} }],
    ['a change to another label', namespace({ team: 'a', tier: 'b' }), from({ team: 'a' })],
    [
      'a change by a member of a listed group',
      namespace({ team: 'b' }),
      from({ team: 'a' }, { groups: ['platform'] }, ['platform']),
    ],
    ['an addition, where that is allowed', namespace({ team: 'a' }), from({}, { allowAdding: true })],
    ['a kind that is not named', namespace({ team: 'b' }), from({ team: 'a' }, { kinds: ['Deployment'] })],
  ],
  invalid: [
    ['a change', namespace({ team: 'b' }), TEAM, from({ team: 'a' }, { groups: ['platform'] }, ['developers'])],
    ['a removal', namespace(undefined), TEAM, from({ team: 'a' }, { allowAdding: true })],
    ['an addition', namespace({ team: 'a' }), TEAM, from(undefined)],
  ],
});

testBadOptions('immutable-labels', [{}, { keys: [] }]);
