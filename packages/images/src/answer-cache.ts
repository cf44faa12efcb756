import { LRUCache } from 'lru-cache';
import { LookupError } from './lookup-error.ts';
import type { Answer } from './service.ts';

const MAX_ENTRIES = 10_000;
const REFUSAL_MS = 2000;
const OUTAGE_MS = 5000;

export interface Lifetimes<Value> {
  /** How long an answer is used without asking again. */
  fresh(value: Value): number;
  /** How long it may stand in while the registry is down. */
  stale(value: Value): number;
}

/** Times are on the clock of `performance.now()`, since the wall clock can step back. */
interface Entry<Value> {
  answer: Answer<Value>;
  until: number;
  staleUntil: number;
  /** The last look-up failed, so asking again at once would only add load. */
  failing: boolean;
}

/** Answers by key, with one look-up for all who wait and a short memory of failures. */
export class AnswerCache<Value> {
  private readonly entries = new LRUCache<string, Entry<Value>, () => Promise<Value>>({
    max: MAX_ENTRIES,
    // A look-up whose entry is evicted still has to answer those who wait for it.
    ignoreFetchAbort: true,
    fetchMethod: (_key, last, { context: lookUp }) => this.refresh(lookUp, last),
  });
  private readonly lifetimes: Lifetimes<Value>;
  private readonly observe: (result: 'hit' | 'miss' | 'stale') => void;

  constructor(lifetimes: Lifetimes<Value>, observe: (result: 'hit' | 'miss' | 'stale') => void) {
    this.lifetimes = lifetimes;
    this.observe = observe;
  }

  get(key: string, lookUp: () => Promise<Value>, fresh = false): Answer<Value> | Promise<Answer<Value>> {
    const entry = this.entries.get(key);
    if (entry && performance.now() < entry.until && (!fresh || entry.failing)) {
      this.observe('hit');
      return entry.answer;
    }
    this.observe('miss');
    return this.entries.forceFetch(key, { context: lookUp, forceRefresh: true }).then(({ answer }) => answer);
  }

  private async refresh(lookUp: () => Promise<Value>, last: Entry<Value> | undefined): Promise<Entry<Value>> {
    try {
      const value = await lookUp();
      const now = performance.now();
      return {
        answer: { state: 'known', value },
        until: now + this.lifetimes.fresh(value),
        staleUntil: now + this.lifetimes.stale(value),
        failing: false,
      };
    } catch (error) {
      const code = error instanceof LookupError ? error.code : 'invalid';
      const now = performance.now();
      const until = now + (code === 'unavailable' ? OUTAGE_MS : REFUSAL_MS);
      if (code === 'unavailable' && last && now < last.staleUntil) {
        this.observe('stale');
        return { ...last, until, failing: true };
      }
      return {
        answer: { state: 'failed', code, cause: (error as Error).message },
        until,
        staleUntil: 0,
        failing: true,
      };
    }
  }
}
