// The exceptions that a plan writes: their form, and how two become one.
import { hash } from 'node:crypto';
import { compareEntry, ruleOfEntry, type ExceptionRow } from '@gatehouse/policy';

export type Row = Partial<ExceptionRow>;

const DAY = 86_400_000;
const MAX_SPREAD_DAYS = 28;
export const HELD_REASON = 'Was running when the rule was enforced';

const WHOM = ['namespace', 'kind', 'name', 'injected', 'owner'] as const;
const TERMS = ['covers', 'expires', 'reason'] as const;
const KNOWN_KEYS = [...WHOM, ...TERMS, 'findings', 'images'] as const;
const RUNNING_KEYS = ['rules', ...WHOM, 'container', 'image', 'command', ...TERMS] as const;

/** The row with its keys in the plan's order, and none that is undefined or that the plan does not write. */
export function tidy(row: Row): Row {
  const keys = row.covers === 'running' ? RUNNING_KEYS : KNOWN_KEYS;
  return Object.fromEntries(keys.filter((key) => row[key] !== undefined).map((key) => [key, row[key]]));
}

/**
 * Whether a row has the very form that a plan gives it. Any other is somebody's own, and is left as it is. No key marks
 * the plan's rows, because thousands of them must fit in a ConfigMap.
 */
export function isWrittenByPlan(row: Row, { isFlow, hasComment }: { isFlow: boolean; hasComment: boolean }): boolean {
  const [keys, tidied] = [Object.keys(row), Object.keys(tidy(row))];
  const { namespace = '', kind = '' } = row;
  if (hasComment || typeof namespace !== 'string' || (namespace !== '*' && `${namespace}${kind}`.includes('*')))
    return false;
  if (row.covers === 'running') return row.reason === HELD_REASON && keys.length === tidied.length;
  const saysWhom = row.injected ? !namespace && !kind && !row.name : Boolean(namespace && kind && row.owner);
  return row.covers === 'known' && isFlow && saysWhom && keys.join() === tidied.join() && !row.expires !== !row.reason;
}

/** Equal for the rows of one workload, one series or one sidecar. */
export function targetKey({ namespace, kind, name, injected, container, image, command, images }: Row): string {
  const repositories = name ? [] : Object.entries(images ?? { [container ?? '']: image });
  return JSON.stringify([namespace, kind, name, injected, command, repositories.sort(([a], [b]) => (a < b ? -1 : 1))]);
}

/** Equal for the rows that a plan merges: those of one target and mark. */
export function slotOf(row: Row): string {
  return `${targetKey(row)} ${row.covers} ${row.expires !== undefined}`;
}

export function rulesOf({ rules, findings }: Row): string[] {
  return rules ?? [...new Set(Object.values(findings!).flat().map(ruleOfEntry))];
}

export function hasEnded({ expires }: Row, now: number): boolean {
  return expires !== undefined && now >= Date.parse(expires) + DAY;
}

/** At least `days` from now. Each target has its own day in the weeks after that, so that no one day ends them all. */
export function expiryFor(target: Row, now: number, days: number): string {
  const spread = Math.min(MAX_SPREAD_DAYS, Math.ceil(days / 3)) || 1;
  const extra = hash('sha256', targetKey(target), 'buffer').readUInt32BE() % spread;
  return new Date(now + (days + extra) * DAY).toISOString().slice(0, 10);
}

/** Of the entries for one thing, only the one with the largest amount is needed. */
export function withoutLesserAmounts(entries: readonly string[]): string[] {
  const distinct = [...new Set(entries)];
  return distinct.filter((entry, place) => {
    const [, rule, amount] = /^(.*) up to (\S+)$/.exec(entry) ?? [];
    if (rule === undefined) return true;
    const covers = (other: string): boolean => compareEntry(other, { rule, about: '', amount }) === 'same';
    // Two spellings of one amount cover each other, and the first of them stays.
    const isEqual = (other: string): boolean =>
      other.startsWith(`${rule} up to `) &&
      compareEntry(entry, { rule, about: '', amount: other.split(' ').at(-1) }) === 'same';
    return !distinct.some((other, at) => at !== place && covers(other) && (at < place || !isEqual(other)));
  });
}

function unite<Value extends string | string[]>(
  records: (Record<string, Value> | undefined)[],
  finish: (values: string[]) => Value,
): Record<string, Value> | undefined {
  const united = new Map<string, string[]>();
  for (const [key, values] of records.flatMap((record) => Object.entries(record ?? {})))
    united.set(key, (united.get(key) ?? []).concat(values));
  return united.size > 0 ? Object.fromEntries([...united].map(([key, all]) => [key, finish(all)])) : undefined;
}

export function oneOrList(names: readonly string[]): string | string[] {
  const distinct = [...new Set(names)];
  return distinct.length === 1 ? distinct[0]! : distinct;
}

export function joinReasons(reasons: readonly (string | undefined)[]): string | undefined {
  const parts = new Set(reasons.flatMap((reason) => reason?.split('; ') ?? []));
  return parts.size > 0 ? [...parts].join('; ') : undefined;
}

/** One row that covers what these rows of one target do, on the date of the first. */
export function mergeRows(rows: readonly Row[]): Row {
  if (rows.length === 1) return rows[0]!;
  return tidy({
    ...rows[0],
    rules: [...new Set(rows.flatMap(({ rules }) => rules ?? []))],
    reason: joinReasons(rows.map(({ reason }) => reason)),
    findings: unite(
      rows.map(({ findings }) => findings),
      withoutLesserAmounts,
    ),
    images: unite(
      rows.map(({ images }) => images),
      oneOrList,
    ),
  });
}
