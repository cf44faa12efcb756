import { CelError, isEvaluationError } from './errors.ts';

/** A step is about one field read or one call. Steps are counted, so that a busy machine gives the same verdict. */
export const STEP_LIMIT = 1_000_000;
const STEPS_PER_MILLISECOND = 40_000;
const STEPS_PER_ERROR = 200;

/** The running evaluation's account. Evaluation is synchronous, so one is enough. */
export const meter: { left: number; paid: Set<string> | undefined } = { left: Infinity, paid: undefined };

export function spend(steps: number): void {
  if ((meter.left -= steps) < 0) throw new CelError('cost', 'the expression takes too many steps');
}

/** For work that the engine does in native code, such as searching or copying a text. */
export function spendOnText(length: number): void {
  spend(length >>> 3);
}

/** For work that is cached. It is paid for whether or not it is in the cache, so that the cost depends on nothing else. */
export function spendOnce(key: string, steps: number): void {
  if (meter.paid?.has(key)) return;
  spend(steps);
  (meter.paid ??= new Set()).add(key);
}

/**
 * For work that cannot be counted or stopped, and whose worst case is far above its usual one. The worst case must
 * be affordable, and what the work did not need is then given back.
 */
export function spendAtMost<Result>(steps: number, work: () => Result): Result {
  spend(steps);
  const started = performance.now();
  const result = work();
  meter.left += Math.max(0, steps - Math.ceil((performance.now() - started) * STEPS_PER_MILLISECOND));
  return result;
}

/** Gives back an error that the language lets an operator absorb, and throws any other. */
export function absorb(error: unknown): CelError {
  if (!isEvaluationError(error)) throw error;
  spend(STEPS_PER_ERROR);
  return error;
}

/** Steps that one or several evaluations share. What is spent is also taken from the budget that this one is part of. */
export class Budget {
  #left: number;
  readonly #whole: Budget | undefined;

  constructor(steps = STEP_LIMIT, whole?: Budget) {
    this.#left = steps;
    this.#whole = whole;
  }

  run<Result>(evaluate: () => Result): Result {
    const { left, paid } = meter;
    const granted = this.#whole ? Math.min(this.#left, this.#whole.#left) : this.#left;
    meter.left = granted;
    meter.paid = undefined;
    try {
      return evaluate();
    } finally {
      const spent = granted - Math.max(0, meter.left);
      this.#left -= spent;
      if (this.#whole) this.#whole.#left -= spent;
      meter.left = left;
      meter.paid = paid;
    }
  }
}
