import { pod, testRule } from '../rule-tester.ts';

const TEAM = 'metadata.labels.team';
const labelled = (labels) => ({ metadata: { labels } });
const namespace = { name: 'shop', labels: { team: 'shop' } };
const teams = { label: 'team', allowed: ['billing'] };

testRule('owner-label', {
  valid: [
    ["a team that is not the namespace's", labelled({ team: 'billing' }), { namespace }],
    ['a known team', labelled({ team: 'billing' }), { teams }],
    ["the policy's own label", labelled({ owner: 'a' }), { teams: { label: 'owner' } }],
  ],
  invalid: [
    ['no label on the Pod or the namespace', {}, TEAM],
    ["null labels, and copies the namespace's", labelled(null), TEAM, { namespace, sets: { [TEAM]: 'shop' } }],
    ['an empty label, and leaves it', labelled({ team: '' }), TEAM, { namespace }],
    ['an unknown team', labelled({ team: 'shop' }), TEAM, { teams }],
    ["with no default from a namespace's unknown team", {}, TEAM, { namespace, teams }],
    ['with the default off', {}, TEAM, { namespace, options: { default: false } }],
    ['with no default from an unknown namespace', {}, TEAM, { namespace: { name: 'shop', labels: undefined } }],
    [
      'a template, though its workload has the label',
      { apiVersion: 'apps/v1', kind: 'Deployment', ...labelled({ team: 'a' }), spec: { template: pod() } },
      `spec.template.${TEAM}`,
    ],
  ],
});
