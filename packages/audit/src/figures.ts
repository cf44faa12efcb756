import { groupBy } from '@gatehouse/kube';
import { type Block } from '@gatehouse/reports';
import type { Plan } from './plan.ts';
import { isOpen, keyOf, type Entry, type Survey } from './survey.ts';
import { byTeam } from './teams.ts';

export function section(heading: string, items: string[]): Block[] {
  return items.length > 0
    ? [
        { type: 'heading', text: heading },
        { type: 'list', items },
      ]
    : [];
}

export function heatMap(entries: readonly Entry[], { steps }: Plan): Block[] {
  const rules = steps.map(({ rule }) => rule);
  if (rules.length === 0) return [];
  const rows = byTeam(entries.flatMap(({ findings }) => findings).filter(isOpen)).map(([team, findings]) => {
    const byRule = groupBy(findings, ({ rule }) => rule);
    return [team, ...rules.map((rule) => new Set(byRule.get(rule)?.map(keyOf)).size)];
  });
  return [
    { type: 'heading', text: 'Objects with findings, by team and rule' },
    { type: 'table', heat: true, columns: ['Team', ...rules], rows },
  ];
}

export function curve({ steps }: Plan): Block {
  const series = (name: string, key: 'defects' | 'rejected' | 'legitimate'): { name: string; values: number[] } => ({
    name,
    values: [0, ...steps.map(({ soFar }) => soFar[key])],
  });
  return {
    type: 'curve',
    steps: ['today', ...steps.map(({ step, rule }) => `${step}. ${rule}`)],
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
