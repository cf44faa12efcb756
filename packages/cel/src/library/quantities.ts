import { parseQuantity } from '@gatehouse/kube';
import { order } from '../language/compare.ts';
import { fail } from '../language/errors.ts';
import { double, Instance, int, type Int } from '../language/values.ts';
import { costing, type Library } from './overloads.ts';

const UNIT = 1_000_000_000n;
const LARGEST_BINARY = (2n ** 63n - 1n) * UNIT;
const GRAMMAR = /^([+-]?)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|[eE]([+-]?\d+)|([numkMGTPE]?))$/;

class Quantity extends Instance {
  readonly type = 'kubernetes.Quantity';
  /** In billionths. */
  readonly value: bigint;
  /**
   * The power of ten that Kubernetes would hold it in, or -Infinity where it would use a big decimal. That, and not
   * the amount, decides `isInteger`: 1000m and 1.5Gi are not integers.
   */
  readonly scale: number;

  constructor(value: bigint, scale: number) {
    super();
    this.value = value;
    this.scale = scale;
  }
}

function read(text: string): Quantity | undefined {
  const match = text !== '' && text.length < 100 && GRAMMAR.exec(text);
  if (!match) return undefined;
  const [, sign = '', whole = '', fraction = '', binary, exponent, decimal = ''] = match;
  // Kubernetes takes a missing number for zero.
  const value = parseQuantity(`${sign}0${text.slice(sign.length)}`);
  if (value === undefined) return undefined;
  const digits = Math.max(1, whole.replace(/^0+/, '').length) + fraction.length;
  if (binary) {
    const fits = !fraction && digits + 3 * ('KMGTPE'.indexOf(binary) + 1) <= 14;
    const capped = value > LARGEST_BINARY ? LARGEST_BINARY : value < -LARGEST_BINARY ? -LARGEST_BINARY : value;
    return new Quantity(capped, fits ? 0 : -Infinity);
  }
  const scale = (exponent ? Number(exponent) : 3 * ('num kMGTPE'.indexOf(decimal || ' ') - 3)) - fraction.length;
  return new Quantity(value, digits <= 18 && scale >= -9 ? scale : -Infinity);
}

function parse(text: string): Quantity {
  const quantity = read(text);
  if (quantity) return quantity;
  if (/^[+-]?\d*(\.\d*)?[eEinumkKMGTP]+[+-]?\d*$/.test(text)) fail("unable to parse quantity's suffix");
  return fail("quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'");
}

function plus(a: Quantity, other: Quantity | Int, sign: bigint): Quantity {
  const b = other instanceof Quantity ? other : new Quantity(BigInt(other) * UNIT, 0);
  const finest = Math.min(a.scale, b.scale);
  const scale = finest === -Infinity ? finest : b.value === 0n ? a.scale : a.value === 0n ? b.scale : finest;
  return new Quantity(a.value + sign * b.value, scale);
}

function isInteger({ value, scale }: Quantity): boolean {
  return scale >= 0 && BigInt.asIntN(64, value / UNIT) === value / UNIT;
}

function approximate({ value, scale }: Quantity): number {
  if (scale === -Infinity) return Number(value) * 1e-9;
  return Number(value / 10n ** BigInt(scale + 9)) * Number(`1e${scale}`);
}

export const quantities: Library = costing(30, {
  'quantity(string)': parse,
  'isQuantity(string)': (text: string) => read(text) !== undefined,
  'sign(quantity)': ({ value }: Quantity) => order(value, 0n),
  'quantity.isGreaterThan(quantity)': (a: Quantity, b: Quantity) => a.value > b.value,
  'quantity.isLessThan(quantity)': (a: Quantity, b: Quantity) => a.value < b.value,
  'quantity.compareTo(quantity)': (a: Quantity, b: Quantity) => order(a.value, b.value),
  'quantity.isInteger()': isInteger,
  'quantity.asInteger()': (a: Quantity) =>
    isInteger(a) ? int(a.value / UNIT) : fail('cannot convert value to integer'),
  'quantity.asApproximateFloat()': (a: Quantity) => double(approximate(a)),
  'quantity.add(quantity)': (a: Quantity, b: Quantity) => plus(a, b, 1n),
  'quantity.add(int)': (a: Quantity, b: Int) => plus(a, b, 1n),
  'quantity.sub(quantity)': (a: Quantity, b: Quantity) => plus(a, b, -1n),
  'quantity.sub(int)': (a: Quantity, b: Int) => plus(a, b, -1n),
});
