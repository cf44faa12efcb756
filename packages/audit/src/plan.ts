import { suggest, type Policy } from '@gatehouse/policy';
import { groupBy } from '@gatehouse/kube';
import { checksPods, coversKind } from '@gatehouse/rules';
import { ChoiceError } from './choice-error.ts';
import { isLegitimate, verdictOf, type Mark, type Review } from './review.ts';
import { isOpen, isUnreadable, keyOf, type Entry, type Survey } from './survey.ts';

/** An object and a rule that it breaks, in however many places. */
interface Cell {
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

export interface Step {
  step: number;
  rule: string;
  alone: Cost;
  soFar: Cost;
}

export interface ExceptionForm extends Cost {
  form: 'none' | 'per object' | 'per namespace';
  rows: number;
  /** Pairs of object and rule that are no longer enforced. */
  cells: number;
  hiddenDefects: string[];
}

export interface Plan {
  objects: number;
  teams: number;
  deploysPerWeek: number;
  /** Objects with neither revision history nor a figure in the review file. */
  unknownDeployRates: number;
  findings: Record<Mark, number>;
  /** Rules that reject nothing today. They are step 0. */
  cleanRules: string[];
  steps: Step[];
  /** The last step with no legitimate rejection. */
  freeUntil: number;
  exceptions: ExceptionForm[];
  /** With every defect fixed and no exception. */
  afterFixes: Cost;
  pipeline: { objects: number; defects: number };
  /** For each rule, the workloads that its default changes at their next Pod. */
  defaults: Record<string, string[]>;
  /** Rules that could not be checked everywhere, and why. No written policy enforces them. */
  heldRules: Record<string, string>;
}

export interface PlanChoices {
  /** These become the first steps, in this order. Each is a step even if it rejects nothing. */
  rules?: readonly string[];
}

function requireActive(policy: Policy, rule: string): void {
  const active = policy.ruleSets[0]!.byId;
  if (active.has(rule)) return;
  if (policy.rules.some(({ id }) => id === rule))
    throw new ChoiceError(
      'inactive-rule',
      `the rule ${rule} is off in this policy; set it to warn under rules, and plan again`,
    );
  throw new ChoiceError(
    'unknown-rule',
    `there is no rule ${rule}${suggest(
      rule,
      policy.rules.map(({ id }) => id),
    )}`,
  );
}

function sum(values: number[]): number {
  return Math.round(values.reduce((total, value) => total + value, 0) * 100) / 100;
}

function costOf(cells: readonly Cell[]): Cost {
  const rejected = [...groupBy(cells, ({ entry }) => entry).values()];
  const legitimate = rejected.filter((own) => own.every(({ mark }) => isLegitimate(mark)));
  const teams = (objects: Cell[][]): number => new Set(objects.map(([cell]) => cell!.entry.team)).size;
  const deploys = (objects: Cell[][]): number => sum(objects.map(([cell]) => cell!.deploysPerWeek));
  return {
    defects: cells.filter(({ mark }) => !isLegitimate(mark)).length,
    unreviewed: cells.filter(({ mark }) => mark === 'unreviewed').length,
    rejected: rejected.length,
    teams: teams(rejected),
    deploysPerWeek: deploys(rejected),
    legitimate: legitimate.length,
    legitimateTeams: teams(legitimate),
    legitimateDeploysPerWeek: deploys(legitimate),
  };
}

/** The chosen rules, then the most defects closed for each legitimate rejection. Ties keep the catalogue's order. */
function orderSteps(chosen: readonly string[], rules: readonly string[], byRule: ReadonlyMap<string, Cell[]>): Step[] {
  const gain = ({ defects, legitimate }: Cost): number => defects / (1 + legitimate);
  let enforced: Cell[] = [];
  const withCost = (rule: string): Pick<Step, 'rule' | 'alone'> => ({ rule, alone: costOf(byRule.get(rule) ?? []) });
  const others = rules
    .filter((rule) => byRule.has(rule) && !chosen.includes(rule))
    .map(withCost)
    .sort((a, b) => gain(b.alone) - gain(a.alone));
  return [...chosen.map(withCost), ...others].map(({ rule, alone }, index) => ({
    step: index + 1,
    rule,
    alone,
    soFar: costOf((enforced = enforced.concat(byRule.get(rule) ?? []))),
  }));
}

function compareExceptionForms(policy: Policy, entries: readonly Entry[], cells: readonly Cell[]): ExceptionForm[] {
  const legitimate = cells.filter(({ mark }) => isLegitimate(mark));
  const defects = cells.filter(({ mark }) => !isLegitimate(mark));
  const rowOf = ({ entry, rule }: Cell): string => `${entry.namespace} ${rule}`;
  const rows = groupBy(legitimate, rowOf);
  const byNamespace = groupBy(entries, ({ namespace }) => namespace);
  const widths = [...rows.values()].map(([cell]) => {
    const { rule, kinds } = policy.ruleSets[0]!.byId.get(cell!.rule)!;
    const onPods = checksPods(rule);
    return byNamespace
      .get(cell!.entry.namespace)!
      .filter((entry) => (onPods && entry.makesPods) || coversKind(kinds, entry.groupKind)).length;
  });
  const hiddenDefects = defects
    .filter((cell) => rows.has(rowOf(cell)))
    .map(({ entry, rule }) => `${keyOf(entry)}: ${rule}`);
  return [
    { form: 'none', rows: 0, cells: 0, hiddenDefects: [], ...costOf(cells) },
    { form: 'per object', rows: legitimate.length, cells: legitimate.length, hiddenDefects: [], ...costOf(defects) },
    {
      form: 'per namespace',
      rows: rows.size,
      cells: sum(widths),
      hiddenDefects,
      ...costOf(defects.filter((cell) => !rows.has(rowOf(cell)))),
    },
  ];
}

function findHeldRules(survey: Survey): Record<string, string> {
  const held: Record<string, string> = {};
  for (const finding of survey.findings) {
    // Who asked for a stored object is not known, and no later request is held to it.
    if (finding.outcome === 'excepted' || finding.onRequest) continue;
    if (isUnreadable(finding) || finding.outcome === 'unchecked')
      held[finding.rule] ??= `${keyOf(finding)}: ${finding.message}`;
    else if (finding.offline) held[finding.rule] ??= 'no registry was asked whether the tags exist';
  }
  return held;
}

/** What enforcing each of the policy's top-level rules would cost, and the order to do it in. */
export function planRollout(policy: Policy, survey: Survey, review: Review, { rules = [] }: PlanChoices = {}): Plan {
  const chosen = [...new Set(rules)];
  for (const rule of chosen) requireActive(policy, rule);
  const { entries } = survey;
  const active = policy.ruleSets[0]!.byId;
  const rateOf = (entry: Entry): number | undefined =>
    review.objects[keyOf(entry)]?.deploysPerWeek ?? entry.deploysPerWeek;
  const inPipeline = (entry: Entry): boolean => review.objects[keyOf(entry)]?.pipeline ?? entry.fromPipeline;
  const cells = entries.flatMap((entry) =>
    [
      ...groupBy(
        entry.findings.filter((finding) => isOpen(finding) && active.has(finding.rule)),
        ({ rule }) => rule,
      ),
    ].map(([rule, findings]): Cell => ({
      entry,
      rule,
      mark: verdictOf(review, entry, rule).mark,
      deploysPerWeek: rateOf(entry) ?? 0,
      inPipeline: inPipeline(entry) && !findings.every(({ liveOnly }) => liveOnly),
    })),
  );
  const byRule = groupBy(cells, ({ rule }) => rule);
  const steps = orderSteps(chosen, [...active.keys()], byRule);
  const findings = { defect: 0, justified: 0, mismatch: 0, unreviewed: 0 };
  for (const { mark } of cells) findings[mark]++;
  const defaulted = groupBy(
    survey.findings.filter(({ outcome, mode }) => outcome === 'defaulted' && mode !== 'enforce'),
    ({ rule }) => rule,
  );
  const heldRules = findHeldRules(survey);
  return {
    objects: entries.length,
    teams: new Set(entries.map(({ team }) => team)).size,
    deploysPerWeek: sum(entries.map((entry) => rateOf(entry) ?? 0)),
    unknownDeployRates: entries.filter((entry) => rateOf(entry) === undefined).length,
    findings,
    cleanRules: [...active.keys()].filter((rule) => !byRule.has(rule) && !heldRules[rule] && !chosen.includes(rule)),
    steps,
    freeUntil: (steps.find(({ soFar }) => soFar.legitimate > 0)?.step ?? steps.length + 1) - 1,
    exceptions: compareExceptionForms(policy, entries, cells),
    afterFixes: costOf(cells.filter(({ mark }) => isLegitimate(mark))),
    pipeline: {
      objects: entries.filter(inPipeline).length,
      defects: cells.filter((cell) => cell.inPipeline && !isLegitimate(cell.mark)).length,
    },
    defaults: Object.fromEntries([...defaulted].map(([rule, own]) => [rule, [...new Set(own.map(keyOf))]])),
    heldRules,
  };
}
