import { expect, it } from 'vitest';
import { defineRule } from '../src/index.ts';
import { runRule } from './rule-tester.ts';

const check =
  (checkContainer, rest = { default: 'Sets it.' }) =>
  () =>
    runRule(defineRule({ id: 'x', checkContainer, ...rest }), {});
const settingB = (_, report) => report({ field: ['a'], default: [{ field: ['b'], value: 1 }] });

it('catches a rule that changes its input', () => {
  expect(check((container) => (container.image = 'b'))).toThrow(/read only/);
});

it('catches a default that leaves the finding in place', () => {
  expect(check(settingB)).toThrow(/still reports/);
});

it('catches a default that the rule does not declare', () => {
  expect(check(settingB, {})).toThrow(/has no `default` text/);
});
