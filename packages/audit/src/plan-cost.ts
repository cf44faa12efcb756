import { groupBy } from '@gatehouse/kube';
import type { Policy } from '@gatehouse/policy';
import { checksPods, coversKind } from '@gatehouse/rules';
import { isLegitimate, type Mark } from './review.ts';
import { keyOf, type Entry } from './survey.ts';

/** An object and a rule that it breaks, in however many places. */
export interface BrokenRule {
  entry: Entry;
  rule: string;
  mark: Mark;
  deploysPerWeek: number;
  inPipeline: boolean;
}

/** What enforcing some rules does. An unreviewed finding counts as a defect. */
export interface Cost {
  defects: number;
  unreviewed: number;
  rejected: number;
  teams: number;
  deploysPerWeek: number;
  /** The rejected objects that have no defect under these rules. */
  legitimate: number;
  legitimateTeams: number;
  legitimateDeploysPerWeek: number;
}

export interface ExceptionForm extends Cost {
  form: 'none' | 'per object' | 'per namespace';
  rows: number;
  /** Pairs of object and rule that are no longer enforced. */
  cells: number;
  hiddenDefects: string[];
}

export function sum(values: number[]): number {
  return Math.round(values.reduce((total, value) => total + value, 0) * 100) / 100;
}

export function costOf(broken: readonly BrokenRule[]): Cost {
  const rejected = [...groupBy(broken, ({ entry }) => entry).values()];
  const legitimate = rejected.filter((own) => own.every(({ mark }) => isLegitimate(mark)));
  const teams = (objects: BrokenRule[][]): number => new Set(objects.map(([first]) => first!.entry.team)).size;
  const deploys = (objects: BrokenRule[][]): number => sum(objects.map(([first]) => first!.deploysPerWeek));
  return {
    defects: broken.filter(({ mark }) => !isLegitimate(mark)).length,
    unreviewed: broken.filter(({ mark }) => mark === 'unreviewed').length,
    rejected: rejected.length,
    teams: teams(rejected),
    deploysPerWeek: deploys(rejected),
    legitimate: legitimate.length,
    legitimateTeams: teams(legitimate),
    legitimateDeploysPerWeek: deploys(legitimate),
  };
}

export function compareExceptionForms(
  policy: Policy,
  entries: readonly Entry[],
  broken: readonly BrokenRule[],
): ExceptionForm[] {
  const legitimate = broken.filter(({ mark }) => isLegitimate(mark));
  const defects = broken.filter(({ mark }) => !isLegitimate(mark));
  const rowOf = ({ entry, rule }: BrokenRule): string => `${entry.namespace} ${rule}`;
  const rows = groupBy(legitimate, rowOf);
  const byNamespace = groupBy(entries, ({ namespace }) => namespace);
  const widths = [...rows.values()].map(([first]) => {
    const { rule, kinds } = policy.ruleSets[0]!.byId.get(first!.rule)!;
    const onPods = checksPods(rule);
    return byNamespace
      .get(first!.entry.namespace)!
      .filter((entry) => (onPods && entry.makesPods) || coversKind(kinds, entry.groupKind)).length;
  });
  const hiddenDefects = defects
    .filter((one) => rows.has(rowOf(one)))
    .map(({ entry, rule }) => `${keyOf(entry)}: ${rule}`);
  return [
    { form: 'none', rows: 0, cells: 0, hiddenDefects: [], ...costOf(broken) },
    { form: 'per object', rows: legitimate.length, cells: legitimate.length, hiddenDefects: [], ...costOf(defects) },
    {
      form: 'per namespace',
      rows: rows.size,
      cells: sum(widths),
      hiddenDefects,
      ...costOf(defects.filter((one) => !rows.has(rowOf(one)))),
    },
  ];
}
