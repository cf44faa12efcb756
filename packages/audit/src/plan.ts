import { suggest, type Policy, type RuleSet } from '@gatehouse/policy';
import { groupBy } from '@gatehouse/kube';
import { severityOf, type Severity } from '@gatehouse/rules';
import { ChoiceError } from './choice-error.ts';
import { compareExceptionForms, costOf, sum, type BrokenRule, type Cost, type ExceptionForm } from './plan-cost.ts';
import { isLegitimate, verdictOf, type Mark, type Review } from './review.ts';
import { isOpen, isUnreadable, keyOf, type Entry, type Survey } from './survey.ts';
import { countObjects, tasksOf, type Task } from './tasks.ts';

export interface Step {
  step: number;
  rule: string;
  severity: Severity;
  alone: Cost;
  soFar: Cost;
  /** The objects that break its rule. */
  workloads: { object: string; team: string; mark: Mark }[];
}

/** A justified finding or a mismatch on an object that is not counted as a legitimate rejection. It still needs an exception. */
export interface HiddenNeed {
  object: string;
  team: string;
  rule: string;
  step: number;
  mark: Mark;
  /** The object's rules with a defect or an unreviewed finding. */
  hiddenBy: string[];
}

export interface Plan {
  objects: number;
  teams: number;
  deploysPerWeek: number;
  /** Objects with neither revision history nor a figure in the review file. */
  unknownDeployRates: number;
  findings: Record<Mark, number>;
  /** The findings that exceptions cover until a date. */
  known: { findings: number; objects: number; firstDate: string | undefined };
  /** Rules that are not enforced yet, and reject nothing today. They are step 0. */
  cleanRules: string[];
  /** Rules that judge requests, which no survey shows. Only the last step enforces one that has no step of its own. */
  requestRules: string[];
  steps: Step[];
  /** The last step with no legitimate rejection. */
  freeUntil: number;
  hiddenNeeds: HiddenNeed[];
  exceptions: ExceptionForm[];
  /** With every defect fixed and no exception. */
  afterFixes: Cost;
  pipeline: { objects: number; defects: number };
  /** For each rule, the workloads that its default changes at their next Pod. */
  defaults: Record<string, string[]>;
  /** Rules that could not be checked everywhere, and why. No written policy enforces them. */
  heldRules: Record<string, string>;
  tasks: Task[];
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

/** The chosen rules, then the most defects closed for each legitimate rejection. Ties keep the catalogue's order. */
function orderSteps(
  chosen: readonly string[],
  active: RuleSet['byId'],
  byRule: ReadonlyMap<string, BrokenRule[]>,
): Step[] {
  const gain = ({ defects, legitimate }: Cost): number => defects / (1 + legitimate);
  let enforced: BrokenRule[] = [];
  const withCost = (rule: string): Pick<Step, 'rule' | 'alone'> => ({ rule, alone: costOf(byRule.get(rule) ?? []) });
  const others = [...active.keys()]
    .filter((rule) => byRule.has(rule) && !chosen.includes(rule))
    .map(withCost)
    .sort((a, b) => gain(b.alone) - gain(a.alone));
  return [...chosen.map(withCost), ...others].map(({ rule, alone }, index) => ({
    step: index + 1,
    rule,
    severity: severityOf(active.get(rule)!.rule),
    alone,
    soFar: costOf((enforced = enforced.concat(byRule.get(rule) ?? []))),
    workloads: (byRule.get(rule) ?? []).map(({ entry, mark }) => ({ object: keyOf(entry), team: entry.team, mark })),
  }));
}

function findHiddenNeeds(broken: readonly BrokenRule[], stepOf: ReadonlyMap<string, number>): HiddenNeed[] {
  return [...groupBy(broken, ({ entry }) => entry)]
    .flatMap(([entry, own]) => {
      const hiddenBy = own.filter(({ mark }) => !isLegitimate(mark)).map(({ rule }) => rule);
      return own
        .filter(({ mark }) => hiddenBy.length > 0 && isLegitimate(mark))
        .map(({ rule, mark }) => ({
          object: keyOf(entry),
          team: entry.team,
          rule,
          step: stepOf.get(rule)!,
          mark,
          hiddenBy,
        }));
    })
    .sort((a, b) => a.step - b.step);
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

function findRequestRules(active: RuleSet['byId'], { findings }: Survey): string[] {
  const asked = new Set(findings.filter(({ onRequest }) => onRequest).map(({ rule }) => rule));
  // A rule for updates finds nothing in a stored object, and only its example shows that it needs a request.
  return [...active]
    .filter(([id, { rule }]) => rule.operations?.length || rule.example?.given?.request || asked.has(id))
    .map(([id]) => id);
}

function countKnown(tasks: readonly Task[]): Plan['known'] {
  const dated = tasks.filter(({ due }) => due === 'date');
  return { findings: dated.length, objects: countObjects(dated), firstDate: dated[0]?.date };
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
  const broken = entries.flatMap((entry) =>
    [
      ...groupBy(
        entry.findings.filter((finding) => isOpen(finding) && active.has(finding.rule)),
        ({ rule }) => rule,
      ),
    ].map(([rule, findings]): BrokenRule => ({
      entry,
      rule,
      mark: verdictOf(review, entry, rule).mark,
      deploysPerWeek: rateOf(entry) ?? 0,
      inPipeline: inPipeline(entry) && !findings.every(({ liveOnly }) => liveOnly),
    })),
  );
  const byRule = groupBy(broken, ({ rule }) => rule);
  const steps = orderSteps(chosen, active, byRule);
  const stepOf = new Map(steps.map(({ rule, step }) => [rule, step]));
  const findings = { defect: 0, justified: 0, mismatch: 0, unreviewed: 0 };
  for (const { mark } of broken) findings[mark]++;
  const defaulted = groupBy(
    survey.findings.filter(({ outcome, mode }) => outcome === 'defaulted' && mode !== 'enforce'),
    ({ rule }) => rule,
  );
  const heldRules = findHeldRules(survey);
  const requestRules = findRequestRules(active, survey);
  const isClean = (rule: string): boolean =>
    active.get(rule)!.mode !== 'enforce' && !stepOf.has(rule) && !heldRules[rule] && !requestRules.includes(rule);
  const tasks = tasksOf(policy, entries, review, stepOf);
  return {
    objects: entries.length,
    teams: new Set(entries.map(({ team }) => team)).size,
    deploysPerWeek: sum(entries.map((entry) => rateOf(entry) ?? 0)),
    unknownDeployRates: entries.filter((entry) => rateOf(entry) === undefined).length,
    findings,
    known: countKnown(tasks),
    cleanRules: [...active.keys()].filter(isClean),
    requestRules,
    steps,
    freeUntil: (steps.find(({ soFar }) => soFar.legitimate > 0)?.step ?? steps.length + 1) - 1,
    hiddenNeeds: findHiddenNeeds(broken, stepOf),
    exceptions: compareExceptionForms(policy, entries, broken),
    afterFixes: costOf(broken.filter(({ mark }) => isLegitimate(mark))),
    pipeline: {
      objects: entries.filter(inPipeline).length,
      defects: broken.filter((one) => one.inPipeline && !isLegitimate(one.mark)).length,
    },
    defaults: Object.fromEntries([...defaulted].map(([rule, own]) => [rule, [...new Set(own.map(keyOf))]])),
    heldRules,
    tasks,
  };
}
