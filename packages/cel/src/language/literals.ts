import { noOverload } from './errors.ts';
import { BuiltMap, Bytes, double, int, Optional, Uint, type Value } from './values.ts';

/** The value of a literal as the parser gives it. `sign` is apart because the least int has no positive form. */
export function literalValue(parsed: unknown, sign = 1n): Value {
  if (typeof parsed === 'bigint') return int(sign * parsed);
  if (typeof parsed === 'number') return double(parsed);
  if (parsed instanceof Uint8Array) return new Bytes(Buffer.from(parsed).toString('latin1'));
  if (typeof parsed === 'object' && parsed !== null) return new Uint((parsed as { value: bigint }).value);
  return parsed as Value;
}

/** An item written with `?` is an optional, and is left out when it has no value. */
function present(item: Value, optional: boolean | undefined): Value | undefined {
  if (!optional) return item;
  if (!(item instanceof Optional)) throw noOverload();
  return item.value;
}

export function listBuilder(optional: readonly boolean[]): (...items: Value[]) => Value {
  if (!optional.includes(true)) return (...items) => items;
  return (...items) => items.map((item, at) => present(item, optional[at])).filter((item) => item !== undefined);
}

/** The builder takes keys and values in turn. */
export function mapBuilder(optional: readonly boolean[]): (...parts: Value[]) => Value {
  return (...parts) => {
    const map = new BuiltMap();
    optional.forEach((isOptional, at) => {
      const value = present(parts[2 * at + 1]!, isOptional);
      if (value !== undefined) map.set(parts[2 * at]!, value);
    });
    return map;
  };
}
