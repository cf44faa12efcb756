import { spend, spendOnText } from '../language/cost.ts';
import { noOverload } from '../language/errors.ts';
import { Instance, typeOf, type Value } from '../language/values.ts';

/** Functions by signature, such as `string.find(string)` for a method or `sets::contains(list, list)` for a function. */
export type Library = Record<string, (...args: never[]) => Value>;
export type Apply = (...args: Value[]) => Value;

export interface Overload {
  name: string;
  isMethod: boolean;
  /** A method's receiver comes first. `dyn` takes any value. */
  types: string[];
  apply: Apply;
}

const FULL_TYPE_NAMES: Record<string, string> = {
  timestamp: 'google.protobuf.Timestamp',
  duration: 'google.protobuf.Duration',
  optional: 'optional_type',
  quantity: 'kubernetes.Quantity',
  url: 'kubernetes.URL',
  semver: 'kubernetes.Semver',
  format: 'kubernetes.NamedFormat',
  ip: 'net.IP',
  cidr: 'net.CIDR',
};

export function overloadsOf(library: Library): Overload[] {
  return Object.entries(library).map(([signature, apply]) => {
    const [, receiver, name, parameters] = /^(?:(\w+)\.)?(.+)\((.*)\)$/.exec(signature)!;
    const types = [receiver, ...parameters!.split(', ')].flatMap((type) =>
      type ? (FULL_TYPE_NAMES[type] ?? type) : [],
    );
    return { name: name!.replace('::', '.'), isMethod: receiver !== undefined, types, apply: apply as Apply };
  });
}

function takes({ types }: Overload, args: Value[]): boolean {
  for (let at = 0; at < args.length; at++) if (types[at] !== 'dyn' && types[at] !== typeOf(args[at]!)) return false;
  return true;
}

/** Bytes, a URL and the like count as the text that they hold. */
function textLength(value: Value): number {
  const text = value instanceof Instance ? value.value : value;
  return typeof text === 'string' ? text.length : 0;
}

/** Chooses an overload by its arguments' types, and charges for reading each text once. */
export function dispatcher(overloads: readonly Overload[]): Apply {
  return (...args) => {
    spend(2);
    for (const arg of args) spendOnText(textLength(arg));
    for (const overload of overloads) if (takes(overload, args)) return overload.apply(...args);
    throw noOverload();
  };
}

/** Makes a function that does much work on each call, such as parsing, cost that much more. */
export function costing(steps: number, library: Library): Library {
  const charged = Object.entries(library).map(([signature, apply]): [string, Library[string]] => [
    signature,
    (...args) => {
      spend(args.reduce((sum, arg: Value) => sum + 2 * textLength(arg), steps));
      return apply(...args);
    },
  ]);
  return Object.fromEntries(charged);
}
