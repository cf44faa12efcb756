import { expect, it } from 'vitest';
import { applySplices, readDocuments, rewrite, UnsafeEditError } from '../src/index.ts';

function set(text, changes) {
  const [document] = readDocuments(text);
  return applySplices(text, rewrite(document, { ...document.value, a: { ...document.value.a, ...changes } }));
}

it.each([
  [
    'a block mapping',
    'a:\n  b: 1 # why\n\n# next\nz: 1\n',
    { c: true },
    'a:\n  b: 1 # why\n  c: true\n\n# next\nz: 1\n',
  ],
  ['wide indentation and CRLF', 'a:\r\n    b: 1\r\n', { c: { d: 1 } }, 'a:\r\n    b: 1\r\n    c:\r\n        d: 1\r\n'],
  ['no final line end', 'a:\n  b: 1', { c: 2 }, 'a:\n  b: 1\n  c: 2'],
  ['a flow mapping', 'a: { b: 1 }\n', { c: 'x,y' }, 'a: { b: 1, c: "x,y" }\n'],
  ['an empty value', 'a:\nz: 1\n', { c: 1 }, 'a:\n  c: 1\nz: 1\n'],
  ['a quoted scalar', "a:\n  b: 'x'  # kept\n", { b: 'x@y' }, "a:\n  b: 'x@y'  # kept\n"],
  ['a block scalar above', 'a:\n  b: |\n    text\nz: 1\n', { c: 'yes' }, 'a:\n  b: |\n    text\n  c: "yes"\nz: 1\n'],
  ['JSON', '{\n  "a": {\n    "b": 1\n  }\n}\n', { c: 2 }, '{\n  "a": {\n    "b": 1,\n    "c": 2\n  }\n}\n'],
])('edits %s', (_, text, changes, expected) => expect(set(text, changes)).toBe(expected));

it.each(['a: &x {b: 1}\nz: *x\n', 'z: &x {b: 1}\na: *x\n'])('refuses to edit what an anchor shares: %s', (text) => {
  expect(() => set(text, { c: 1 })).toThrow(UnsafeEditError);
});

function without(value, [step, ...rest]) {
  const entries = Object.entries(value).flatMap(([key, child]) =>
    key !== String(step) ? [[key, child]] : rest.length > 0 ? [[key, without(child, rest)]] : [],
  );
  return Array.isArray(value) ? entries.map(([, child]) => child) : Object.fromEntries(entries);
}

it.each([
  ['a key', 'a:\n  b: 1 # of b\n  # of c\n  c: 2\n', ['a', 'b'], 'a:\n  # of c\n  c: 2\n'],
  ['the last key, with CRLF', 'a:\r\n  b: 1\r\n  c:\r\n    d: 2\r\nz: 1\r\n', ['a', 'c'], 'a:\r\n  b: 1\r\nz: 1\r\n'],
  ['the key after a dash', 'a:\n- b: 1\n  c: 2\n', ['a', 0, 'b'], 'a:\n- c: 2\n'],
  ['the only key', 'a:\n  b: 1\nz: 1\n', ['a', 'b'], 'a: {}\nz: 1\n'],
  ['a block scalar', 'a:\n  b: |\n    text\n  c: 1\n', ['a', 'b'], 'a:\n  c: 1\n'],
  ['an item', 'a:\n  - b: 1\n  - c: -2\n  - d\n', ['a', 1], 'a:\n  - b: 1\n  - d\n'],
  ['an item with a comment after its dash', 'a:\n- b\n- # x-y\n  c: 1\n', ['a', 1], 'a:\n- b\n'],
  ['the only item', 'a:\n- b\n', ['a', 0], 'a: []\n'],
  ['the first key of a flow mapping', 'a: { b: 1, c: 2 }\n', ['a', 'b'], 'a: { c: 2 }\n'],
  ['the last item of a flow list', 'a: [b, c]\n', ['a', 1], 'a: [b]\n'],
  ['a key in JSON', '{\n  "a": 1,\n  "b": 2\n}\n', ['b'], '{\n  "a": 1\n}\n'],
])('removes %s', (_, text, field, expected) => {
  const [document] = readDocuments(text);
  expect(applySplices(text, rewrite(document, without(document.value, field)))).toBe(expected);
});
