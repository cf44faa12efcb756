import { expect, test } from 'vitest';
import { evaluate } from './evaluate.ts';

// The other functions are compared with an API server. It has these only from Kubernetes 1.35.
test.for([
  ['[3, 1, 2].sort()', [1, 2, 3]],
  ["['b', 'é', 'a'].sort()", ['a', 'b', 'é']],
  ["['bb', 'a', 'cc'].sortBy(x, -size(x))", ['bb', 'cc', 'a']],
  ['[1, 2, 1, 2.0].distinct()', [1, 2]],
  ['[1, 2].reverse()', [2, 1]],
  ['[1, 2, 3].slice(1, 3)', [2, 3]],
  ['[1, [2, [3]]].flatten()', [1, 2, [3]]],
  ['[1, [2, [3]]].flatten(2)', [1, 2, 3]],
  ['lists.range(3)', [0, 1, 2]],
])('%s', ([source, value]) => expect(evaluate(source)).toEqual(value));

test.for([
  '[1].slice(0, 2)',
  '[1].slice(1, 0)',
  '[1].slice(-1, 1)',
  "[1, 'a'].sort()",
  '[[1]].sort()',
  '[1].flatten(-1)',
])('%s is an error', (source) =>
  expect(() => evaluate(source)).toThrow(expect.objectContaining({ code: 'evaluation' })),
);
