import { plural, type Block, type Page } from '@gatehouse/reports';
import { curve, hazards, heatMap, section } from './figures.ts';
import type { Plan } from './plan.ts';
import type { Survey } from './survey.ts';
import { entriesOf, type ReportOptions } from './teams.ts';

const text = (line: string): Block => ({ type: 'text', text: line });

function overview(plan: Plan): Block[] {
  const { defect, justified, mismatch, unreviewed } = plan.findings;
  const all = plan.exceptions[0]!;
  const lines = [
    `${plural(defect + justified + mismatch + unreviewed, 'finding')} on ${plural(plan.objects, 'object')}: ${defect} defect, ${justified} justified, ${mismatch} mismatch, ${unreviewed} unreviewed${unreviewed > 0 ? ' (counted as defects)' : ''}.`,
    `Enforcing everything at once rejects ${plural(all.rejected, 'object')}, ${all.legitimate} of them legitimate, in ${all.teams} of ${plural(plan.teams, 'team')}, and stops ${all.deploysPerWeek} of ${plan.deploysPerWeek} deploys a week.`,
    `A pipeline gate sees ${plan.pipeline.objects} of the ${plural(plan.objects, 'object')} and ${plan.pipeline.defects} of the ${plural(all.defects, 'defect')}.`,
  ];
  if (plan.unknownDeployRates > 0)
    lines.push(`The deploy rate of ${plural(plan.unknownDeployRates, 'object')} is unknown, and counts as 0.`);
  return lines.map(text);
}

function order(plan: Plan): Block[] {
  const blocks: Block[] = [{ type: 'heading', text: 'Order of enforcement' }];
  if (plan.cleanRules.length > 0) blocks.push(text(`Step 0 rejects nothing: ${plan.cleanRules.join(', ')}.`));
  if (plan.steps.length === 0) return blocks;
  return [
    ...blocks,
    text(`Up to step ${plan.freeUntil} there is no legitimate rejection. The figures are running totals.`),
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
      ],
      rows: plan.steps.map(({ step, rule, soFar }) => [
        step,
        rule,
        soFar.defects,
        soFar.rejected,
        soFar.legitimate,
        soFar.legitimateTeams,
        soFar.deploysPerWeek,
      ]),
    },
  ];
}

function details(plan: Plan): Block[] {
  if (plan.steps.length === 0) return [];
  const { afterFixes } = plan;
  const all = plan.exceptions[0]!;
  return [
    { type: 'heading', text: 'Each rule alone' },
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
    { type: 'heading', text: 'Exceptions' },
    {
      type: 'table',
      columns: [
        'Form',
        'Rows',
        'Object-rule cells covered',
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

export function planJson(plan: Plan, survey: Survey, policyName: string, { team }: ReportOptions = {}): object {
  entriesOf(survey, team);
  return {
    policy: policyName,
    team,
    ...plan,
    unreadableRegistries: survey.unreadableRegistries(),
    networkPlugins: survey.networkPlugins,
    operators: [...survey.operators.keys()],
    errors: survey.errors,
  };
}

export function planPage(plan: Plan, survey: Survey, policyName: string, { team }: ReportOptions = {}): Page {
  return {
    title: 'Gatehouse rollout plan',
    blocks: [
      text(`Policy: ${policyName}.`),
      ...overview(plan),
      ...order(plan),
      ...heatMap(entriesOf(survey, team), plan),
      ...details(plan),
      ...section(
        'Rules that could not be checked everywhere, and will not be enforced',
        Object.entries(plan.heldRules).map(([rule, cause]) => `${rule}: ${cause}`),
      ),
      ...hazards(survey),
      ...Object.entries(plan.defaults).flatMap(([rule, workloads]) =>
        section(`Changed at their next Pod by the default of ${rule}`, workloads),
      ),
    ],
  };
}
