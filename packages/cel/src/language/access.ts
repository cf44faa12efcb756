import { fail } from './errors.ts';
import { isList, isMap, lookUp, numberIn, Optional, typeOf, type List, type Value } from './values.ts';

function itemAt(list: List, key: Value): Value | undefined {
  const index = Number(numberIn(key) ?? fail(`unsupported index type '${typeOf(key)}' in list`));
  if (!Number.isInteger(index)) fail(`unsupported index value ${index} in list`);
  return list[index];
}

/** The value at a key or an index. Anything that is not a map or a list has nothing in it. */
export function find(holder: Value | undefined, key: Value): Value | undefined {
  if (holder instanceof Optional) return find(holder.value, key);
  if (holder === undefined) return undefined;
  if (isList(holder)) return itemAt(holder, key);
  return isMap(holder) ? lookUp(holder, key) : undefined;
}

/** `a.b` and `a[b]`, or with `optional`, `a.?b` and `a[?b]`. After one optional step, every later one is optional. */
export function select(holder: Value, key: Value, optional: boolean): Value {
  const found = find(holder, key);
  if (optional || holder instanceof Optional) return found === undefined ? Optional.none : new Optional(found);
  if (found !== undefined) return found;
  const name = typeof key === 'object' ? (numberIn(key) ?? typeOf(key)) : key;
  return fail(`${isList(holder) ? 'index out of bounds' : 'no such key'}: ${name}`);
}
