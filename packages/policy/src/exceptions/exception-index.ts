import { parseImage, selects, withBothNames, withNameLabel, type PodView } from '@gatehouse/kube';
import type { Facts } from '../facts.ts';
import { Exception } from './exception.ts';
import { literalName } from './literal-name.ts';
import type { ExceptionRow } from './schema.ts';

/** Stands in a rule's place for every row that covers known findings. No rule's id has a space. */
export const ANY_KNOWN = 'any known';
/** Stands in a rule's place for the rows that hold that rule's default back. */
export const holdingBack = (rule: string): string => `default ${rule}`;

/** The rows of one rule in one namespace. One for a workload is kept by its name, and one for a series by its images. */
interface Rows {
  byName: Map<string, Exception[]>;
  series: Exception[];
  byRepository: Map<string, Exception[]>;
  others: Exception[];
}

/** So few rows are all tried, which lets a refusal say that one is for another image. */
const FEW_SERIES = 8;

/** The repositories that a row for a series is tied to, unless one of them is a pattern. */
function repositoriesOf({ row }: Exception): Set<string> | undefined {
  const written = row.name ? [] : Object.values(row.images ?? {}).flat();
  const arePlain = written.every((image) => parseImage(image)?.name === image);
  return written.length > 0 && arePlain ? new Set(written) : undefined;
}

function seriesFor({ series, byRepository }: Rows, pod: PodView | undefined, facts: Facts): Iterable<Exception> {
  if (series.length <= FEW_SERIES) return series;
  const images = (pod?.containers ?? [])
    .flatMap(({ container }) => [container.image ?? '', facts.imageReplacedByOwner(container.name) ?? []])
    .flat();
  // An empty image, which an operator will fill in, fits any row.
  if (images.some((image) => image.trim() === '')) return series;
  const references = images.flatMap((image) => parseImage(image) ?? []);
  const names = references.flatMap((one) => [one, ...(withBothNames(one, facts.rules.mirrors).aliases ?? [])]);
  return new Set(names.flatMap(({ name }) => byRepository.get(name) ?? []));
}

function entryIn<Value>(map: Map<string, Value>, key: string, create: () => Value): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key)!;
}

/** A row with a selector counts as in scope where the labels are not known, so that a finding can say so. */
function isInScope({ row, matchers }: Exception, facts: Facts): boolean {
  const { name, labels } = facts.namespace;
  return (
    matchers.namespace(name) &&
    (!row.namespaceSelector ||
      (name !== '' && (!labels || selects(row.namespaceSelector, withNameLabel(name, labels))))) &&
    (!matchers.requester || (facts.request !== undefined && matchers.requester(facts.request))) &&
    (!matchers.workload || facts.workloads().some(matchers.workload))
  );
}

/** The exceptions by rule, namespace and name, so that their number does not slow a review. */
export class ExceptionIndex {
  readonly all: readonly Exception[];
  private readonly byRule = new Map<string, Map<string, Rows>>();

  constructor(rows: readonly ExceptionRow[], allRules: readonly string[]) {
    this.all = rows.map((row, index) => new Exception(row, index));
    for (const exception of this.all) {
      const { covers } = exception.row;
      const rules = exception.rules.includes('*') ? allRules : exception.rules;
      const more = { known: [ANY_KNOWN], all: rules.map(holdingBack), running: [] }[covers];
      for (const rule of new Set([...rules, ...more])) this.add(rule, exception);
    }
  }

  /**
   * The rows for this rule whose namespace, requester and workload are the object's, whatever they cover. Finding the
   * workload may cost a look-up, so that is done only where a row needs it.
   */
  inScope(rule: string, facts: Facts, pod?: PodView): Exception[] {
    const byNamespace = this.byRule.get(rule);
    const found: Exception[] = [];
    for (const rows of byNamespace ? [byNamespace.get(facts.namespace.name), byNamespace.get('*')] : []) {
      if (!rows) continue;
      const named =
        rows.byName.size > 0 ? facts.workloads().map(({ name }) => rows.byName.get(literalName(name)) ?? []) : [];
      for (const list of [...named, rows.others, seriesFor(rows, pod, facts)])
        for (const exception of list) if (isInScope(exception, facts)) found.push(exception);
    }
    return found;
  }

  private add(rule: string, exception: Exception): void {
    const { name = '*' } = exception.row;
    const byNamespace = entryIn(this.byRule, rule, () => new Map<string, Rows>());
    const { namespaces } = exception;
    const repositories = repositoriesOf(exception);
    for (const namespace of namespaces.some((pattern) => pattern.includes('*')) ? ['*'] : new Set(namespaces)) {
      const rows = entryIn<Rows>(byNamespace, namespace, () => ({
        byName: new Map(),
        series: [],
        byRepository: new Map(),
        others: [],
      }));
      if (repositories) rows.series.push(exception);
      else (name.includes('*') ? rows.others : entryIn(rows.byName, name, () => [])).push(exception);
      for (const repository of repositories ?? []) entryIn(rows.byRepository, repository, () => []).push(exception);
    }
  }
}
