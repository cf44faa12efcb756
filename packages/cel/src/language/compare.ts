import { spend, spendOnText } from './cost.ts';
import { noOverload } from './errors.ts';
import { Instance, isList, isMap, keysOf, lookUp, numberIn, Optional, typeOf, type Value } from './values.ts';

const ORDERED_INSTANCES = new Set(['bytes', 'google.protobuf.Timestamp', 'google.protobuf.Duration']);

/** NaN if the two have no order. */
export function order<Side extends number | bigint | string | boolean>(left: Side, right: Side): number {
  return left < right ? -1 : left > right ? 1 : left <= right ? 0 : NaN;
}

/** An integer is rounded to meet a double, as the API server rounds it. */
function compareNumbers(left: Value, right: Value): number | undefined {
  const a = numberIn(left);
  const b = numberIn(right);
  if (a === undefined || b === undefined) return undefined;
  return typeOf(left) === 'double' || typeOf(right) === 'double' ? order(Number(a), Number(b)) : order(a, b);
}

/** By code point. JavaScript's own order puts a surrogate pair before U+E000. */
function compareStrings(left: string, right: string): number {
  const shared = Math.min(left.length, right.length);
  let at = 0;
  while (at < shared && left.charCodeAt(at) === right.charCodeAt(at)) at++;
  spend(at >>> 2);
  return order(left.codePointAt(at) ?? -1, right.codePointAt(at) ?? -1);
}

export function compare(left: Value, right: Value): number {
  if (typeof left === 'string' && typeof right === 'string') return compareStrings(left, right);
  if (typeof left === 'boolean' && typeof right === 'boolean') return order(left, right);
  const numeric = compareNumbers(left, right);
  if (numeric !== undefined) return numeric;
  if (left instanceof Instance && right instanceof Instance && left.type === right.type) {
    if (ORDERED_INSTANCES.has(left.type)) return compare(left.value as Value, right.value as Value);
  }
  throw noOverload();
}

export function equal(left: Value, right: Value): boolean {
  spend(1);
  if (typeof left === 'string') {
    if (typeof right !== 'string' || left.length !== right.length) return false;
    spendOnText(left.length);
    return left === right;
  }
  if (typeof left === 'boolean' || left === null || right === null) return left === right;
  const numeric = compareNumbers(left, right);
  if (numeric !== undefined) return numeric === 0;
  if (isList(left)) {
    return isList(right) && left.length === right.length && left.every((item, at) => equal(item, right[at]!));
  }
  if (isMap(left)) {
    if (!isMap(right)) return false;
    const keys = keysOf(left);
    return keys.length === keysOf(right).length && keys.every((key) => same(lookUp(left, key), lookUp(right, key)));
  }
  if (left instanceof Optional) return right instanceof Optional && same(left.value, right.value);
  if (!(left instanceof Instance && right instanceof Instance)) return false;
  return left.type === right.type && equal(left.value as Value, right.value as Value);
}

function same(left: Value | undefined, right: Value | undefined): boolean {
  return left === undefined || right === undefined ? left === right : equal(left, right);
}
