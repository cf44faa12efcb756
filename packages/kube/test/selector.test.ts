import { expect, it } from 'vitest';
import { selectorsOverlap, selects, withNameLabel } from '../src/index.ts';

const env = (operator, ...values) => ({ matchExpressions: [{ key: 'env', operator, values }] });
const LABELS = { prod: { env: 'prod' }, dev: { env: 'dev' }, empty: { env: '' }, none: {} };

it.each([
  [{}, ['prod', 'dev', 'empty', 'none']],
  [{ matchLabels: { env: 'prod' } }, ['prod']],
  [env('In', 'prod', 'dev'), ['prod', 'dev']],
  [env('NotIn', 'prod'), ['dev', 'empty', 'none']],
  [env('Exists'), ['prod', 'dev', 'empty']],
  [env('DoesNotExist'), ['none']],
  [{ matchLabels: { env: 'prod' }, ...env('NotIn', 'prod') }, []],
  [{ matchExpressions: [{ key: 'constructor', operator: 'Exists' }] }, []],
])('%j selects %j', (selector, selected) => {
  expect(Object.keys(LABELS).filter((name) => selects(selector, LABELS[name]))).toEqual(selected);
});

it.each([
  [{ matchLabels: { env: 'prod' } }, { matchLabels: { tier: 'web' } }, true],
  [{ matchLabels: { env: 'prod' } }, env('In', 'dev'), false],
  [env('In', 'prod', 'dev'), env('NotIn', 'prod'), true],
  [env('Exists'), env('NotIn', 'prod'), true],
  [env('DoesNotExist'), env('NotIn', 'prod'), true],
  [env('Exists'), env('DoesNotExist'), false],
])('%j and %j overlap: %s', (a, b, overlap) => {
  expect([selectorsOverlap(a, b), selectorsOverlap(b, a)]).toEqual([overlap, overlap]);
});

it("a namespace's name label is its name, whatever a file says", () => {
  expect(withNameLabel('shop', { env: 'prod', 'kubernetes.io/metadata.name': 'other' })).toEqual({
    env: 'prod',
    'kubernetes.io/metadata.name': 'shop',
  });
});
