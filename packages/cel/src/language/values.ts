import { spend } from './cost.ts';
import { fail } from './errors.ts';

/**
 * JSON is a value as it stands, so an object is never converted. A whole number is an int, as it is to the API server,
 * and any other number is a double. An int too large to be exact is a bigint, and a whole double is a `WholeDouble`.
 */
export type Value = null | boolean | string | number | bigint | List | JsonMap | Instance;
export type List = readonly Value[];
export type Int = number | bigint;
export type Double = number | WholeDouble;
export type AnyMap = JsonMap | BuiltMap;

export interface JsonMap {
  readonly [key: string]: Value | undefined;
}

/** A value that JSON does not have. No field of one can be read by an expression. */
export abstract class Instance {
  abstract readonly type: string;
  /** Two values of one type are equal if these are. Types with parts of their own are compared in `compare.ts`. */
  abstract readonly value: unknown;
}

export class WholeDouble extends Instance {
  readonly type = 'double';
  readonly value: number;

  constructor(value: number) {
    super();
    this.value = value;
  }
}

export class Uint extends Instance {
  readonly type = 'uint';
  readonly value: bigint;

  constructor(value: bigint) {
    super();
    if (BigInt.asUintN(64, value) !== value) fail('unsigned integer overflow');
    this.value = value;
  }
}

export class Bytes extends Instance {
  readonly type = 'bytes';
  /** One character for each byte, so that bytes are joined and compared as text is. */
  readonly value: string;

  constructor(value: string) {
    super();
    this.value = value;
  }
}

export class Type extends Instance {
  readonly type = 'type';
  readonly value: string;

  constructor(name: string) {
    super();
    this.value = name;
  }
}

export class Optional extends Instance {
  static readonly none = new Optional(undefined);
  readonly type = 'optional_type';
  readonly value: Value | undefined;

  constructor(value: Value | undefined) {
    super();
    this.value = value;
  }
}

/** A map that an expression made. Its keys need not be strings. */
export class BuiltMap extends Instance {
  readonly type = 'map';
  readonly value = new Map<unknown, readonly [key: Value, value: Value]>();

  /** Numbers of different types that are equal are one key. */
  static #slot(key: Value): unknown {
    const number = numberIn(key);
    return typeof number === 'number' && Number.isInteger(number) ? BigInt(number) : (number ?? key);
  }

  get(key: Value): Value | undefined {
    return this.value.get(BuiltMap.#slot(key))?.[1];
  }

  set(key: Value, value: Value): void {
    spend(8);
    this.value.set(BuiltMap.#slot(key), [key, value]);
  }
}

const INT_BOUND = 2 ** 63;

export function typeOf(value: Value): string {
  switch (typeof value) {
    case 'string':
      return 'string';
    case 'boolean':
      return 'bool';
    case 'bigint':
      return 'int';
    case 'number':
      return Number.isInteger(value) && Math.abs(value) < INT_BOUND ? 'int' : 'double';
    default:
      if (value === null) return 'null_type';
      return isList(value) ? 'list' : value instanceof Instance ? value.type : 'map';
  }
}

export const isList = Array.isArray as (value: unknown) => value is List;

export function isJsonMap(value: Value | undefined): value is JsonMap {
  return typeof value === 'object' && value !== null && !isList(value) && !(value instanceof Instance);
}

export function isMap(value: Value): value is AnyMap {
  return isJsonMap(value) || value instanceof BuiltMap;
}

export function int(value: bigint): Int {
  if (BigInt.asIntN(64, value) !== value) fail('integer overflow');
  const number = Number(value);
  return Number.isSafeInteger(number) ? number : value;
}

export function double(value: number): Double {
  return Number.isInteger(value) ? new WholeDouble(value) : value;
}

export function floatOf(value: Double): number {
  return typeof value === 'number' ? value : value.value;
}

/** The number in an int, a uint or a double. */
export function numberIn(value: Value): number | bigint | undefined {
  if (typeof value === 'number' || typeof value === 'bigint') return value;
  return value instanceof WholeDouble || value instanceof Uint ? value.value : undefined;
}

/** Only a map's own keys count, which keeps `constructor` and `__proto__` out of an expression's reach. */
export function lookUp(map: AnyMap, key: Value): Value | undefined {
  if (map instanceof BuiltMap) return map.get(key);
  return typeof key === 'string' && Object.hasOwn(map, key) ? map[key] : undefined;
}

export function keysOf(map: AnyMap): Value[] {
  const keys =
    map instanceof BuiltMap
      ? Array.from(map.value.values(), ([key]) => key)
      : Object.keys(map).filter((key) => map[key] !== undefined);
  // The engine keeps a large object as a hash table, whose keys are slow to list.
  spend(keys.length * (keys.length > 100 ? 12 : 2));
  return keys;
}
