import { expect, it } from 'vitest';
import { applyEdit, Draft, formatPath, valueAt } from '../src/index.ts';

it.each([
  ['replaces a field', { a: 1 }, ['a'], { a: 'v' }, { field: ['a'], value: 'v' }],
  ['makes missing parents', {}, ['a', 'b'], { a: { b: 'v' } }, { field: ['a'], value: { b: 'v' } }],
  ['replaces a null parent', { a: null }, ['a', 'b'], { a: { b: 'v' } }, { field: ['a'], value: { b: 'v' } }],
  ['appends to a list', { a: [1] }, ['a', '-'], { a: [1, 'v'] }, { field: ['a', '-'], value: 'v' }],
  ['makes the list to append to', {}, ['a', '-'], { a: ['v'] }, { field: ['a'], value: ['v'] }],
  ['replaces an item', { a: [1, 2] }, ['a', 0], { a: ['v', 2] }, { field: ['a', 0], value: 'v' }],
  ['appends past the end of a list', { a: [1] }, ['a', 5], { a: [1, 'v'] }, { field: ['a', '-'], value: 'v' }],
  [
    'takes an inherited name for a missing one',
    {},
    ['constructor', 'b'],
    { constructor: { b: 'v' } },
    { field: ['constructor'], value: { b: 'v' } },
  ],
])('a draft %s, and restates the edit for a patch', (_, original, field, edited, restated) => {
  const before = JSON.stringify(original);
  const draft = new Draft(original);
  expect(draft.apply({ field, value: 'v' })).toEqual(restated);
  expect(draft.root).toEqual(edited);
  expect(JSON.stringify(original)).toBe(before);
});

it('a draft copies only what lies on the way to a change', () => {
  const original = { changed: { a: 1 }, kept: { a: 1 } };
  expect(applyEdit(original, { field: ['changed', 'a'], value: 2 }).kept).toBe(original.kept);
});

it("a later edit does not change an earlier edit's value", () => {
  const draft = new Draft({});
  const first = draft.apply({ field: ['a', 'b'], value: 1 });
  draft.apply({ field: ['a', 'c'], value: 2 });
  expect(first.value).toEqual({ b: 1 });
  expect(draft.root).toEqual({ a: { b: 1, c: 2 } });
});

it('no edit reaches a prototype', () => {
  expect(() => applyEdit({}, { field: ['__proto__', 'a'], value: 1 })).toThrow('__proto__');
});

it.each([
  [['a', 0, 'b'], false],
  [['a', 1, 'b'], undefined],
  [['none', 'b'], undefined],
  [['text', 'length'], undefined],
  [['toString'], undefined],
])('the value at %j is %s', (field, value) => {
  expect(valueAt({ a: [{ b: false }], none: null, text: 'abc' }, field)).toBe(value);
});

it.each([
  [['spec', 'containers', 0, 'image'], 'spec.containers[0].image'],
  [['labels', 'a.io/b'], 'labels["a.io/b"]'],
  [['a b', 'c-d'], '["a b"].c-d'],
  [['labels', 'a"\n'], 'labels["a\\"\\n"]'],
])('%j is written %s', (field, path) => expect(formatPath(field)).toBe(path));
