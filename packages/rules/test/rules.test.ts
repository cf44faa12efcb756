import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { builtInRules } from '../src/index.ts';
import { runRule } from './rule-tester.ts';

it('each rule is one file of its own name', () => {
  expect(readdirSync(new URL('../src/rules', import.meta.url)).sort()).toEqual(
    ['index.ts', ...builtInRules.map(({ id }) => `${id}.ts`)].sort(),
  );
});

it.each(builtInRules)('the example of $id fails and passes', ({ id, example: { fails, passes, options } }) => {
  expect(runRule(id, fails, { options }).paths).not.toEqual([]);
  expect(runRule(id, passes, { options }).paths).toEqual([]);
});
