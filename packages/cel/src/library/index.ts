import { groupBy } from '@gatehouse/kube';
import { conversions } from './conversions.ts';
import { lists } from './lists.ts';
import { namedFormats } from './named-formats.ts';
import { network } from './network.ts';
import { optionals } from './optionals.ts';
import { dispatcher, overloadsOf, type Apply, type Overload } from './overloads.ts';
import { quantities } from './quantities.ts';
import { regex } from './regex.ts';
import { semver } from './semver.ts';
import { stringFormat } from './string-format.ts';
import { strings } from './strings.ts';
import { time } from './time.ts';
import { urls } from './urls.ts';

/** What Kubernetes 1.34 offers an admission policy, without the authorizer. */
export const OVERLOADS: readonly Overload[] = [
  ...[conversions, strings, stringFormat, lists, optionals, regex, time],
  ...[quantities, urls, network, semver, namedFormats],
].flatMap(overloadsOf);

const keyOf = (name: string, isMethod: boolean, count: number): string => `${isMethod ? '.' : ''}${name}/${count}`;
const byKey = groupBy(OVERLOADS, ({ name, isMethod, types }) => keyOf(name, isMethod, types.length));

/** `count` includes a method's receiver. */
export function findFunction(name: string, isMethod: boolean, count: number): Apply | undefined {
  const overloads = byKey.get(keyOf(name, isMethod, count));
  return overloads && dispatcher(overloads);
}
