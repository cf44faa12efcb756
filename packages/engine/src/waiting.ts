import type { Cached } from '@gatehouse/cluster/facts';

/** So that a Pod with thousands of images cannot start them all at once. */
const MAX_PARALLEL = 64;

export const PENDING = Symbol('pending');

export function after<From, To>(value: Cached<From>, next: (value: From) => Cached<To>): Cached<To> {
  return value instanceof Promise ? value.then(next) : next(value);
}

/**
 * Lets pure, synchronous rules ask for facts that take time. A fact that is not at hand is started and reported as
 * pending; `settle` waits for all such facts together and runs the rules again. So only what a rule really asks for is
 * looked up, and a warm review never leaves its tick.
 */
export class Waiting {
  private readonly deadline: number;
  private answers: Map<string, unknown> | undefined;
  private started: Promise<unknown>[] = [];
  private late = false;

  /** `deadline` is on the clock of `performance.now()`. */
  constructor(deadline: number) {
    this.deadline = deadline;
  }

  ask<Value>(key: string, read: () => Cached<Value>): Value | Error | typeof PENDING {
    if (this.answers?.has(key)) {
      const answer = this.answers.get(key) as Value | Error | typeof PENDING;
      return answer === PENDING && this.late ? new Error('the look-up timed out') : answer;
    }
    if (this.started.length >= MAX_PARALLEL) return this.late ? new Error('the look-up timed out') : PENDING;
    const value = read();
    if (!(value instanceof Promise)) return value;
    const answers = (this.answers ??= new Map()).set(key, PENDING);
    const keep = (answer: unknown): unknown => answers.set(key, answer);
    this.started.push(value.then(keep, keep));
    return this.late ? new Error('the look-up timed out') : PENDING;
  }

  settle<Result>(run: () => Result): Cached<Result> {
    const result = run();
    if (this.started.length === 0 || this.late) return result;
    const all = Promise.all(this.started);
    this.started = [];
    return new Promise<void>((resolve) => {
      const giveUp = (): void => {
        this.late = true;
        resolve();
      };
      const timer = this.deadline === Infinity ? undefined : setTimeout(giveUp, this.deadline - performance.now());
      void all.then(() => {
        clearTimeout(timer);
        resolve();
      });
    }).then(() => this.settle(run));
  }
}

/** Runs `start` on many items at once, but hands the results to `finish` in the items' order, and holds few at a time. */
export async function inOrder<Item, Result>(
  items: Iterable<Item>,
  start: (item: Item) => Cached<Result>,
  finish: (result: Result, item: Item) => void,
): Promise<void> {
  const running: [Cached<Result>, Item][] = [];
  for (const item of items) {
    const result = start(item);
    if (running.length === 0 && !(result instanceof Promise)) {
      finish(result, item);
      continue;
    }
    // It is awaited in its turn; until then a failure must not count as unhandled.
    if (result instanceof Promise) result.catch(() => undefined);
    if (running.push([result, item]) < MAX_PARALLEL) continue;
    const [first, itsItem] = running.shift()!;
    finish(await first, itsItem);
  }
  for (const [result, item] of running) finish(await result, item);
}
