import { CelError } from '../language/errors.ts';
import { isOfKind, readsIn, startsWith, together, type Reasons } from './reasons.ts';
import { used, type Traced } from './traced.ts';

const isByKindAlone = (reasons: Reasons): boolean =>
  reasons.every((reads) => reads.length > 0 && reads.every(isOfKind));

/** In `has(a.b) && a.b.c`, the error names the field better than the test does. Any other error after a test is noise. */
function goesDeeper(failed: Reasons, tests: readonly Reasons[]): boolean {
  const missing = readsIn(tests).filter(({ value }) => value === undefined);
  return readsIn([failed]).some(({ path }) => missing.some((read) => startsWith(path, read.path)));
}

/**
 * Why `&&`, `||`, `all` or `exists` has its value, given every operand. With `guarded`, an earlier operand may be
 * there to keep a later one from failing.
 */
export function junctionReasons(decisive: boolean, operands: readonly Traced[], guarded: boolean): Reasons {
  const deciding = operands.filter(({ value }) => value === decisive).map((operand) => used(operand));
  const byKind = deciding.find(isByKindAlone);
  if (byKind) return byKind;
  const firstDeciding = operands.findIndex(({ value }) => value === decisive);
  const isAnError = operands.some(({ value }) => value instanceof CelError);
  if (deciding.length === 0 && (decisive || !isAnError)) return together(operands.map((operand) => used(operand)));
  if (decisive && guarded) return deciding.flat();
  return operands.flatMap((operand, at) => {
    if (operand.value === !decisive) return [];
    const reasons = used(operand);
    const isShielded = guarded && operand.value !== decisive && firstDeciding >= 0 && firstDeciding < at;
    return isShielded && !goesDeeper(reasons, deciding) ? [] : reasons;
  });
}
