import type { FieldPath } from '@gatehouse/kube';
import { absorb, spend } from '../language/cost.ts';
import { CelError } from '../language/errors.ts';
import { isList, Optional, type Value } from '../language/values.ts';
import { asGuard, asOne, NO_READS, together, type Read, type Reasons } from './reasons.ts';

/** A value, with where it came from. */
export interface Traced {
  value: Value | CelError;
  /** The field that this stands for, and what is there. That is not yet among the `reasons`, as a step may follow. */
  field?: { path: FieldPath; found: Value | undefined; isKey?: boolean; keys?: Read['keys'] };
  /** For a list that the expression made. An item's reasons are why it is in the list. */
  items?: readonly Traced[];
  reasons: Reasons;
}

export function attempt(compute: () => Value): Value | CelError {
  try {
    return compute();
  } catch (error) {
    return absorb(error);
  }
}

export function valueOf({ value }: Pick<Traced, 'value'>): Value {
  if (value instanceof CelError) throw value;
  return value;
}

export function unwrapped(value: Traced['value']): Value | undefined {
  return value instanceof CelError ? undefined : value instanceof Optional ? value.value : value;
}

/** The reasons for a value that is now put to use. */
export function used({ field, items, reasons }: Traced, asked: Read['asked'] = 'value'): Reasons {
  if (field) {
    const { path, found, isKey, keys } = field;
    return together([reasons, [[{ path, value: found, asked: isKey ? 'presence' : asked, keys }]]]);
  }
  if (!items?.length) return reasons;
  return asOne([asGuard(reasons), ...items.map((item) => used(item, asked === 'value' ? asked : 'presence'))]);
}

/** The items of a list, each with its own origin. */
export function itemsIn(list: Traced): readonly Traced[] {
  if (list.items) return list.items;
  const values = unwrapped(list.value);
  if (!isList(values)) return [];
  spend(6 * values.length);
  const path = list.field?.found === values ? list.field.path : undefined;
  return values.map((value, at) =>
    path
      ? { value, field: { path: [...path, at], found: value, keys: list.field?.keys }, reasons: NO_READS }
      : { value, reasons: used(list) },
  );
}
