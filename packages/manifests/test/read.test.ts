import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readDocuments, readManifests } from '../src/index.ts';
import { decodeText, encodeText } from '../src/text.ts';

const valuesOf = (text) => [...readDocuments(text)].map((document) => document.value ?? document.problem);
const namesIn = (text) => [...readManifests(text)].map((item) => item.object?.metadata.name ?? item.problem);
const map = (name) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name } });

describe('as kubectl reads it', () => {
  it.each([
    ['yes', true],
    ['y', true],
    ['On', true],
    ['off', false],
    ['"true"', 'true'],
    ['0644', 420],
    ['0x1F', 31],
    ['1_000', 1000],
    ['1e3', 1000],
    ['2027-01-02', '2027-01-02'],
    ['12:30:45', '12:30:45'],
    ['', null],
    ['~', null],
    ['1.5Gi', '1.5Gi'],
    ['[a,\nb]', ['a', 'b']],
  ])('%s', (written, value) => expect(valuesOf(`key: ${written}`)).toEqual([{ key: value }]));

  it('takes the last of duplicate keys, and lets a merge override the keys above it', () => {
    expect(valuesOf('a: 1\na: 2')).toEqual([{ a: 2 }]);
    expect(valuesOf('x: &x {a: 1, b: 1}\nz: {a: 2, <<: *x, b: 2}')[0].z).toEqual({ a: 1, b: 2 });
  });

  it('flattens Lists, skips empty documents and reads JSON objects one after another', () => {
    const list = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [map('a'), map('b')] });
    expect(namesIn(`---\n# nothing\n---\n${list}\n---\n`)).toEqual(['a', 'b']);
    expect(namesIn(`${JSON.stringify(map('}"'))}\n${list}`)).toEqual(['}"', 'a', 'b']);
  });

  it.each(['utf-8', 'utf-16le', 'utf-16be'])('reads %s with a mark', (encoding) => {
    expect(valuesOf(decodeText(encodeText('\uFEFFa: é\r\n', encoding)))).toEqual([{ a: 'é' }]);
  });
});

it('locates a field, or its nearest ancestor', () => {
  const [, document] = readDocuments('a: 1\r\n---\r\nb:\r\n  - c: 1\r\n    d: 2\r\n');
  expect(document.locate(['b', 0, 'd'])).toEqual({ line: 5, column: 5 });
  expect(document.locate(['b', 7, 'd'])).toEqual({ line: 3, column: 1 });
});

it('goes on after a broken document, and does not quote it', () => {
  const [broken, next] = readDocuments('a: 1\npassword: *hunter2\n---\nb: 2');
  expect(broken).toMatchObject({ line: 2 });
  expect(broken.problem).not.toContain('hunter2');
  expect(next.value).toEqual({ b: 2 });
});

it('refuses alias bombs and deep nesting', () => {
  const levels = Array.from({ length: 30 }, (_, n) => `l${n + 1}: &l${n + 1} [${Array(9).fill(`*l${n}`)}]`);
  expect(valuesOf(['l0: &l0 x', ...levels].join('\n'))[0]).toMatch(/expands to more than/);
  expect(valuesOf(`a: ${'['.repeat(5000)}${']'.repeat(5000)}`)[0]).toMatch(/nest/);
  expect(valuesOf(`${'{"a":'.repeat(5000)}1${'}'.repeat(5000)}`)[0]).toMatch(/nest/);
});

it('never throws, whatever the text', async () => {
  const token = fc.constantFrom(
    'a',
    ': ',
    '\n',
    '  ',
    '- ',
    '---',
    '{',
    '}',
    '[',
    ']',
    '"',
    "'",
    '&x ',
    '*x',
    '<<',
    '|',
    '!!int ',
    '#',
    ',',
    '? ',
    'kind',
    'items',
    '\t',
    '...',
  );
  await fc.assert(
    fc.property(fc.array(token, { maxLength: 25, size: 'max' }), (tokens) => {
      const text = tokens.join('');
      for (const document of readDocuments(text))
        expect(document.line ?? document.locate(['a', 0]).line).toBeGreaterThan(0);
      expect([...readManifests(text)].every((item) => item.object ?? item.problem)).toBe(true);
    }),
    { seed: 1, numRuns: 20_000 },
  );
});
