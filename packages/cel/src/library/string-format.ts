import { order } from '../language/compare.ts';
import { spend, spendOnText } from '../language/cost.ts';
import { fail } from '../language/errors.ts';
import { Bytes, isList, isMap, keysOf, lookUp, numberIn, Type, typeOf } from '../language/values.ts';
import type { List, Value } from '../language/values.ts';
import { bytesText, doubleText, withTwoDigitExponent } from './conversions.ts';
import { costing, type Library } from './overloads.ts';
import { quote } from './strings.ts';
import { Duration, Timestamp } from './time-values.ts';

const MAX_PRECISION = 100;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

function refuse(verb: string, value: Value): never {
  return fail(`error during formatting: the %${verb} clause cannot format a value of type ${typeOf(value)}`);
}

function fixed(value: number, digits: number, useGrouping: boolean): string {
  spend(2000);
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, roundingMode: 'halfEven' } as const;
  // The exact decimal digits are rounded, since 2.675 is a little less than it looks.
  const exact = Math.abs(value) < 1e21 && value !== 0 ? (value.toFixed(MAX_PRECISION) as `${number}`) : value;
  return new Intl.NumberFormat('en-US', { ...options, useGrouping }).format(exact);
}

/** An item of a list or a map is written as a literal would be. */
function literal(value: Value): string {
  if (typeof value === 'string') return quote(value);
  if (value instanceof Bytes) return `b${quote(bytesText(value))}`;
  if (value instanceof Timestamp) return `timestamp("${value.toString()}")`;
  if (value instanceof Duration) return `duration("${value.toString()}")`;
  if (typeOf(value) !== 'double') return plain(value);
  const number = Number(numberIn(value));
  return Number.isFinite(number) ? fixed(number, 6, false) : quote(doubleText(number));
}

function plain(value: Value): string {
  spend(8);
  if (typeof value === 'string') return (spendOnText(value.length), value);
  if (value === null || typeof value === 'boolean') return String(value);
  if (isList(value)) return `[${value.map(literal).join(', ')}]`;
  if (isMap(value)) {
    const entries = keysOf(value).map((key) => [literal(key), literal(lookUp(value, key)!)] as const);
    return `{${entries
      .sort(([a], [b]) => order(a, b))
      .map((entry) => entry.join(':'))
      .join(', ')}}`;
  }
  if (value instanceof Bytes) return (spendOnText(value.value.length), bytesText(value));
  if (value instanceof Type) return value.value;
  if (value instanceof Timestamp || value instanceof Duration) return value.toString();
  const number = numberIn(value) ?? refuse('s', value);
  return typeOf(value) === 'double' ? doubleText(Number(number)) : String(number);
}

function float(verb: string, value: Value): number {
  if (value === 'NaN' || value === 'Infinity' || value === '-Infinity') return Number(value);
  return typeOf(value) === 'double' ? Number(numberIn(value)) : refuse(verb, value);
}

function integer(verb: string, value: Value, radix: number): string {
  return ['int', 'uint'].includes(typeOf(value)) ? numberIn(value)!.toString(radix) : refuse(verb, value);
}

function hex(value: Value): string {
  if (typeof value !== 'string' && !(value instanceof Bytes)) return integer('x', value, 16);
  const buffer = typeof value === 'string' ? Buffer.from(value) : Buffer.from(value.value, 'latin1');
  spend(buffer.length);
  return buffer.toString('hex');
}

/** The API server writes 1052.032911275 as 1.052033×10⁰³, and takes the precision for a width. */
function scientific(value: number, width: number): string {
  if (!Number.isFinite(value)) return fixed(value, 0, false).padStart(width);
  const [digits, exponent] = withTwoDigitExponent(value.toExponential(6)).split('e');
  const raised = exponent!
    .replace('+', '')
    .replace('-', '⁻')
    .replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]!);
  return `${digits}×10${raised}`.padStart(width);
}

function clause(verb: string, precision: number, value: Value): string {
  switch (verb) {
    case 's':
      return plain(value);
    case 'd':
      return integer(verb, value, 10);
    case 'f':
      return fixed(float(verb, value), precision, true);
    case 'e':
      return scientific(float(verb, value), precision);
    case 'b':
      return typeof value === 'boolean' ? String(Number(value)) : integer(verb, value, 2);
    case 'o':
      return integer(verb, value, 8);
    case 'x':
      return hex(value);
    case 'X':
      return hex(value).toUpperCase();
    default:
      return fail(`could not parse formatting clause: unrecognized formatting clause "${verb}"`);
  }
}

function format(template: string, values: List): string {
  let used = 0;
  return template.replace(/%%|%(?:\.(\d+))?(.?)/gs, (whole, precision: string | undefined, verb: string) => {
    if (whole === '%%') return '%';
    if (used >= values.length) fail(`index ${used} out of range`);
    if (Number(precision) > MAX_PRECISION) fail(`precision ${precision} exceeds maximum allowed precision`);
    return clause(verb, Number(precision ?? 6), values[used++]!);
  });
}

/** The first version of cel-go's `format`, which is the one that Kubernetes has. */
export const stringFormat: Library = costing(10, { 'string.format(list)': format });
