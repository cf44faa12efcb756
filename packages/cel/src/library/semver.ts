import { order } from '../language/compare.ts';
import { fail } from '../language/errors.ts';
import { Instance, int } from '../language/values.ts';
import { costing, type Library } from './overloads.ts';

const NUMBER = /^(0|[1-9]\d{0,19})$/;

class Version extends Instance {
  readonly type = 'kubernetes.Semver';
  /** The text without its build, which plays no part in a comparison. */
  readonly value: string;
  readonly numbers: bigint[];
  readonly prerelease: (bigint | string)[];

  constructor(numbers: string[], prerelease: string[]) {
    super();
    this.value = [...numbers, ...prerelease].join('.');
    this.numbers = numbers.map(BigInt);
    this.prerelease = prerelease.map((part) => (NUMBER.test(part) ? BigInt(part) : part));
  }
}

/** Drops a `v` and leading zeros, and fills in a missing minor or patch number. */
function normalized(text: string): string {
  const [major = '', minor, ...rest] = text.replace(/^v/, '').split('.');
  const parts = [major, minor ?? '0', rest.length ? rest.join('.') : '0'];
  return parts.map((part) => (part.length > 1 ? part.replace(/^0+/, '').replace(/^(?!\d)/, '0') : part)).join('.');
}

function read(text: string, normalize = false): Version | undefined {
  const match = /^(\d+\.\d+\.\d+)(?:-([a-z\d.-]+))?(?:\+([a-z\d.-]+))?$/i.exec(normalize ? normalized(text) : text);
  if (!match) return undefined;
  const [numbers = [], prerelease = [], build = []] = match.slice(1).map((part?: string) => part?.split('.'));
  const numeric = [...numbers, ...prerelease.filter((part) => /^\d*$/.test(part))];
  const valid = !build.includes('') && numeric.every((part) => NUMBER.test(part) && BigInt(part) < 2n ** 64n);
  return valid ? new Version(numbers, prerelease) : undefined;
}

/** A number comes before a word, and a shorter list before a longer one that starts with it. */
function compareParts(left: (bigint | string)[], right: (bigint | string)[]): number {
  const at = left.findIndex((part, index) => part !== right[index]);
  const [a, b] = [left[at], right[at]];
  if (a === undefined || b === undefined) return order(left.length, right.length);
  return typeof a === typeof b ? order(a, b) : order(typeof a, typeof b);
}

function compare(a: Version, b: Version): number {
  const releaseLast = order(a.prerelease.length === 0, b.prerelease.length === 0);
  return compareParts(a.numbers, b.numbers) || releaseLast || compareParts(a.prerelease, b.prerelease);
}

const parse = (text: string, normalize?: boolean): Version => read(text, normalize) ?? fail('invalid semantic version');
const isSemver = (text: string, normalize?: boolean): boolean => read(text, normalize) !== undefined;
const numberAt = (at: number) => (version: Version) => int(BigInt.asIntN(64, version.numbers[at]!));

export const semver: Library = costing(60, {
  'semver(string)': parse,
  'semver(string, bool)': parse,
  'isSemver(string)': isSemver,
  'isSemver(string, bool)': isSemver,
  'semver.isGreaterThan(semver)': (a: Version, b: Version) => compare(a, b) > 0,
  'semver.isLessThan(semver)': (a: Version, b: Version) => compare(a, b) < 0,
  'semver.compareTo(semver)': compare,
  'semver.major()': numberAt(0),
  'semver.minor()': numberAt(1),
  'semver.patch()': numberAt(2),
});
