import { describe, expect, test } from 'vitest';
import { evaluate } from './evaluate.ts';

const failure = (code, more) => expect.objectContaining({ code, ...more });

describe('an expression', () => {
  test.for([
    ['scan.critical ==', 'syntax', 16],
    ['true && other.x', 'unsupported', 8],
    ['true && scan.frob(1)', 'unsupported', 8],
    ['true && scan.matches("(?=a)")', 'syntax', 8],
    ['scan == 9223372036854775808', 'syntax', 8],
    ['scan.all(1, true)', 'syntax', 9],
    [`${'!'.repeat(300)}scan`, 'syntax', 250],
  ])('%s is refused when it is read, with its place', ([source, code, offset]) => {
    expect(() => evaluate(source, { scan: {} })).toThrow(failure(code, { offset }));
  });
});

describe("JavaScript's objects are out of reach", () => {
  const holders = ['x', 'x.text', 'x.list', '{"a": 1}', 'quantity("1")', 'url("/a")', '1u', 'b"a"', 'int', 'ip("::1")'];
  const names = ['constructor', '__proto__', 'toString', 'length', 'value', 'type', 'hasOwnProperty'];

  test.for(holders.flatMap((holder) => names.map((name) => [holder, name])))('%s.%s', ([holder, name]) => {
    const x = { text: 'a', list: [1] };
    for (const source of [`${holder}.${name}`, `${holder}["${name}"]`, `${holder}.${name}()`, `${name}(${holder})`]) {
      if (source.startsWith('type(')) continue;
      expect(() => evaluate(source, { x }), source).toThrow(failure(expect.stringMatching(/^[a-z]+$/)));
    }
  });

  test('a key of that name in the JSON is only data', () => {
    const x = JSON.parse('{"__proto__": {"a": 1}}');
    expect(evaluate('x["__proto__"].a == 1 && !has(x.a) && x.transformMap(k, v, v) == x', { x })).toBe(true);
  });
});

describe('the cost limit', () => {
  const x = {
    list: Array.from({ length: 2000 }, (_, at) => at),
    text: 'a'.repeat(100_000),
    pattern: '(a{30}){30}'.repeat(40),
  };

  test.for([
    'x.list.all(a, x.list.all(b, true))',
    'x.list.all(a, x.list.all(b, x.missing || true))',
    'x.list.all(a, x.list.all(b, true)) || true',
    'x.list.distinct()',
    'x.list.map(a, x.text).join()',
    'x.text.replace("", x.text)',
    'x.text.findAll("a*b|a")',
    'x.text.matches(x.pattern)',
    'lists.range(1000000000)',
    `[x.text]${'.map(a, a + a)'.repeat(30)}`,
    `[x.list]${'.map(a, [a, a])'.repeat(40)}.flatten(50)`,
    `'%s'.format([[x.list]${'.map(a, [a, a])'.repeat(40)}])`,
    `[[x.list]${'.map(a, [a, a])'.repeat(40)}].all(b, b == b)`,
  ])('stops %s', (source) => {
    expect(() => evaluate(source, { x })).toThrow(failure('cost'));
  });

  test('lets a pattern that would backtrack finish', () => {
    expect(evaluate('x.matches("^(a+)+$")', { x: `${'a'.repeat(5000)}!` })).toBe(false);
  });
});
