import { compare, equal } from '../language/compare.ts';
import { spend } from '../language/cost.ts';
import { fail, noOverload } from '../language/errors.ts';
import { Bytes, double, floatOf, int, isList, isMap, lookUp, Uint } from '../language/values.ts';
import type { Double, Int, List, Value } from '../language/values.ts';
import { dispatcher, overloadsOf, type Apply, type Library } from './overloads.ts';
import { Duration, Timestamp } from './time-values.ts';

/** Exact arithmetic is done on bigints, which are slow to make. */
const BIGINT_STEPS = 6;

function integers(name: string, apply: (a: bigint, b: bigint) => bigint): Library {
  return {
    [`${name}(int, int)`]: (a: Int, b: Int) => (spend(BIGINT_STEPS), int(apply(BigInt(a), BigInt(b)))),
    [`${name}(uint, uint)`]: (a: Uint, b: Uint) => (spend(BIGINT_STEPS), new Uint(apply(a.value, b.value))),
  };
}

function doubles(name: string, apply: (a: number, b: number) => number): Library {
  return { [`${name}(double, double)`]: (a: Double, b: Double) => double(apply(floatOf(a), floatOf(b))) };
}

const operator = (library: Library): Apply => dispatcher(overloadsOf(library));

function remainder(a: bigint, b: bigint): bigint {
  if (b === 0n) fail('modulus by zero');
  return b === -1n && a === -(2n ** 63n) ? fail('integer overflow') : a % b;
}

function isIn(item: Value, holder: Value): boolean {
  if (isList(holder)) return holder.some((other) => equal(item, other));
  if (isMap(holder)) return lookUp(holder, item) !== undefined;
  throw noOverload();
}

function ordered(test: (order: number) => boolean): Apply {
  return (a, b) => {
    const order = compare(a, b);
    return Number.isNaN(order) ? fail('NaN values cannot be ordered') : test(order);
  };
}

export const OPERATORS = {
  '==': equal,
  '!=': (a, b) => !equal(a, b),
  '<': ordered((order) => order < 0),
  '<=': ordered((order) => order <= 0),
  '>': ordered((order) => order > 0),
  '>=': ordered((order) => order >= 0),
  in: isIn,
  '!_': (a) => {
    if (typeof a !== 'boolean') throw noOverload();
    return !a;
  },
  '-_': operator({
    '-(int)': (a: Int) => int(-BigInt(a)),
    '-(double)': (a: Double) => double(-floatOf(a)),
    '-(duration)': (a: Duration) => new Duration(-a.value),
  }),
  '+': operator({
    '+(string, string)': (a: string, b: string) => a + b,
    '+(list, list)': (a: List, b: List) => (spend((a.length + b.length) >>> 1), a.concat(b)),
    ...integers('+', (a, b) => a + b),
    ...doubles('+', (a, b) => a + b),
    '+(bytes, bytes)': (a: Bytes, b: Bytes) => new Bytes(a.value + b.value),
    '+(duration, duration)': (a: Duration, b: Duration) => new Duration(a.value + b.value),
    '+(timestamp, duration)': (a: Timestamp, b: Duration) => a.plus(b.value),
    '+(duration, timestamp)': (a: Duration, b: Timestamp) => b.plus(a.value),
  }),
  '-': operator({
    ...integers('-', (a, b) => a - b),
    ...doubles('-', (a, b) => a - b),
    '-(duration, duration)': (a: Duration, b: Duration) => new Duration(a.value - b.value),
    '-(timestamp, duration)': (a: Timestamp, b: Duration) => a.plus(-b.value),
    '-(timestamp, timestamp)': (a: Timestamp, b: Timestamp) => new Duration(a.value - b.value),
  }),
  '*': operator({ ...integers('*', (a, b) => a * b), ...doubles('*', (a, b) => a * b) }),
  '/': operator({
    ...integers('/', (a, b) => (b === 0n ? fail('division by zero') : a / b)),
    ...doubles('/', (a, b) => a / b),
  }),
  '%': operator(integers('%', remainder)),
} satisfies Record<string, Apply>;
