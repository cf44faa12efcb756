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
