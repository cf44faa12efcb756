// Finds the settings inside a value: a connection string, a command line, a query, headers, JSON or YAML.

export interface Setting {
  name: string;
  value: string;
}

const NAME_LENGTH = 60;
/** The search is for the end of a name that matters, since most settings have none of these words. */
export const NAME_END =
  /(?:pass(?:word|wd|phrase)?|pwd|secret|token|key|sig|auth(?:orization)?)(?:\\?["']\]?)?( {0,3}[=:] {0,3}| )(?=\S{3})/gi;
export const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@/g;
const NAME_CHARACTER = /[\w.-]/;
const VALUE = /\\?"([^"\\\n]{0,300})|'([^'\n]{0,300})|((?:Bearer |Basic )?[^\s;&,"'\\]{1,300})/y;
const LINE_END = /[ \t]{0,8}(?:[\r\n#]|$)/y;

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

function nameEndingAt(text: string, index: number, end: number): string {
  let start = index;
  while (start > 0 && index - start < NAME_LENGTH && NAME_CHARACTER.test(text[start - 1]!)) start--;
  return text.slice(start, end).replace(/[\\"'\]]+$/, '');
}

export function* settingsIn(text: string): Generator<Setting> {
  for (let index = 0, found; (found = matchAt(NAME_END, text, index));) {
    index = NAME_END.lastIndex;
    const separator = found[1]!;
    const name = nameEndingAt(text, found.index, index - separator.length);
    if (separator === ' ' && (!name.startsWith('--') || text[index] === '-')) continue;
    const written = matchAt(VALUE, text, index);
    if (!written) continue;
    const [, doubleQuoted, singleQuoted, bare] = written;
    // A colon is also part of addresses, and opens JSON's objects.
    if (bare && separator.includes(':') && (separator === ':' || /^[{[]/.test(bare))) continue;
    index = VALUE.lastIndex;
    // In a sentence or in code, more words follow on the line.
    const isSpaced = separator.length > 1 && !bare?.includes(' ');
    if (bare && isSpaced && !matchAt(LINE_END, text, index)) continue;
    yield { name, value: doubleQuoted ?? singleQuoted ?? bare! };
  }
}
