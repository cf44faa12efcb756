import { compare, equal } from '../language/compare.ts';
import { spend } from '../language/cost.ts';
import { fail } from '../language/errors.ts';
import { isList, keysOf, typeOf, type AnyMap, type Int, type List, type Value } from '../language/values.ts';
import { OPERATORS } from './operators.ts';
import type { Library } from './overloads.ts';

const paidCompare = (a: Value, b: Value): number => (spend(3), compare(a, b));

export function sortByKeys(items: List, keys: List): List {
  if (keys.some((key) => typeOf(key) !== typeOf(keys[0]!))) fail('list elements must have the same type');
  if (keys.length) compare(keys[0]!, keys[0]!);
  return [...items.keys()].sort((a, b) => paidCompare(keys[a]!, keys[b]!)).map((at) => items[at]!);
}

function extreme(name: string, worse: number) {
  return (list: List): Value => {
    if (!list.length) fail(`${name} called on empty list`);
    compare(list[0]!, list[0]!);
    return list.reduce((best, item) => (paidCompare(best, item) === worse ? item : best));
  };
}

function sum(list: List): Value {
  if (!list.length) return 0;
  // Subtraction is defined on just the types that can be summed, and gives their zero.
  OPERATORS['-'](list[0]!, list[0]!);
  return list.reduce((total, item) => OPERATORS['+'](total, item));
}

function slice(list: List, start: Int, end: Int): List {
  const call = `cannot slice(${start}, ${end})`;
  if (start < 0 || end < 0) fail(`${call}, negative indexes not supported`);
  if (start > end) fail(`${call}, start index must be less than or equal to end index`);
  if (end > list.length) fail(`${call}, list is length ${list.length}`);
  spend(Number(end) - Number(start));
  return list.slice(Number(start), Number(end));
}

function flatten(list: List, depth: Int = 1): List {
  if (depth < 0) fail('level must be non-negative');
  spend(4 * list.length);
  return list.flatMap((item) => (isList(item) && depth > 0 ? flatten(item, Number(depth) - 1) : [item]));
}

function distinct(list: List): List {
  const kept: Value[] = [];
  for (const item of list) if (!holds(kept, item)) kept.push(item);
  return kept;
}

function range(count: Int): List {
  const length = Math.max(0, Number(count));
  spend(2 * length);
  return Array.from({ length }, (_, at) => at);
}

const holds = (list: List, item: Value): boolean => (spend(1), list.some((other) => equal(item, other)));
const holdsAll = (list: List, items: List): boolean => items.every((item) => holds(list, item));

export const lists: Library = {
  'size(list)': (list: List) => list.length,
  'list.size()': (list: List) => list.length,
  'size(map)': (map: AnyMap) => keysOf(map).length,
  'map.size()': (map: AnyMap) => keysOf(map).length,
  'list.isSorted()': (list: List) => list.every((item, at) => paidCompare(list[Math.max(0, at - 1)]!, item) !== 1),
  'list.sum()': sum,
  'list.min()': extreme('min', 1),
  'list.max()': extreme('max', -1),
  'list.indexOf(dyn)': (list: List, item: Value) => list.findIndex((other) => equal(other, item)),
  'list.lastIndexOf(dyn)': (list: List, item: Value) => list.findLastIndex((other) => equal(other, item)),
  'list.slice(int, int)': slice,
  'list.flatten()': flatten,
  'list.flatten(int)': flatten,
  'list.sort()': (list: List) => (spend(list.length), sortByKeys(list, list)),
  'list.reverse()': (list: List) => (spend(list.length), list.toReversed()),
  'list.distinct()': distinct,
  'lists::range(int)': range,
  'sets::contains(list, list)': holdsAll,
  'sets::equivalent(list, list)': (a: List, b: List) => holdsAll(a, b) && holdsAll(b, a),
  'sets::intersects(list, list)': (a: List, b: List) => a.some((item) => holds(b, item)),
};
