import { CelError, isEvaluationError } from './errors.ts';

/** A step is about one field read or one call. Steps are counted, so that a busy machine gives the same verdict. */
export const STEP_LIMIT = 1_000_000;
const STEPS_PER_ERROR = 200;

/** The running evaluation's account. Evaluation is synchronous, so one is enough. */
export const meter: { left: number; paid: Map<unknown, unknown> | undefined } = { left: Infinity, paid: undefined };

/** Work is paid for before it is done. What cannot be afforded is not done, and so takes nothing. */
export function spend(steps: number): void {
  if (steps > meter.left) throw new CelError('cost', 'the expression takes too many steps');
  meter.left -= steps;
}

/** For work that the engine does in native code, such as searching or copying a text. */
export function spendOnText(length: number): void {
  spend(length >>> 3);
}

/** For work that is cached. It is paid for whether or not it is in the cache, so that the cost depends on nothing else. */
export function spendOnce(key: string, steps: number): void {
  oncePerEvaluation(key, () => spend(steps));
}

/** Keeps what the running evaluation has paid for. The next one starts without it. */
export function oncePerEvaluation<Kept>(key: unknown, make: () => Kept): Kept {
  const paid = (meter.paid ??= new Map<unknown, unknown>());
  if (!paid.has(key)) paid.set(key, make());
  return paid.get(key) as Kept;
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

  /** The steps of `reserve` are spent first. */
  run<Result>(evaluate: () => Result, reserve?: Budget): Result {
    const { left, paid } = meter;
    const granted = this.#whole ? Math.min(this.#left, this.#whole.#left) : this.#left;
    const reserved = reserve ? reserve.#left : 0;
    meter.left = granted + reserved;
    meter.paid = undefined;
    try {
      return evaluate();
    } finally {
      const spent = Math.max(0, granted - meter.left);
      if (reserve) reserve.#left = Math.max(0, meter.left - granted);
      this.#left -= spent;
      if (this.#whole) this.#whole.#left -= spent;
      meter.left = left;
      meter.paid = paid;
    }
  }
}
