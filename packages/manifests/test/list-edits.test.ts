import { expect, it } from 'vitest';
import { describeItems, editList, readDocuments } from '../src/index.ts';

const edit = (text, changed, added = []) => editList(text, 'list', { changed: new Map(changed), added });
const NEW = { id: 9 };

it.each([
  ['a: 1 # one\n', 'a: 1 # one\nlist:\n  - {id: 9}\n'],
  ['list: [] # none\na: 1', 'list: # none\n  - {id: 9}\na: 1'],
  ['list:\na: 1\n', 'list:\n  - {id: 9}\na: 1\n'],
  ['---\r\nlist:\r\n- id: 1 # one\r\n# end\r\n', '---\r\nlist:\r\n- id: 1 # one\r\n- {id: 9}\r\n# end\r\n'],
  ['list: [{ id: 1 }]\n', 'list: [{ id: 1 }, {id: 9}]\n'],
  ['{"a": 1}', '{"a": 1, "list":[{"id":9}]}'],
])('appends to %j', (text, expected) => expect(edit(text, [], [NEW])).toBe(expected));

it.each([
  'list: # ours\r\n  # one\r\n  - id: 0\r\n    b: 1\r\n  - { id: 1 }\r\n  -\r\n    id: 2\r\na: 1\r\n',
  'list: [{ id: 0 }, # ours\n  { id: 1 }, { id: 2 }, ]\n',
  '{"list": [{"id": 0},\n {"id": 1}, {"id": 2}]}',
])('keeps, replaces or removes each item of %j, with or without a new one', (text) => {
  const { list } = [...readDocuments(text)][0].value;
  for (let choice = 0; choice < 54; choice++) {
    const fates = [0, 1, 2].map((index) => Math.floor(choice / 3 ** index) % 3);
    const added = choice < 27 ? [] : [NEW];
    const changed = fates.flatMap((fate, index) => (fate === 0 ? [] : [[index, fate === 1 ? NEW : undefined]]));
    const edited = edit(text, changed, added);
    const expected = [...fates.flatMap((fate, index) => [[list[index]], [NEW], []][fate]), ...added];
    expect([...readDocuments(edited)][0].value.list).toEqual(expected);
    expect(edited.match(/#.*/g)).toEqual(text.match(/#.*/g));
  }
});

it('refuses to remove an item that an alias refers to', () => {
  expect(() => edit('list:\n  - { id: &a 1 }\nb: *a\n', [[0, undefined]])).toThrow('list');
});

it('tells a comment from a # in a value', () => {
  const [document] = readDocuments(
    'list:\n  - { a: "#1" }\n  - { a: 1 } # x\n  # y\n  - a: 1 # x\n    b: 2\n  - a: 1\n',
  );
  expect(describeItems(document, 'list').map(({ isFlow, hasComment }) => [isFlow, hasComment])).toEqual([
    [true, false],
    [true, true],
    [false, true],
    [false, false],
  ]);
});
