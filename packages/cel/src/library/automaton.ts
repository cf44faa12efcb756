// Runs RE2's automaton one character at a time, so that its work can be counted. Its worst case is thousands of times
// its usual one, so neither would do as a fixed price.
import type { RE2JS } from 're2js';
import { oncePerEvaluation, spend } from '../language/cost.ts';

/** These are re2js's own values, which it does not export. */
const [UNANCHORED, ANCHORED] = [0, 1];
const [AT_LINE_START, AT_TEXT_START, AFTER_WORD] = [1, 4, 512];
const END_OF_TEXT = -1;

interface State {
  nfaStates: number[];
  flag: number;
  /** Whether a match ended before the character that led here. */
  isMatch: boolean;
}

/** A state with the moves from it that have been paid for, by class of character and by anchoring. */
interface Visited {
  state: State;
  moves: (Visited | undefined)[];
}

/** A move is paid for when an evaluation first makes it, whether or not RE2 has it cached from an earlier one. */
class Automaton {
  readonly #dfa: ReturnType<RE2JS['re2']>['dfa'];
  readonly #visited = new Map<string, Visited>();
  readonly #starts = new Map<number, Visited>();

  constructor(pattern: RE2JS) {
    this.#dfa = pattern.re2().dfa;
  }

  matches(text: string): boolean {
    return this.#scan(text, 0, false) !== undefined;
  }

  /** How far a search for the first match from here may have to read. Undefined if there is no match. */
  reach(text: string, from: number): number | undefined {
    return this.#scan(text, from, true);
  }

  #scan(text: string, from: number, readsOn: boolean): number | undefined {
    const dfa = this.#dfa;
    let here = this.#start(text[from - 1]);
    let anchor = UNANCHORED;
    let at = from;
    spend(4);
    while (at < text.length) {
      const rune = text.codePointAt(at)!;
      const runeClass = dfa.runeClass(rune);
      // A known move takes an eighth of a step, and seven times that where the character's class is searched for.
      if ((at & 63) === 63) spend(rune > 0xff ? 56 : 8);
      here = here.moves[2 * runeClass + anchor] ?? this.#move(here, runeClass, rune, anchor);
      at += rune > 0xffff ? (spend(1), 2) : 1;
      // No new match starts after the first has ended, but those under way may go on.
      if (here.state.isMatch) anchor = ANCHORED;
      if (anchor === ANCHORED && (!readsOn || here.state.nfaStates.length === 0)) return at;
    }
    if (anchor === ANCHORED) return at;
    const last = here.moves[2 * dfa.numClasses] ?? this.#move(here, dfa.numClasses, END_OF_TEXT, anchor);
    return last.state.isMatch ? at : undefined;
  }

  #start(before: string | undefined): Visited {
    let flag = AT_TEXT_START | AT_LINE_START;
    if (before !== undefined) flag = before === '\n' ? AT_LINE_START : /\w/.test(before) ? AFTER_WORD : 0;
    if (!this.#starts.has(flag)) {
      const { start } = this.#dfa.prog as { start: number };
      this.#starts.set(
        flag,
        this.#visit(() => this.#dfa.makeState([start], flag, []) as State | null),
      );
    }
    return this.#starts.get(flag)!;
  }

  #move({ state, moves }: Visited, runeClass: number, rune: number, anchor: number): Visited {
    spend(state.nfaStates.length);
    return (moves[2 * runeClass + anchor] = this.#visit(
      () => this.#dfa.step(state, runeClass, rune, anchor) as State | null,
    ));
  }

  /** RE2 gives null when its cache is full. States go by their content, so that emptying it changes no cost. */
  #visit(make: () => State | null): Visited {
    const state = make() ?? (this.#dfa.clearCache(), make()!);
    spend(20 + 3 * state.nfaStates.length);
    const key = `${state.flag} ${state.nfaStates.join()}`;
    if (!this.#visited.has(key)) {
      spend(40 + this.#dfa.numClasses);
      this.#visited.set(key, { state, moves: [] });
    }
    return this.#visited.get(key)!;
  }
}

export function automatonOf(pattern: RE2JS): Automaton {
  return oncePerEvaluation(pattern, () => new Automaton(pattern));
}
