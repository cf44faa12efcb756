import {
  compileGlob,
  compileGlobs,
  compileImagePattern,
  type Container,
  type ImageMatcher,
  type Matcher,
} from '@gatehouse/kube';
import type { Workload } from '../finding.ts';
import { ruleOfEntry } from './known.ts';
import { literalName } from './literal-name.ts';
import type { ExceptionRow } from './schema.ts';

const DAY = 86_400_000;
const NEAR_EXPIRY_MS = 14 * DAY;

export interface Requester {
  user: string;
  groups: readonly string[];
}

/** A row's patterns, ready to match. Each is absent where the row does not narrow by it. */
export interface Matchers {
  namespace: Matcher;
  workload?: (workload: Workload) => boolean;
  requester?: (requester: Requester) => boolean;
  container?: Matcher;
  image?: ImageMatcher;
  command?: (container: Container) => boolean;
  /** By container. */
  images: ReadonlyMap<string, ImageMatcher[]>;
}

/** Matches the container's `command` alone, or followed by its `args`. */
function compileCommand(pattern: string | string[]): (container: Container) => boolean {
  const globs = [pattern].flat().map(compileGlob);
  const matches = (words: string[]): boolean =>
    typeof pattern === 'string'
      ? globs[0]!(words.join(' '))
      : words.length === globs.length && globs.every((glob, index) => glob(words[index] ?? ''));
  return ({ command, args }) => matches(command ?? []) || matches([...(command ?? []), ...(args ?? [])]);
}

function compileMatchers(row: ExceptionRow, namespaces: readonly string[]): Matchers {
  const [kind, name] = [compileGlob(row.kind ?? '*'), compileGlob(row.name ?? '*')];
  const [user, group] = [compileGlobs(row.users ?? []), compileGlobs(row.groups ?? [])];
  const namesWorkload = (row.kind ?? '*') !== '*' || (row.name ?? '*') !== '*';
  return {
    namespace: compileGlobs(namespaces),
    workload: namesWorkload ? (workload) => kind(workload.kind) && name(literalName(workload.name)) : undefined,
    requester: (row.users ?? row.groups) && ((requester) => user(requester.user) || requester.groups.some(group)),
    container: row.container === undefined ? undefined : compileGlob(row.container),
    image: row.image === undefined ? undefined : compileImagePattern(row.image),
    command: row.command === undefined ? undefined : compileCommand(row.command),
    images: new Map(
      Object.entries(row.images ?? {}).map(([key, patterns]) => [key, [patterns].flat().map(compileImagePattern)]),
    ),
  };
}

/** One row of the policy's `exceptions`. */
export class Exception {
  /** Its place in the policy's exceptions, from 0. */
  readonly index: number;
  readonly row: ExceptionRow;
  /** The first instant that it no longer covers, in milliseconds. */
  readonly expiresAt: number;
  private compiled: Matchers | undefined;

  constructor(row: ExceptionRow, index: number) {
    this.index = index;
    this.row = row;
    this.expiresAt = row.expires ? Date.parse(row.expires) + DAY : Infinity;
  }

  /** Whether it still covers, but for no more than two weeks. */
  isNearExpiry(now: number): boolean {
    return now < this.expiresAt && this.expiresAt - now <= NEAR_EXPIRY_MS;
  }

  /** A policy may have thousands of rows and a replica meet few of them, so each is compiled when it is first needed. */
  get matchers(): Matchers {
    return (this.compiled ??= compileMatchers(this.row, this.namespaces));
  }

  /** The rules that it names, in `rules` or in its findings. */
  get rules(): string[] {
    return this.row.rules ?? [...new Set(Object.values(this.row.findings!).flat().map(ruleOfEntry))];
  }

  /** Patterns. A name with no namespace is that of a cluster-scoped object, whose namespace is empty. */
  get namespaces(): string[] {
    const { namespace, namespaceSelector, name, users, groups } = this.row;
    return [namespace ?? (name && !namespaceSelector && !users && !groups ? '' : '*')].flat();
  }

  /** Whom it is for, in words: `billing/Deployment/ledger`, or `group on-call`. */
  get target(): string {
    const { namespace, namespaceSelector, kind = '*', name, image, images, injected, users, groups } = this.row;
    const where = namespaceSelector ? 'selected namespaces' : [namespace ?? []].flat().join(', ');
    const repositories = [image ?? [...new Set(Object.values(images ?? {}).flat())]].flat().join(', ');
    const parts = name
      ? [`${where}/${kind}/${name}`]
      : [repositories && `${injected ? 'injected image' : 'image'} ${repositories}`, where && `in ${where}`];
    return [users && `user ${users.join(', ')}`, groups && `group ${groups.join(', ')}`, ...parts]
      .filter(Boolean)
      .join(' ');
  }
}
