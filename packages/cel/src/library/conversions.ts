import { isUtf8 } from 'node:buffer';
import { fail } from '../language/errors.ts';
import { Bytes, double, floatOf, int, Type, typeOf, Uint } from '../language/values.ts';
import type { Double, Int, Value } from '../language/values.ts';
import { costing, type Library } from './overloads.ts';

export function cannotConvert(to: string): never {
  return fail(`type conversion error from 'string' to '${to}'`);
}

/** As Go's `%g` writes it. */
export function doubleText(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'NaN' : value > 0 ? '+Inf' : '-Inf';
  if (Object.is(value, -0)) return '-0';
  const scientific = value.toExponential();
  const exponent = Number(scientific.split('e')[1]);
  return exponent < -4 || exponent >= 6 ? withTwoDigitExponent(scientific) : String(value);
}

export function withTwoDigitExponent(scientific: string): string {
  return scientific.replace(/(?<=e[+-])\d$/, '0$&');
}

export function bytesText({ value }: Bytes): string {
  const buffer = Buffer.from(value, 'latin1');
  return isUtf8(buffer) ? buffer.toString() : fail('invalid UTF-8 in bytes, cannot convert to string');
}

function parseInteger(text: string, type: 'int' | 'uint'): bigint {
  const [, sign, digits] = /^([+-]?)(\d+)$/.exec(text) ?? cannotConvert(type);
  const significant = digits!.replace(/^0+/, '');
  if (significant.length > 20 || (sign && type === 'uint')) cannotConvert(type);
  const value = BigInt(`${sign}0${significant}`);
  return (type === 'int' ? BigInt.asIntN(64, value) : BigInt.asUintN(64, value)) === value
    ? value
    : cannotConvert(type);
}

function parseDouble(text: string): number {
  if (/^[+-]?inf(inity)?$/i.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  if (/^nan$/i.test(text)) return NaN;
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
  return Number.isFinite(value) ? value : cannotConvert('double');
}

function parseBool(text: string): boolean {
  if (/^(1|t|T|true|TRUE|True)$/.test(text)) return true;
  return /^(0|f|F|false|FALSE|False)$/.test(text) ? false : cannotConvert('bool');
}

const same = (value: Value): Value => value;

export const conversions: Library = {
  'dyn(dyn)': same,
  'type(dyn)': (value: Value) => new Type(typeOf(value)),
  'bool(bool)': same,
  'bytes(bytes)': same,
  'int(int)': same,
  'uint(uint)': same,
  'double(double)': same,
  'string(string)': same,
  'string(int)': String,
  'string(bool)': String,
  'double(int)': (value: Int) => double(Number(value)),
  'double(uint)': ({ value }: Uint) => double(Number(value)),
  ...costing(10, {
    'bool(string)': parseBool,
    'bytes(string)': (text: string) => new Bytes(Buffer.from(text).toString('latin1')),
    'int(uint)': ({ value }: Uint) => int(value),
    'int(string)': (text: string) => int(parseInteger(text, 'int')),
    'int(double)': (value: Double) =>
      Math.abs(floatOf(value)) < 2 ** 63 ? int(BigInt(Math.trunc(floatOf(value)))) : fail('integer overflow'),
    'uint(int)': (value: Int) => new Uint(BigInt(value)),
    'uint(string)': (text: string) => new Uint(parseInteger(text, 'uint')),
    'uint(double)': (value: Double) =>
      floatOf(value) >= 0 && floatOf(value) < 2 ** 64
        ? new Uint(BigInt(Math.trunc(floatOf(value))))
        : fail('unsigned integer overflow'),
    'double(string)': (text: string) => double(parseDouble(text)),
    'string(uint)': ({ value }: Uint) => String(value),
    'string(double)': (value: Double) => doubleText(floatOf(value)),
    'string(bytes)': bytesText,
  }),
};
