import type { RuleContext } from '@gatehouse/rules';
import { Budget, STEP_LIMIT } from '../language/cost.ts';

/** A review has several passes: enforced rules and others, the old object, and again after each look-up. */
const REVIEW_STEPS = 3 * STEP_LIMIT;

/** What all the policies in one pass share. */
export interface Budgets {
  evaluation: Budget;
  /** Apart, so that explaining one policy's refusal cannot keep another from its verdict. */
  tracing: Budget;
  /** The policies that ran out of steps in this review. A later pass does not run them again. */
  exhausted: Set<unknown>;
}

const passes = new WeakMap<object, Budgets>();
const reviews = new WeakMap<object, Budgets>();

/** Each pass has an `arrival` of its own, and each review a `namespace`. */
export function budgetsOf({ arrival, namespace }: RuleContext): Budgets {
  let pass = passes.get(arrival);
  if (pass) return pass;
  const review = reviews.get(namespace) ?? {
    evaluation: new Budget(REVIEW_STEPS),
    tracing: new Budget(2 * STEP_LIMIT),
    exhausted: new Set(),
  };
  reviews.set(namespace, review);
  pass = {
    evaluation: new Budget(STEP_LIMIT, review.evaluation),
    tracing: new Budget(STEP_LIMIT, review.tracing),
    exhausted: review.exhausted,
  };
  passes.set(arrival, pass);
  return pass;
}
