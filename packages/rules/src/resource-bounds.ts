import { amountOf, type Quantity } from '@gatehouse/kube';
import type { ContainerContext } from './rule.ts';

const ONE = amountOf(1);

export function atLeast(value: Quantity, floor: Quantity | undefined): Quantity {
  return floor != null && amountOf(floor) > amountOf(value) ? floor : value;
}

/**
 * Whether the namespace's LimitRanges are sure to accept a default. One that bounds the sum over a Pod cannot be
 * judged container by container, so no default is made under it.
 */
export function fitsLimitRanges(
  { limitRanges }: ContainerContext,
  name: string,
  request: Quantity,
  limit?: Quantity,
): boolean {
  return limitRanges.every(({ type, min, max, maxLimitRequestRatio }) => {
    const [low, high, ratio] = [min?.[name], max?.[name], maxLimitRequestRatio?.[name]];
    if (type === 'Pod') return high == null && ratio == null;
    if (type !== 'Container') return true;
    return (
      amountOf(request) >= amountOf(low) &&
      (high == null || amountOf(limit ?? request) <= amountOf(high)) &&
      (ratio == null || limit == null || amountOf(limit) * ONE <= amountOf(ratio) * amountOf(request))
    );
  });
}
