import { memoize } from '@gatehouse/kube';
import { RE2JS } from 're2js';
import { spend, spendOnce } from '../language/cost.ts';
import { CelError, noOverload } from '../language/errors.ts';
import type { Call } from '../language/tree.ts';
import { typeOf, type Int, type Value } from '../language/values.ts';
import { automatonOf } from './automaton.ts';
import type { Library } from './overloads.ts';

const compilePattern = memoize((pattern): RE2JS => {
  try {
    return RE2JS.compile(pattern);
  } catch (cause) {
    throw new CelError('evaluation', (cause as Error).message, { cause });
  }
});

/** A pattern that comes from an object is paid for before it is compiled. A counted repeat is compiled to copies. */
function patternFrom(pattern: string): RE2JS {
  const counts = Array.from(pattern.matchAll(/\{(?:\d*,)?(\d+),?\}/g), ([, count]) => Number(count) || 1);
  const copies = Math.min(
    1000,
    counts.reduce((product, count) => product * count, 1),
  );
  const unicodeClasses = pattern.match(/\\[pP]|\(\?[a-zA-Z]*i/g)?.length ?? 0;
  // To ignore case in a range, RE2 goes through every character in it.
  const wideRanges = /\(\?[a-zA-Z]*i/.test(pattern) ? (pattern.match(/-(\\x\{|[^ -~])/g)?.length ?? 0) : 0;
  spendOnce(pattern, 400_000 * wideRanges + 1000 + pattern.length * (100 + 10 * copies) + 20_000 * unicodeClasses);
  return compilePattern(pattern);
}

function findAll(pattern: RE2JS, text: string, limit: Int = -1): string[] {
  const found: string[] = [];
  const matcher = pattern.matcher(text);
  for (let end = -1, from = 0; from <= text.length && (limit < 0 || found.length < limit); end = matcher.end()) {
    const reach = automatonOf(pattern).reach(text, from);
    if (reach === undefined) break;
    // To place a match, RE2 takes at worst one move for each instruction and character, after a quick look at the rest.
    spend(20 + Math.ceil(((reach - from + 1) * pattern.programSize()) / 2) + ((text.length - from) >>> 6));
    if (!matcher.find()) break;
    from = matcher.end() + (matcher.start() === matcher.end() ? 1 : 0);
    // Go leaves out an empty match that touches the one before it.
    if (matcher.end() !== end) found.push(text.slice(matcher.start(), matcher.end()));
  }
  return found;
}

const SEARCHES = new Map<string, (pattern: RE2JS, text: string, limit?: Int) => Value>([
  ['matches', (pattern, text) => automatonOf(pattern).matches(text)],
  ['find', (pattern, text) => findAll(pattern, text, 1)[0] ?? ''],
  ['findAll', findAll],
]);

/** A pattern that is written in the expression is compiled with it, so a bad one is an error at load. */
export function withConstantPattern(call: Call): Call {
  const search = SEARCHES.get(call.name);
  const written = call.args[1];
  if (!search || written?.is !== 'constant' || typeof written.value !== 'string') return call;
  const pattern = compilePattern(written.value);
  const apply = (text: Value, _: Value, limit: Value = -1): Value => {
    if (typeof text !== 'string' || typeOf(limit) !== 'int') throw noOverload();
    return search(pattern, text, limit as Int);
  };
  return { ...call, apply };
}

function searching(name: string) {
  return (text: string, pattern: string, limit?: Int): Value => SEARCHES.get(name)!(patternFrom(pattern), text, limit);
}

export const regex: Library = {
  'matches(string, string)': searching('matches'),
  'string.matches(string)': searching('matches'),
  'string.find(string)': searching('find'),
  'string.findAll(string)': searching('findAll'),
  'string.findAll(string, int)': searching('findAll'),
};
