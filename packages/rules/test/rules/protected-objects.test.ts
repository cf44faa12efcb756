import { testRule } from '../rule-tester.ts';

const widget = (value) => ({
  apiVersion: 'a.example/v1',
  kind: 'Widget',
  metadata: { labels: { 'gatehouse/protected': value } },
});
const deleting = { request: { operation: 'DELETE' } };

testRule('protected-objects', {
  valid: [['another value', widget('false'), deleting]],
  invalid: [['a kind that nothing else knows', widget('true'), 'metadata.labels["gatehouse/protected"]', deleting]],
});
