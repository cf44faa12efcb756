import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { builtInRules, exampleCase } from '../src/index.ts';
import { runRule } from './rule-tester.ts';

const ids = builtInRules.map(({ id }) => id);
const namesIn = (folder) => readdirSync(new URL(folder, import.meta.url)).sort();

it('each rule has a source file of its own name, and each such file is in the index', () => {
  expect(namesIn('../src/rules')).toEqual(['index', ...ids].map((id) => `${id}.ts`).sort());
});

it('each rule has a test file of its own name', () => {
  expect(namesIn('rules')).toEqual(ids.map((id) => `${id}.test.ts`).sort());
});

it('each rule has a section in docs/rules.md', () => {
  const reference = readFileSync(new URL('../../../docs/rules.md', import.meta.url), 'utf8');
  expect(reference.match(/(?<=^## ).*/gm).sort()).toEqual(ids.toSorted());
});

it.each(builtInRules)('the example of $id fails and passes', ({ id, example }) => {
  expect(runRule(id, example.fails, exampleCase(example)).paths).not.toEqual([]);
  expect(
    runRule(id, example.passes, exampleCase({ ...example, given: example.passesGiven ?? example.given })).paths,
  ).toEqual([]);
});
