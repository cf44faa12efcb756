import { expect, it } from 'vitest';
import { compilePolicy } from '../src/index.ts';

const compile = (content) => compilePolicy([{ file: 'p.yaml', text: JSON.stringify(content, null, 1) }], {});
const selector = (operator, values) => ({
  namespaceSelector: { matchExpressions: [{ key: 'team', operator, values }] },
});

it.each([
  [{ namespaces: ['s*'] }, { namespaces: ['shop'] }, true],
  [{ namespaces: ['s*'] }, { namespaces: ['*p'] }, true],
  [{ namespaces: ['a*'] }, { namespaces: ['b*'] }, false],
  [{ namespaces: ['shop'] }, { teams: ['a'] }, true],
  [{ teams: ['a'] }, { teams: ['b', 'unowned'] }, false],
  [{ teams: ['a'] }, selector('NotIn', ['a']), false],
  [selector('Exists'), selector('NotIn', ['a']), true],
  [selector('Exists'), selector('DoesNotExist'), false],
])('options that clash, under %j and %j, are refused at load: %s', async (first, second, refused) => {
  const overrides = [
    { ...first, rules: { 'public-load-balancer': { provider: 'gcp' } } },
    { ...second, rules: { 'public-load-balancer': { annotation: 'lb/pool', value: 'private' } } },
  ];
  const problem = await compile({ mode: 'warn', overrides }).then(
    () => '',
    ({ message }) => message,
  );
  expect(problem).toMatch(
    refused ? /overrides\[1].*needs either a provider.*also matches the override at p.yaml:4:/ : /^$/,
  );
});

it('a hundred overrides that may all meet load, when each sets the same option', async () => {
  const overrides = Array.from({ length: 100 }, (_, n) => ({
    namespaceSelector: { matchLabels: { [`size-${n}`]: 'yes' } },
    rules: { 'resource-limits': { max: { memory: `${n + 1}Gi` } } },
  }));
  const { byId } = (await compile({ mode: 'warn', overrides })).rulesFor('shop', { 'size-1': 'yes', 'size-4': 'yes' });
  expect(byId.get('resource-limits').options.max).toEqual({ memory: '5Gi' });
});

const OPTIONS = { rules: { 'resource-limits': { require: ['cpu'] } } };
const NAMED = { rules: { 'resource-limits': {} } };

it.each([
  ['warn', [{ mode: 'off' }, OPTIONS], 'off'],
  ['enforce', [{ mode: 'off' }, OPTIONS], 'off'],
  ['enforce', [{ rules: { 'resource-limits': 'off' } }, OPTIONS], 'enforce'],
  ['warn', [{ rules: { 'resource-limits': 'off' } }, OPTIONS], 'warn'],
  ['enforce', [{ mode: 'audit' }, OPTIONS], 'audit'],
  ['warn', [{ mode: 'off' }, NAMED], 'warn'],
  ['warn', [{ mode: 'off', ...OPTIONS }], 'warn'],
  ['warn', [{ mode: 'off' }, { mode: 'enforce' }], 'enforce'],
  ['off', [OPTIONS], 'enforce'],
])('with the top mode %s, the overrides %j give resource-limits the mode %s', async (mode, rows, expected) => {
  const policy = await compile({ mode, overrides: rows.map((row) => ({ namespaces: ['shop'], ...row })) });
  expect(policy.rulesFor('shop', {}).byId.get('resource-limits')?.mode ?? 'off').toBe(expected);
});

it.each([
  [
    { mode: 'enforce' },
    [{ mode: 'off' }, { rules: { 'allowed-registries': { allow: ['a.example'] } } }],
    'allowed-registries',
    'enforce',
  ],
  [
    { mode: 'warn', podSecurity: { level: 'restricted', mode: 'enforce' }, rules: { 'run-as-non-root': 'off' } },
    [{ rules: { 'run-as-non-root': { default: true } } }],
    'run-as-non-root',
    'warn',
  ],
])('under %j, a rule that was not on takes the top mode when %j names it', async (top, rows, rule, expected) => {
  const policy = await compile({ ...top, overrides: rows.map((row) => ({ namespaces: ['shop'], ...row })) });
  expect(policy.rulesFor('shop', {}).byId.get(rule).mode).toBe(expected);
});
