import type { Quantity } from './kubernetes.ts';
import { memoize } from './memo.ts';

const GRAMMAR = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|[eE]([+-]?\d{1,3})|([numkMGTPE]?))$/;
const MAX_LENGTH = 100;
const DECIMAL_POWERS: Record<string, number> = { n: -9, u: -6, m: -3, '': 0, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };

const parseText = memoize((text): bigint | undefined => {
  const match = text.length <= MAX_LENGTH && GRAMMAR.exec(text.trim());
  if (!match) return undefined;
  const [, sign, whole = '', fraction = '', binary, exponent, decimal = ''] = match;
  const digits = BigInt(whole + fraction) << BigInt(binary ? 10 * ('KMGTPE'.indexOf(binary) + 1) : 0);
  const power = 9 + (exponent ? Number(exponent) : DECIMAL_POWERS[decimal]!) - fraction.length;
  const scale = 10n ** BigInt(Math.abs(power));
  const nanos = power >= 0 ? digits * scale : (digits + scale - 1n) / scale;
  return sign === '-' ? -nanos : nanos;
});

/** A quantity in billionths, rounded up as Kubernetes does. Undefined if it is not one. */
export function parseQuantity(quantity: unknown): bigint | undefined {
  return typeof quantity === 'string' || typeof quantity === 'number' ? parseText(String(quantity)) : undefined;
}

/** For quantities that have passed `checkShape` or an options schema. An absent one is zero. */
export function amountOf(quantity: Quantity | undefined): bigint {
  return parseQuantity(quantity) ?? 0n;
}
