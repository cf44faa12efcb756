import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { compileGlob, compileGlobs, globsOverlap } from '../src/index.ts';

it.each([
  ['web', 'web', true],
  ['web', 'web-1', false],
  ['*', '', true],
  ['web-*', 'web-', true],
  ['web-*', 'my-web-1', false],
  ['*-db', 'shop/eu-db', true],
  ['a*a', 'a', false],
  ['a*b*b', 'ab', false],
  ['a.c', 'abc', false],
  ['a?c', 'abc', false],
  ['WEB*', 'web', false],
])('%s on "%s" is %s', (pattern, text, matches) => expect(compileGlob(pattern)(text)).toBe(matches));

it('a list matches what any of its globs does, so an empty one matches nothing', () => {
  expect(['a1', 'b', 'c'].filter(compileGlobs(['a*', 'b']))).toEqual(['a1', 'b']);
  expect(compileGlobs([])('')).toBe(false);
});

it('a glob agrees with the regular expression of the same meaning', async () => {
  const textOf = (letters) => fc.array(fc.constantFrom(...letters), { maxLength: 6 }).map((parts) => parts.join(''));
  await fc.assert(
    fc.asyncProperty(textOf('ab*'), textOf('ab'), async (pattern, text) => {
      expect(compileGlob(pattern)(text)).toBe(new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(text));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it.each([
  ['a', 'a', true],
  ['a', 'b', false],
  ['prod-*', 'prod-eu', true],
  ['prod-*', 'dev', false],
  ['prod-*', '*-eu', true],
  ['prod-*', 'prod-eu-*', true],
  ['prod-*', 'dev-*', false],
  ['*-eu', '*-us', false],
  ['a*x*b', 'a*y*b', true],
])('%s and %s overlap: %s', (a, b, overlap) => {
  expect([globsOverlap(a, b), globsOverlap(b, a)]).toEqual([overlap, overlap]);
});
