import { spend, spendOnText } from '../language/cost.ts';
import { fail } from '../language/errors.ts';
import { typeOf, type Bytes, type Int, type List } from '../language/values.ts';
import { costing, type Library } from './overloads.ts';

/** CEL counts code points. Only a text with a surrogate pair needs to be taken apart for that. */
function codePoints(text: string): string | string[] {
  if (!/[\ud800-\udfff]/.test(text)) return text;
  spend(text.length);
  return [...text];
}

function substring(text: string, start: Int, end?: Int): string {
  const points = codePoints(text);
  end ??= points.length;
  if (start < 0 || start > points.length) fail(`index out of range: ${start}`);
  if (start > end) fail(`invalid substring range. start: ${start}, end: ${end}`);
  if (end > points.length) fail(`index out of range: ${end}`);
  const part = points.slice(Number(start), Number(end));
  return typeof part === 'string' ? part : part.join('');
}

function charAt(text: string, at: Int): string {
  const points = codePoints(text);
  return at < 0 || at > points.length ? fail(`index out of range: ${at}`) : (points[Number(at)] ?? '');
}

/** V8's search for a longer text than this may take more than linear time. */
const MAX_LINEAR_SEARCH = 250;

/** A search skips to each place that has the first character of `part`, and may compare the whole of it there. */
function spendOnSearch(text: string, part: string): void {
  const worst = Math.floor((Math.max(0, text.length - part.length) * (part.length + 32)) / 128);
  if (worst < 100 || part === '' || part.length > MAX_LINEAR_SEARCH) return spend(worst);
  for (let at = text.indexOf(part[0]!); at >= 0; at = text.indexOf(part[0]!, at + 1)) spend(1 + (part.length >>> 6));
}

function search(direction: 'indexOf' | 'lastIndexOf') {
  return (text: string, part: string, from?: Int): Int => {
    const { length } = codePoints(text);
    if (from !== undefined && from < 0) fail(`index out of range: ${from}`);
    if (part === '') return from ?? (direction === 'indexOf' ? 0 : length);
    if (from !== undefined && from >= length) return -1;
    spendOnSearch(text, part);
    const found = text[direction](part, from === undefined ? undefined : substring(text, 0, from).length);
    return found < 0 ? -1 : codePoints(text.slice(0, found)).length;
  };
}

function split(text: string, separator: string, limit: Int = -1): string[] {
  if (limit === 0) return [];
  spendOnSearch(text, separator);
  spend(text.length >>> 1);
  const parts = separator === '' ? [...text] : text.split(separator);
  if (limit < 0 || parts.length <= limit) return parts;
  const last = Number(limit) - 1;
  return [...parts.slice(0, last), parts.slice(last).join(separator)];
}

function join(list: List, separator = ''): string {
  spend(list.length);
  for (const item of list) {
    if (typeof item !== 'string') fail(`join: invalid input: ${typeOf(item)}`);
    spendOnText(item.length + separator.length);
  }
  return (list as string[]).join(separator);
}

function replace(text: string, old: string, replacement: string, limit: Int = -1): string {
  const parts = old === '' ? ['', ...split(text, ''), ''] : split(text, old);
  if (limit < 0 || parts.length <= Number(limit) + 1) return join(parts, replacement);
  const kept = Number(limit);
  return join([...parts.slice(0, kept), parts.slice(kept).join(old)], replacement);
}

/** Go's idea of white space, which has U+0085 and lacks U+FEFF. */
function trim(text: string): string {
  const isSpace = (at: number): boolean => /\p{White_Space}/u.test(text[at]!);
  let [start, end] = [0, text.length];
  while (start < end && isSpace(start)) start++;
  while (end > start && isSpace(end - 1)) end--;
  return text.slice(start, end);
}

const ESCAPES = new Map([...'\x07\b\f\n\r\t\v\\"'].map((character, at) => [character, `\\${'abfnrtv\\"'[at]}`]));

export function quote(text: string): string {
  spend(2 * text.length);
  return `"${Array.from(text, (character) => ESCAPES.get(character) ?? character).join('')}"`;
}

const size = (text: string): number => codePoints(text).length;

export const strings: Library = {
  'size(string)': size,
  'string.size()': size,
  'size(bytes)': ({ value }: Bytes) => value.length,
  'bytes.size()': ({ value }: Bytes) => value.length,
  'string.contains(string)': (text: string, part: string) => (spendOnSearch(text, part), text.includes(part)),
  'string.startsWith(string)': (text: string, part: string) => text.startsWith(part),
  'string.endsWith(string)': (text: string, part: string) => text.endsWith(part),
  'string.charAt(int)': charAt,
  'string.indexOf(string)': search('indexOf'),
  'string.indexOf(string, int)': search('indexOf'),
  'string.lastIndexOf(string)': search('lastIndexOf'),
  'string.lastIndexOf(string, int)': search('lastIndexOf'),
  'string.replace(string, string)': replace,
  'string.replace(string, string, int)': replace,
  'string.split(string)': split,
  'string.split(string, int)': split,
  'string.substring(int)': substring,
  'string.substring(int, int)': substring,
  'list.join()': join,
  'list.join(string)': join,
  'strings::quote(string)': quote,
  'string.lowerAscii()': (text: string) => changeAscii(text, /[A-Z]+/g, (part) => part.toLowerCase()),
  'string.upperAscii()': (text: string) => changeAscii(text, /[a-z]+/g, (part) => part.toUpperCase()),
  ...costing(2, { 'string.trim()': trim }),
};

function changeAscii(text: string, letters: RegExp, change: (part: string) => string): string {
  if (!/[\u0080-\uffff]/.test(text)) return change(text);
  spend(2 * text.length);
  return text.replace(letters, change);
}
