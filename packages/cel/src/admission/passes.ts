import type { KubeObject } from '@gatehouse/kube';
import type { Fault, RuleContext } from '@gatehouse/rules';
import { Budget, STEP_LIMIT } from '../language/cost.ts';

const REVIEW_STEPS = 1_200_000;
const TRACING_STEPS = 400_000;
/** For each failed validation once the shared steps are gone, so that one costly trace cannot change other findings. */
export const TRACING_RESERVE = 5_000;

export interface Verdict {
  faults: readonly Fault[];
  dependsOnRequest: boolean;
}

/** What the policies share in one review. It has several passes: enforced rules and others, and the old object. */
class Review {
  readonly evaluation = new Budget(REVIEW_STEPS);
  /** Apart, so that explaining one policy's refusal cannot keep another from its verdict. */
  readonly tracing = new Budget(TRACING_STEPS);
  /** The policies that ran out of steps, which a later pass does not run again. */
  readonly exhausted = new Set<unknown>();
  /** By object and policy. A pass is repeated after each look-up, and must not pay twice. */
  readonly #verdicts = new Map<KubeObject, Map<unknown, Verdict>>();

  verdictsOn(object: KubeObject): Map<unknown, Verdict> {
    if (!this.#verdicts.has(object)) this.#verdicts.set(object, new Map());
    return this.#verdicts.get(object)!;
  }
}

export interface Pass {
  evaluation: Budget;
  review: Review;
}

const passes = new WeakMap<object, Pass>();
const reviews = new WeakMap<object, Review>();

/** Each pass has an `arrival` of its own, and each review a `namespace`. */
export function passOf({ arrival, namespace }: RuleContext): Pass {
  let pass = passes.get(arrival);
  if (pass) return pass;
  const review = reviews.get(namespace) ?? new Review();
  pass = { evaluation: new Budget(STEP_LIMIT, review.evaluation), review };
  reviews.set(namespace, review);
  passes.set(arrival, pass);
  return pass;
}
