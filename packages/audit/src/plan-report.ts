import { plural, type Block, type Page } from '@gatehouse/reports';
import { FOLD, heading, section, severityCell, text } from './blocks.ts';
import { curve, hazards, heatMap } from './figures.ts';
import type { Plan } from './plan.ts';
import { keyOf, type Entry, type Survey } from './survey.ts';
import { linkToTasks, rowsToAskForBlocks, taskTable, toDoList } from './task-blocks.ts';
import { isToDo, rowsToAskFor } from './tasks.ts';
import { entriesOf, type ReportOptions } from './teams.ts';

function describeKnown({ known: { findings, objects, firstDate } }: Plan): string[] {
  return findings > 0
    ? [`Left to fix: ${plural(findings, 'known finding')} on ${plural(objects, 'object')}, the first by ${firstDate}.`]
    : [];
}

function overview(plan: Plan): Block[] {
  const { defect, justified, mismatch, unreviewed } = plan.findings;
  const open = defect + justified + mismatch + unreviewed;
  if (open === 0)
    return [
      ...describeKnown(plan),
      `Of ${plural(plan.objects, 'object')}, none has a finding that still needs an exception.`,
    ].map(text);
  const all = plan.exceptions[0]!;
  const stops =
    plan.unknownDeployRates < plan.objects
      ? `, and stops ${all.deploysPerWeek} of ${plan.deploysPerWeek} deploys a week`
      : '';
  const lines = [
    ...describeKnown(plan),
    `${plural(open, plan.known.findings > 0 ? 'other finding' : 'finding')} on ${plural(plan.objects, 'object')}: ${defect} defect, ${justified} justified, ${mismatch} mismatch, ${unreviewed} unreviewed${unreviewed > 0 ? ' (counted as defects)' : ''}.`,
    `Enforcing everything at once rejects ${plural(all.rejected, 'object')}, ${all.legitimate} of them legitimate, in ${all.teams} of ${plural(plan.teams, 'team')}${stops}.`,
    `A pipeline gate sees ${plan.pipeline.objects} of the ${plural(plan.objects, 'object')} and ${plan.pipeline.defects} of the ${plural(all.defects, 'defect')}.`,
  ];
  if (plan.unknownDeployRates > 0)
    lines.push(`The deploy rate of ${plural(plan.unknownDeployRates, 'object')} is unknown, and counts as 0.`);
  return lines.map(text);
}

function describeFreeSteps({ freeUntil, hiddenNeeds, steps }: Plan): string {
  const objects = new Set(hiddenNeeds.filter(({ step }) => step <= freeUntil).map(({ object }) => object)).size;
  const unreviewed = steps[freeUntil - 1]?.soFar.unreviewed ?? 0;
  const doubt = unreviewed > 0 ? ` so far (${plural(unreviewed, 'finding')} still to review)` : '';
  const free = `Up to step ${freeUntil} there is no legitimate rejection${doubt}`;
  return objects === 0
    ? `${free}.`
    : `${free}, but those steps need an exception for ${plural(objects, 'object')}, where a defect or an unreviewed finding hides a justified one or a mismatch.`;
}

function order(plan: Plan): Block[] {
  if (plan.cleanRules.length + plan.steps.length === 0) return [];
  const blocks = [heading('Order of enforcement')];
  if (plan.cleanRules.length > 0) blocks.push(text(`Step 0 rejects nothing: ${plan.cleanRules.join(', ')}.`));
  if (plan.steps.length === 0) return blocks;
  return [
    ...blocks,
    text(`${describeFreeSteps(plan)} The figures are running totals.`),
    curve(plan),
    {
      type: 'table',
      columns: [
        'Step',
        'Rule',
        'Defects closed',
        'Rejected',
        'Legitimate',
        'Teams with a legitimate one',
        'Deploys stopped a week',
        'Severity',
      ],
      rows: plan.steps.map(({ step, rule, severity, soFar }) => [
        step,
        { value: rule, link: linkToTasks({ rule }) },
        soFar.defects,
        soFar.rejected,
        soFar.legitimate,
        soFar.legitimateTeams,
        soFar.deploysPerWeek,
        severityCell(severity),
      ]),
    },
  ];
}

function workloadsOfSteps({ steps }: Plan): Block[] {
  const lists = steps
    .filter(({ workloads }) => workloads.length > 0)
    .map(({ step, rule, severity, workloads }): Block => ({
      type: 'list',
      title: `Step ${step}, ${rule} (${severity}): ${plural(workloads.length, 'object')}`,
      items: workloads.map(({ object, team, mark }) => `${object} (${team}, ${mark})`),
      fold: FOLD.list,
    }));
  return lists.length > 0 ? [heading('Objects in each step'), ...lists] : [];
}

function hiddenNeeds({ hiddenNeeds: needs }: Plan): Block[] {
  if (needs.length === 0) return [];
  return [
    heading('Hidden needs'),
    text(
      'These findings need an exception at their step. Their objects also have a defect or an unreviewed finding, so once that rule is enforced they do not count as legitimate rejections.',
    ),
    {
      type: 'table',
      columns: ['Step', 'Rule', 'Object', 'Mark', 'Hidden by'],
      widths: [5, 20, 35, 10, 30],
      rows: needs.map(({ step, rule, object, mark, hiddenBy }) => [step, rule, object, mark, hiddenBy.join(', ')]),
      fold: FOLD.table,
    },
  ];
}

function details(plan: Plan): Block[] {
  if (plan.steps.length === 0) return [];
  const { afterFixes } = plan;
  const all = plan.exceptions[0]!;
  return [
    heading('Each rule alone'),
    {
      type: 'table',
      columns: [
        'Rule',
        'Defects',
        'Of them unreviewed',
        'Legitimate',
        'Teams',
        'Deploys stopped a week',
        'Changed by its default',
      ],
      rows: plan.steps.map(({ rule, alone }) => [
        rule,
        alone.defects,
        alone.unreviewed,
        alone.legitimate,
        alone.teams,
        alone.deploysPerWeek,
        plan.defaults[rule]?.length ?? 0,
      ]),
    },
    heading('Forms of exception'),
    {
      type: 'table',
      columns: [
        'Form',
        'Rows',
        'Object-rule pairs covered',
        'Open defects',
        'Rejected',
        'Legitimate',
        'Deploys stopped a week',
      ],
      rows: plan.exceptions.map((form) => [
        form.form,
        form.rows,
        form.cells,
        form.defects,
        form.rejected,
        form.legitimate,
        form.deploysPerWeek,
      ]),
    },
    text(
      `With no exceptions, the legitimate rejections are ${all.legitimateDeploysPerWeek} deploys a week, in ${plural(all.legitimateTeams, 'team')}.`,
    ),
    text(
      `With every defect fixed and no exceptions, ${plural(afterFixes.rejected, 'object')} and ${afterFixes.deploysPerWeek} deploys a week are still rejected, in ${plural(afterFixes.teams, 'team')}.`,
    ),
    ...section('Defects that exceptions per namespace would hide', plan.exceptions[2]!.hiddenDefects),
  ];
}

function defaults(plan: Plan): Block[] {
  const lists = Object.entries(plan.defaults).map(([rule, items]): Block => ({
    type: 'list',
    title: `The default of ${rule}: ${plural(items.length, 'object')}`,
    items,
    fold: FOLD.list,
  }));
  return lists.length > 0 ? [heading('Changed at their next Pod'), ...lists] : [];
}

function heldRules(plan: Plan): Block[] {
  return section(
    'Rules that could not be checked everywhere, and will not be enforced',
    Object.entries(plan.heldRules).map(([rule, cause]) => `${rule}: ${cause}`),
  );
}

/** The lists of a plan, with only these objects in them. Its order and its figures stay those of all teams. */
function narrow(plan: Plan, entries: readonly Entry[]): Plan {
  const keys = new Set(entries.map(keyOf));
  const isOwn = ({ object }: { object: string }): boolean => keys.has(object);
  const defaulted = Object.entries(plan.defaults).map(
    ([rule, objects]) => [rule, objects.filter((key) => keys.has(key))] as const,
  );
  return {
    ...plan,
    steps: plan.steps.map((step) => ({ ...step, workloads: step.workloads.filter(isOwn) })),
    hiddenNeeds: plan.hiddenNeeds.filter(isOwn),
    defaults: Object.fromEntries(defaulted.filter(([, objects]) => objects.length > 0)),
    tasks: plan.tasks.filter(isOwn),
  };
}

export function planJson(plan: Plan, survey: Survey, policyName: string, { team }: ReportOptions = {}): object {
  const entries = entriesOf(survey, team);
  const { tasks, ...figures } = narrow(plan, entries);
  return {
    policy: policyName,
    team,
    ...figures,
    todo: team === undefined ? undefined : tasks.filter(isToDo),
    rowsToAskFor: rowsToAskFor(entries),
    unreadableRegistries: survey.unreadableRegistries(),
    networkPlugins: survey.networkPlugins,
    operators: [...survey.operators.keys()],
    errors: survey.errors,
  };
}

export function planPage(plan: Plan, survey: Survey, policyName: string, { team }: ReportOptions = {}): Page {
  const entries = entriesOf(survey, team);
  const source = text(`Policy: ${policyName}.`);
  const doubts = [...heldRules(plan), ...hazards(survey)];
  const rows = rowsToAskFor(entries);
  if (team !== undefined) {
    const own = narrow(plan, entries);
    return {
      title: `Gatehouse rollout plan for team ${team}`,
      blocks: [source, ...toDoList(own.tasks, rows), ...rowsToAskForBlocks(rows, team), ...defaults(own), ...doubts],
    };
  }
  return {
    title: 'Gatehouse rollout plan',
    blocks: [
      source,
      ...overview(plan),
      ...order(plan),
      ...heatMap(plan.tasks, plan),
      ...doubts,
      ...workloadsOfSteps(plan),
      ...hiddenNeeds(plan),
      ...taskTable(plan.tasks, rows),
      ...details(plan),
      ...defaults(plan),
      ...rowsToAskForBlocks(rows, team),
    ],
  };
}
