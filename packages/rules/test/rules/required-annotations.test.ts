import { testBadOptions, testRule } from '../rule-tester.ts';

const given = { options: { keys: { 'acme.example/tier': ['gold', 'silver'], pager: '*' } } };
const annotated = (annotations) => ({ metadata: { annotations, labels: { pager: 'a' } } });
const TIER = 'metadata.annotations["acme.example/tier"]';

testRule('required-annotations', {
  valid: [['any of the listed values', annotated({ 'acme.example/tier': 'silver', pager: 'a' }), given]],
  invalid: [
    ['each missing key, though a label has it', annotated(null), [TIER, 'metadata.annotations.pager'], given],
    ['another value', annotated({ 'acme.example/tier': 'golden', pager: 'a' }), TIER, given],
  ],
});

testBadOptions('required-annotations', [{}, { keys: [] }, { keys: ['a'], kinds: [] }]);
