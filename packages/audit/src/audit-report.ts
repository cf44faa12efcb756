import type { Policy } from '@gatehouse/policy';
import { countOutcomes, plural, publicFinding, type Block, type Page } from '@gatehouse/reports';
import { curve, hazards, heatMap } from './figures.ts';
import { inventoryOf } from './inventory.ts';
import { planRollout } from './plan.ts';
import { NO_REVIEW } from './review.ts';
import { isOpen, keyOf, type Survey } from './survey.ts';
import { byTeam, entriesOf, type ReportOptions } from './teams.ts';

export function auditJson(policy: Policy, survey: Survey, policyName: string, { team }: ReportOptions = {}): object {
  const { errors, networkPlugins } = survey;
  const entries = entriesOf(survey, team);
  const findings = entries.flatMap((entry) => entry.findings);
  return {
    findings: findings.map(publicFinding),
    errors: errors.map((message) => ({ message })),
    summary: { policy: policyName, objects: entries.length, ...countOutcomes(findings) },
    teams: Object.fromEntries(byTeam(findings).map(([team, own]) => [team, countOutcomes(own)])),
    exceptions: inventoryOf(policy, survey, Date.now()),
    unreadableRegistries: survey.unreadableRegistries(),
    networkPlugins,
    operators: [...survey.operators.keys()],
  };
}

export function auditPage(policy: Policy, survey: Survey, policyName: string, { team }: ReportOptions = {}): Page {
  const entries = entriesOf(survey, team);
  const findings = entries.flatMap((entry) => entry.findings);
  const plan = planRollout(policy, survey, NO_REVIEW);
  const counts = Object.entries(countOutcomes(findings)).map(([outcome, count]) => `${count} ${outcome}`);
  const teams = byTeam(findings.filter(isOpen)).flatMap(([team, own]): Block[] => [
    { type: 'heading', text: team === 'unowned' ? 'Unowned' : `Team ${team}` },
    {
      type: 'table',
      columns: ['Object', 'Outcome', 'Rule', 'Container', 'Finding'],
      rows: own.map((finding) => [
        keyOf(finding),
        finding.outcome,
        finding.rule,
        `${finding.container ?? ''}${finding.sidecar ? ' (injected)' : ''}`,
        `${finding.message}; ${finding.fix}`,
      ]),
    },
  ]);
  const uses = inventoryOf(policy, survey, Date.now());
  const inventory: Block[] = [
    { type: 'heading', text: 'Exceptions' },
    {
      type: 'table',
      columns: ['For', 'Rules', 'Owner', 'Expires', 'Objects', 'Findings', 'Status'],
      rows: uses.map((use) => [
        use.target,
        use.rules.join(', '),
        use.owner ?? '',
        use.expires ?? '',
        use.objects,
        use.findings,
        [...use.status, ...use.narrowing].join(', ') || 'in use',
      ]),
    },
  ];
  return {
    title: 'Gatehouse audit',
    blocks: [
      {
        type: 'text',
        text: `Policy: ${policyName}. ${plural(entries.length, 'object')}, with these findings: ${counts.join(', ')}.`,
      },
      ...hazards(survey),
      ...heatMap(entries, plan),
      ...(plan.steps.length > 0 ? [curve(plan)] : []),
      ...teams,
      ...(uses.length > 0 ? inventory : []),
    ],
  };
}
