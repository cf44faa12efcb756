import { groupBy } from '@gatehouse/kube';
import { plural, type Block } from '@gatehouse/reports';
import { FOLD, heading, section, text } from './blocks.ts';
import type { Plan } from './plan.ts';
import type { Survey } from './survey.ts';
import { linkToTasks } from './task-blocks.ts';
import { countObjects, isToDo, type Task } from './tasks.ts';
import { byTeam } from './teams.ts';

/** A terminal has no room for a column for each rule, so text names only each team's most common ones. */
const MAX_NAMED_RULES = 3;

function describeCommonRules(byRule: ReadonlyMap<string, Task[]>): string {
  const counts = [...byRule]
    .map(([rule, own]) => ({ rule, count: countObjects(own) }))
    .sort((a, b) => b.count - a.count);
  const named = counts.slice(0, MAX_NAMED_RULES).map(({ rule, count }) => `${rule} ${count}`);
  const others = counts.length - named.length;
  return named.join(', ') + (others > 0 ? `, and ${plural(others, 'more rule')}` : '');
}

/** The teams with the most to do come first, and the rules are in the order of their steps. */
export function heatMap(tasks: readonly Task[], { steps }: Plan): Block[] {
  const toDo = tasks.filter(isToDo);
  if (toDo.length === 0) return [];
  const found = new Set(toDo.map(({ rule }) => rule));
  const rules = [...new Set([...steps.map(({ rule }) => rule), ...found])].filter((rule) => found.has(rule));
  const teams = byTeam(toDo)
    .map(([team, own]) => ({ team, objects: countObjects(own), byRule: groupBy(own, ({ rule }) => rule) }))
    .sort((a, b) => b.objects - a.objects);
  return [
    heading('Objects with findings, by team and rule'),
    text('These objects have a finding that no exception covers, or that one covers only until a date.'),
    {
      type: 'table',
      heat: true,
      columns: ['Team', ...rules],
      rows: teams.map(({ team, byRule }) => [
        { value: team, link: linkToTasks({ team }) },
        ...rules.map((rule) => ({ value: countObjects(byRule.get(rule)), link: linkToTasks({ team, rule }) })),
      ]),
      fold: FOLD.table,
      formats: ['html', 'markdown'],
    },
    {
      type: 'table',
      columns: ['Team', 'Objects', 'Most common rules'],
      rows: teams.map(({ team, objects, byRule }) => [team, objects, describeCommonRules(byRule)]),
      fold: FOLD.table,
      formats: ['text'],
    },
  ];
}

export function curve({ steps }: Plan): Block {
  const series = (name: string, key: 'defects' | 'rejected' | 'legitimate'): { name: string; values: number[] } => ({
    name,
    values: [0, ...steps.map(({ soFar }) => soFar[key])],
  });
  return {
    type: 'curve',
    steps: ['step 0', ...steps.map(({ step, rule }) => `step ${step}, ${rule}`)],
    series: [
      series('Defects closed', 'defects'),
      series('Objects rejected', 'rejected'),
      series('Legitimate rejections', 'legitimate'),
    ],
  };
}

/** What would hurt once rules are enforced, though it is no finding. */
export function hazards(survey: Survey): Block[] {
  return [
    ...section(
      'Registries that cannot be read',
      Object.entries(survey.unreadableRegistries()).map(([host, cause]) => `${host}: ${cause}`),
    ),
    ...section(
      'Network plugins outside the excluded namespaces',
      survey.networkPlugins.map(
        (name) => `${name}: exclude its namespace, or a restart of all nodes leaves it waiting for Gatehouse`,
      ),
    ),
    ...section(
      "Operators that the policy's controllers do not name",
      [...survey.operators].map(
        ([kind, { makes }]) => `${kind} makes ${makes}, which no exception for it can cover yet`,
      ),
    ),
    ...section('What could not be judged', survey.errors),
  ];
}
