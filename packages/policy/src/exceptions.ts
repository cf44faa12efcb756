import { compileGlob, compileImagePattern, parseImage, type Container, type Matcher } from '@gatehouse/kube';
import type { Workload } from './finding.ts';
import type { ExceptionRow } from './schema.ts';

const DAY = 86_400_000;

export interface Exception {
  /** Its place in the policy's exceptions. */
  index: number;
  row: ExceptionRow;
  /** The first instant that it no longer covers, in milliseconds. */
  expiresAt: number;
  namespace: Matcher;
  workload(workload: Workload): boolean;
  /** Absent unless the row narrows by container, image or command. */
  container?: (container: Container) => boolean;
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

function compileException(row: ExceptionRow, index: number): Exception {
  const [kind, name, containerName] = [
    compileGlob(row.kind ?? '*'),
    compileGlob(row.name ?? '*'),
    compileGlob(row.container ?? '*'),
  ];
  const image = row.image === undefined ? undefined : compileImagePattern(row.image);
  const command = row.command === undefined ? undefined : compileCommand(row.command);
  const container = (candidate: Container): boolean => {
    const reference = image && parseImage(candidate.image ?? '');
    return (
      containerName(candidate.name ?? '') &&
      (!image || (reference !== undefined && image(reference))) &&
      (!command || command(candidate))
    );
  };
  return {
    index,
    row,
    expiresAt: row.expires ? Date.parse(row.expires) + DAY : Infinity,
    namespace: compileGlob(row.namespace ?? (row.name ? '' : '*')),
    workload: (workload) => kind(workload.kind) && name(workload.name),
    container: (row.container ?? image ?? command) ? container : undefined,
  };
}

/** The rows of one rule in one namespace. Those that name one workload are kept by that name. */
interface Rows {
  byName: Map<string, Exception[]>;
  others: Exception[];
}

function entryOf<Value>(map: Map<string, Value>, key: string, create: () => Value): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key)!;
}

/** The exceptions by rule, namespace and name, so that their number does not slow a review. */
export class ExceptionIndex {
  readonly all: readonly Exception[];
  private readonly byRule = new Map<string, Map<string, Rows>>();

  constructor(rows: readonly ExceptionRow[]) {
    this.all = rows.map(compileException);
    for (const exception of this.all) {
      const { namespace = '*', name = '*', rules } = exception.row;
      for (const rule of rules) {
        const byNamespace = entryOf(this.byRule, rule, () => new Map<string, Rows>());
        const own = entryOf<Rows>(byNamespace, namespace.includes('*') ? '*' : namespace, () => ({
          byName: new Map(),
          others: [],
        }));
        (name.includes('*') ? own.others : entryOf(own.byName, name, () => [])).push(exception);
      }
    }
  }

  /**
   * The rows that name a finding, whatever they cover and whether or not they have expired. A row that narrows by
   * container must fit all of `containers`. `workload` may cost a look-up, so it is called only for a row that needs it.
   */
  matching(rule: string, namespace: string, containers: () => Container[], workload: () => Workload): Exception[] {
    const byNamespace = this.byRule.get(rule);
    if (!byNamespace) return [];
    const fitsContainers = ({ container }: Exception): boolean =>
      !container || (containers().length > 0 && containers().every(container));
    return [byNamespace.get(namespace), byNamespace.get('*')]
      .flatMap((rows) =>
        rows ? [...((rows.byName.size > 0 && rows.byName.get(workload().name)) || []), ...rows.others] : [],
      )
      .filter(
        (exception) =>
          exception.namespace(namespace) &&
          fitsContainers(exception) &&
          (!(exception.row.kind ?? exception.row.name) || exception.workload(workload())),
      );
  }
}
