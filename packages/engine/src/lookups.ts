import { setTimeout as sleep } from 'node:timers/promises';
import type { Cached } from '@gatehouse/cluster/facts';

/** So that one Pod with many images cannot start all their look-ups at once. */
const MAX_PARALLEL = 64;
/** The waits between the tries of a read. A review's deadline may end them sooner. */
const RETRY_WAITS_MS = [100, 200, 400, 800, 1600, 3200];

export const PENDING = Symbol('pending');

/**
 * Lets pure, synchronous rules ask for facts that take time. A fact that is not at hand is started and reported as
 * pending; `settle` waits for all such facts together and runs the rules again. So only what a rule really asks for is
 * looked up.
 */
export class Lookups {
  private readonly deadline: number;
  private readonly answers = new Map<string, unknown>();
  /** Why the last try of a read failed, which says more than that time ran out. */
  private readonly lastErrors = new Map<string, Error>();
  private started: Promise<unknown>[] = [];
  private late = false;

  /** `deadline` is on the clock of `performance.now()`. */
  constructor(deadline: number) {
    this.deadline = deadline;
  }

  /** A read that rejects with the code `unavailable` is tried again while there is time. */
  ask<Value>(key: string, read: () => Cached<Value>): Value | Error | typeof PENDING {
    if (!this.answers.has(key) && this.started.length < MAX_PARALLEL) {
      const value = read();
      this.answers.set(key, value instanceof Promise ? PENDING : value);
      const keep = (answer: unknown): unknown => this.answers.set(key, answer);
      if (value instanceof Promise) this.started.push(this.retry(key, value, read).then(keep, keep));
    }
    const answer = this.answers.has(key) ? (this.answers.get(key) as Value | Error | typeof PENDING) : PENDING;
    return answer === PENDING && this.late ? (this.lastErrors.get(key) ?? new Error('the look-up timed out')) : answer;
  }

  /** For a read that another look-up makes on its way, such as that of a pull secret. */
  async retrying<Value>(key: string, read: () => Cached<Value>): Promise<Value> {
    return this.retry(key, Promise.resolve(read()), read);
  }

  /** Runs `pass` until it has asked for nothing new, or the deadline has come. */
  async settle<Result>(pass: () => Result): Promise<Result> {
    for (;;) {
      const result = pass();
      if (this.started.length === 0 || this.late) return result;
      await this.waitForStarted();
    }
  }

  private async waitForStarted(): Promise<void> {
    const all = Promise.all(this.started);
    this.started = [];
    if (this.deadline === Infinity) return void (await all);
    let timer: NodeJS.Timeout | undefined;
    const timeUp = new Promise<true>(
      (resolve) => (timer = setTimeout(resolve, Math.max(0, this.deadline - performance.now()), true)),
    );
    this.late = (await Promise.race([all, timeUp])) === true;
    clearTimeout(timer);
  }

  private async retry<Value>(key: string, first: Promise<Value>, read: () => Cached<Value>): Promise<Value> {
    for (let tries = 0; ; tries++) {
      try {
        return await (tries === 0 ? first : read());
      } catch (error) {
        // The random part keeps the Pods of one ReplicaSet from all coming back at the same moment.
        const wait = (RETRY_WAITS_MS[tries] ?? Infinity) * (0.75 + Math.random() / 2);
        if ((error as { code?: string }).code !== 'unavailable' || performance.now() + wait >= this.deadline)
          throw error;
        this.lastErrors.set(key, error as Error);
        await sleep(wait);
      }
    }
  }
}
