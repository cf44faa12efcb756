import { spend } from '../language/cost.ts';
import { fail, noOverload } from '../language/errors.ts';
import { Bytes, isList, isMap, keysOf, numberIn, Optional, type List, type Value } from '../language/values.ts';
import type { Library } from './overloads.ts';
import { Duration, Timestamp } from './time-values.ts';

function isZero(value: Value): boolean {
  if (isList(value)) return value.length === 0;
  if (isMap(value)) return keysOf(value).length === 0;
  if (value instanceof Timestamp) return value.value === Timestamp.earliest;
  return value instanceof Bytes || value instanceof Duration ? !value.value : !value || Number(numberIn(value)) === 0;
}

function unwrap(list: List): List {
  spend(4 * list.length);
  return list.flatMap((item) => {
    if (!(item instanceof Optional)) throw noOverload();
    return item.value === undefined ? [] : [item.value];
  });
}

/** `or` and `orValue` are not here, since they evaluate their argument only when they need it. */
export const optionals: Library = {
  'optional::of(dyn)': (value: Value) => new Optional(value),
  'optional::ofNonZeroValue(dyn)': (value: Value) => (isZero(value) ? Optional.none : new Optional(value)),
  'optional::none()': () => Optional.none,
  'optional::unwrap(list)': unwrap,
  'optional.hasValue()': ({ value }: Optional) => value !== undefined,
  'optional.value()': ({ value }: Optional) => (value === undefined ? fail('optional.none() dereference') : value),
  'list.unwrapOpt()': unwrap,
  'list.first()': (list: List) => new Optional(list[0]),
  'list.last()': (list: List) => new Optional(list.at(-1)),
};
