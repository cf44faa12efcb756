// What each team has to fix, and by when.
import { compareSeverities, rowToAskFor, severityIn, type Outcome, type Policy } from '@gatehouse/policy';
import type { Severity } from '@gatehouse/rules';
import { isLegitimate, verdictOf, type Mark, type Review } from './review.ts';
import { asListedIn } from './series.ts';
import { allFindingsOf, isOpen, isUnreadable, keyOf, type Entry, type SurveyFinding } from './survey.ts';

/** The most urgent first. The last three ask nothing of a team. */
const DUES = ['now', 'date', 'enforcement', 'exception', 'warning', 'unchecked', 'requester', 'never'] as const;

/** A finding, with what its team needs to plan the work. */
export interface Task {
  team: string;
  object: string;
  container: string | null;
  injected: boolean;
  rule: string;
  severity: Severity;
  outcome: Outcome;
  mark: Mark;
  /**
   * `exception` means that the review calls it justified or a mismatch, so it needs a row and no fix.
   * `warning` means that its rule is enforced, but only warns of this.
   */
  due: (typeof DUES)[number];
  /** For `date`: the last day that its exception covers. */
  date?: string;
  /** For `enforcement`: the step that enforces its rule, if one does. */
  step?: number;
  message: string;
  fix: string;
  note?: string;
}

export interface RowToAskFor {
  team: string;
  object: string;
  /** One line of YAML for the policy's `exceptions`. */
  row: string;
}

export function isToDo({ due }: Task): boolean {
  return DUES.indexOf(due) < DUES.indexOf('unchecked');
}

export function countObjects(tasks: readonly Task[] = []): number {
  return new Set(tasks.map(({ object }) => object)).size;
}

function termsOf(
  finding: SurveyFinding,
  mark: Mark,
  policy: Policy,
  step?: number,
): Pick<Task, 'due' | 'date' | 'step' | 'note'> {
  const { outcome, mode, exception, failure, note } = finding;
  if (outcome === 'unchecked') return { due: 'unchecked', note };
  if (outcome === 'excepted') {
    const { expires, covers, users, groups } = policy.exceptions.all[exception!]!.row;
    if (users ?? groups) return { due: 'requester' };
    if (!expires) return { due: 'never' };
    return { due: 'date', date: expires, note: covers === 'running' ? 'its next release must already comply' : note };
  }
  if (isLegitimate(mark)) return { due: 'exception', note };
  if (mode !== 'enforce') return { due: 'enforcement', step, note };
  // With an expired exception or a failed look-up, replacement Pods get a warning but the next deploy may be refused.
  return { due: outcome === 'deny' || exception !== undefined || failure ? 'now' : 'warning', note };
}

function compareText(a = '', b = ''): number {
  return Number(a > b) - Number(a < b);
}

function byUrgency(a: Task, b: Task): number {
  return (
    DUES.indexOf(a.due) - DUES.indexOf(b.due) ||
    compareText(a.date, b.date) ||
    (a.step ?? Number.MAX_SAFE_INTEGER) - (b.step ?? Number.MAX_SAFE_INTEGER) ||
    compareSeverities(a.severity, b.severity) ||
    compareText(a.object, b.object)
  );
}

/** Every finding but those that a default fixes, the most urgent first. */
export function tasksOf(
  policy: Policy,
  entries: readonly Entry[],
  review: Review,
  stepOf: ReadonlyMap<string, number> = new Map(),
): Task[] {
  const taskOf = (entry: Entry, finding: SurveyFinding): Task => {
    const { rule, outcome, message, fix } = finding;
    const { mark } = verdictOf(review, entry, rule);
    return {
      team: entry.team,
      object: keyOf(entry),
      container: finding.container ?? null,
      injected: finding.sidecar !== undefined || finding.injected === true,
      rule,
      severity: severityIn(policy, rule),
      outcome,
      mark,
      ...termsOf(finding, mark, policy, stepOf.get(rule)),
      message,
      fix,
    };
  };
  return entries
    .flatMap((entry) =>
      entry.findings.filter(({ outcome }) => outcome !== 'defaulted').map((finding) => taskOf(entry, finding)),
    )
    .sort(byUrgency);
}

/** For each object, the exception that would let its open findings pass. A failed look-up is not one to except. */
export function rowsToAskFor(entries: readonly Entry[]): RowToAskFor[] {
  return entries
    .filter(({ isDebugger }) => !isDebugger)
    .flatMap((entry) => {
      // Only a rule's finding says whether it reaches the node. No row can cover one of the gate's own.
      const open = allFindingsOf(entry).filter(
        (finding) => isOpen(finding) && !isUnreadable(finding) && finding.reachesNode !== undefined,
      );
      if (open.length === 0) return [];
      const { series } = open[0]!;
      const listed = open.map((finding) => ({ ...asListedIn(finding.series ?? {}, finding), hides: undefined }));
      // The next object of a series has another name, so its row must have none. Its kind is the one that admission sees.
      const workload = {
        kind: series?.kind ?? entry.kind,
        name: entry.inSeries && !entry.namePrefix ? '' : entry.name,
      };
      return [{ team: entry.team, object: keyOf(entry), row: rowToAskFor(listed, workload) }];
    })
    .sort((a, b) => compareText(a.object, b.object));
}
