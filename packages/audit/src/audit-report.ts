import { groupBy } from '@gatehouse/kube';
import { severityIn, type Policy } from '@gatehouse/policy';
import { countOutcomes, plural, publicFinding, type Block, type Page } from '@gatehouse/reports';
import { heading, onlyIn, severityCell, text } from './blocks.ts';
import { curve, hazards, heatMap } from './figures.ts';
import { inventoryBlocks } from './inventory-blocks.ts';
import { inventoryOf, type ExceptionUse } from './inventory.ts';
import { planRollout } from './plan.ts';
import { NO_REVIEW } from './review.ts';
import type { Survey } from './survey.ts';
import { linkToTasks, rowsToAskForBlocks, tasksByTeam, taskTable, toDoList } from './task-blocks.ts';
import { countObjects, isToDo, rowsToAskFor, tasksOf, type Task } from './tasks.ts';
import { byTeam, entriesOf, type ReportOptions } from './teams.ts';

function exceptionsOf(policy: Policy, survey: Survey, team: string | undefined): ExceptionUse[] {
  return inventoryOf(policy, survey, Date.now()).filter(({ teams }) => team === undefined || teams.includes(team));
}

export function auditJson(policy: Policy, survey: Survey, policyName: string, { team }: ReportOptions = {}): object {
  const { errors, networkPlugins } = survey;
  const entries = entriesOf(survey, team);
  const findings = entries.flatMap((entry) => entry.findings);
  return {
    findings: findings.map((finding) => ({
      ...publicFinding(finding),
      severity: severityIn(policy, finding.rule),
      note: finding.note,
    })),
    errors: errors.map((message) => ({ message })),
    summary: { policy: policyName, team, objects: entries.length, ...countOutcomes(findings) },
    teams: Object.fromEntries(byTeam(findings).map(([name, own]) => [name, countOutcomes(own)])),
    todo: team === undefined ? undefined : tasksOf(policy, entries, NO_REVIEW).filter(isToDo),
    rowsToAskFor: rowsToAskFor(entries),
    exceptions: exceptionsOf(policy, survey, team),
    unreadableRegistries: survey.unreadableRegistries(),
    networkPlugins,
    operators: [...survey.operators.keys()],
  };
}

function rulesTable(tasks: readonly Task[]): Block[] {
  const rules = [...groupBy(tasks.filter(isToDo), ({ rule }) => rule)]
    .map(([rule, own]) => ({ rule, own, objects: countObjects(own) }))
    .sort((a, b) => b.objects - a.objects);
  if (rules.length === 0) return [];
  return [
    heading('Rules'),
    {
      type: 'table',
      columns: ['Rule', 'Severity', 'Objects', 'Teams', 'Findings', 'Of them denied', 'Of them excepted until a date'],
      rows: rules.map(({ rule, own, objects }) => {
        const { deny, excepted } = Object.fromEntries(groupBy(own, ({ outcome }) => outcome));
        return [
          { value: rule, link: linkToTasks({ rule }) },
          severityCell(own[0]!.severity),
          objects,
          byTeam(own).length,
          own.length,
          deny?.length ?? 0,
          excepted?.length ?? 0,
        ];
      }),
    },
  ];
}

export function auditPage(policy: Policy, survey: Survey, policyName: string, { team }: ReportOptions = {}): Page {
  const entries = entriesOf(survey, team);
  // The audit reads no marks, so its steps may not be the plan's. Its tasks therefore name none.
  const tasks = tasksOf(policy, entries, NO_REVIEW);
  const counts = Object.entries(countOutcomes(entries.flatMap(({ findings }) => findings))).map(
    ([outcome, count]) => `${count} ${outcome}`,
  );
  const summary = text(
    `Policy: ${policyName}. ${plural(entries.length, 'object')}, with these findings: ${counts.join(', ')}.`,
  );
  const rows = rowsToAskFor(entries);
  const exceptions = [...inventoryBlocks(exceptionsOf(policy, survey, team)), ...rowsToAskForBlocks(rows, team)];
  if (team !== undefined)
    return {
      title: `Gatehouse audit for team ${team}`,
      blocks: [summary, ...toDoList(tasks, rows), ...exceptions, ...hazards(survey)],
    };
  const plan = planRollout(policy, survey, NO_REVIEW);
  const rollout = [
    heading('Enforcing one rule at a time'),
    text(
      `The steps are ${plan.steps.map(({ step, rule }) => `${step}. ${rule}`).join(', ')}. gatehouse plan refines them with your marks.`,
    ),
    curve(plan),
  ];
  return {
    title: 'Gatehouse audit',
    blocks: [
      summary,
      ...hazards(survey),
      ...heatMap(tasks, plan),
      ...rulesTable(tasks),
      ...tasksByTeam(tasks),
      ...taskTable(tasks, rows),
      ...exceptions,
      ...onlyIn(['html'], plan.steps.length > 0 ? rollout : []),
    ],
  };
}
