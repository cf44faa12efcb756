import { RE2JS } from 're2js';
import { expect, test } from 'vitest';
import { Budget, meter, spend } from '../src/language/cost.ts';
import { automatonOf } from '../src/library/automaton.ts';
import { evaluate } from './evaluate.ts';

function picker(seed) {
  return (items) => items[((seed = (seed * 48_271) % 2_147_483_647) >>> 4) % items.length];
}

test('finds what RE2 finds by itself', () => {
  const pick = picker(1);
  const atoms = String.raw`a b a* b+ . \b \B ^ $ (?m:^) (?m:$) (a|b) | \s (?i:É) [^a] 😀 a*?`.split(' ');
  for (let round = 0; round < 1500; round++) {
    const p = Array.from({ length: pick([1, 2, 3, 4]) }, () => pick(atoms)).join('');
    const x = Array.from({ length: pick([0, 1, 3, 8]) }, () => pick([...'aab \né😀'])).join('');
    const pattern = RE2JS.compile(p);
    const all = [];
    for (let matcher = pattern.matcher(x), end = -1; matcher.find(); end = matcher.end())
      if (matcher.end() !== end) all.push(matcher.group());
    expect(evaluate('[x.matches(p), x.findAll(p)]', { x, p }), `${p} in ${x}`).toEqual([pattern.test(x), all]);
  }
});

test('costs the same whatever RE2 has cached, and however small its cache is', () => {
  const pick = picker(2);
  const text = Array.from({ length: 3000 }, () => pick('ab')).join('');
  const [roomy, small] = [1, 2].map(() => RE2JS.compile('a[ab]{8}c'));
  Object.assign(small.re2().dfa, { stateBudget: 5000, memBudget: 5000 });
  const left = (pattern) => new Budget().run(() => (automatonOf(pattern).matches(text), meter.left));
  const cold = left(roomy);
  expect([left(roomy), left(small)]).toEqual([cold, cold]);
});

test('stops a pattern whose states never repeat', () => {
  const pick = picker(3);
  const x = Array.from({ length: 100_000 }, () => pick('ab')).join('');
  expect(() => evaluate('x.matches("a[ab]{30}c")', { x })).toThrow(expect.objectContaining({ code: 'cost' }));
});

test('charges a search for what it reads, and not for all that follows', () => {
  expect(evaluate('x.findAll("[0-9]+").size()', { x: 'port 8080\n'.repeat(1000) })).toBe(1000);
});

test('takes nothing for work that could not be afforded', () => {
  const budget = new Budget(100);
  expect(() => budget.run(() => spend(101))).toThrow(expect.objectContaining({ code: 'cost' }));
  expect(budget.run(() => meter.left)).toBe(100);
});
