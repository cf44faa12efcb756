import { sortByKeys } from '../library/lists.ts';
import { absorb, spend } from './cost.ts';
import { fail, noOverload, type CelError } from './errors.ts';
import type { Loop } from './tree.ts';
import { BuiltMap, isList, isMap, keysOf, lookUp, Optional, typeOf, type List, type Value } from './values.ts';

export function truth(value: Value): boolean {
  if (typeof value !== 'boolean') throw noOverload();
  return value;
}

/** `&&` and `all` are decided by a false, and `||` and `exists` by a true. That outweighs an error on either side. */
export function decide<Input>(
  decisive: boolean,
  count: number,
  operand: (at: number, input: Input) => Value,
  input: Input,
): boolean {
  let failure: CelError | undefined;
  for (let at = 0; at < count; at++) {
    spend(1);
    try {
      if (truth(operand(at, input)) === decisive) return decisive;
    } catch (error) {
      const absorbed = absorb(error);
      failure ??= absorbed;
    }
  }
  if (failure) throw failure;
  return !decisive;
}

const goName = (type: string): string => type[0]!.toUpperCase() + type.slice(1).replace('_type', '');

/** What a loop with one variable goes over: a list's items, a map's keys, or an optional's value. */
export function itemsOf({ kind }: Loop, range: Value): List {
  if (kind === 'optMap' || kind === 'optFlatMap') {
    if (!(range instanceof Optional)) throw noOverload();
    return range.value === undefined ? [] : [range.value];
  }
  if (isList(range)) return range;
  return isMap(range) ? keysOf(range) : fail(`got 'types.${goName(typeOf(range))}', expected iterable type`);
}

/** A loop with two variables gets an index and its item, or a key and its value. */
export function pairAt(range: Value, items: List, at: number): [Value, Value] {
  const item = items[at]!;
  return isMap(range) ? [item, lookUp(range, item)!] : [at, item];
}

function insert(map: BuiltMap, key: Value, value: Value): void {
  if (map.get(key) !== undefined)
    fail(`insert failed: key ${typeof key === 'object' ? typeOf(key) : key} already exists`);
  map.set(key, value);
}

/** Gives a loop's result. `step` gives the body's value for one item, or undefined if the item is left out. */
export function fold({ kind }: Loop, range: Value, items: List, step: (at: number) => Value | undefined): Value {
  if (kind === 'all' || kind === 'exists') {
    return decide(kind === 'exists', items.length, step as (at: number) => Value, undefined);
  }
  spend(2 * items.length);
  const results = items.map((_, at) => step(at));
  switch (kind) {
    case 'existsOne':
      return (results as List).filter(truth).length === 1;
    case 'filter':
      return items.filter((_, at) => truth(results[at]!));
    case 'map':
      return results.filter((result) => result !== undefined);
    case 'sortBy':
      return sortByKeys(items, results as List);
    case 'optMap':
      return new Optional(results[0]);
    case 'optFlatMap':
      return results.length ? results[0]! : Optional.none;
  }
  const map = new BuiltMap();
  results.forEach((result, at) => {
    if (result === undefined) return;
    if (kind === 'transformMap') return insert(map, pairAt(range, items, at)[0], result);
    if (!isMap(result)) throw noOverload();
    for (const key of keysOf(result)) insert(map, key, lookUp(result, key)!);
  });
  return map;
}
