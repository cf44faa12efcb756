import { oneLine } from '@gatehouse/policy';
import { plural } from '@gatehouse/reports';
import type { PolicySummary, Sample } from '@gatehouse/server/installation';
import type { Report } from './report.ts';

const MAX_LISTED = 3;
const MAX_REPLICAS = 6;
const LABEL_WIDTH = 16;
const UNKNOWN = 'not known';

function listSome<Item>(
  { count, first }: Sample<Item>,
  describe: (item: Item) => string,
  limit = MAX_LISTED,
): string[] {
  const shown = first.slice(0, limit).map(describe);
  return count > shown.length ? [...shown, `and ${count - shown.length} more`] : shown;
}

function names(all: readonly string[]): string {
  return listSome({ count: all.length, first: [...all] }, String, 8).join(', ');
}

function headline({ health, context, installation, unchecked }: Report): string {
  const where = `${installation ? `${installation.namespace}/${installation.name}, ` : ''}context ${context}`;
  const verdict = {
    healthy: unchecked.length > 0 ? 'Gatehouse is healthy, as far as your rights show' : 'Gatehouse is healthy',
    unhealthy: 'Gatehouse is NOT healthy',
    unknown: 'Your rights do not show whether Gatehouse is healthy',
  }[health];
  return `${verdict} (${where}).`;
}

function registered({ registration }: Report): string {
  if (!registration) return UNKNOWN;
  const { missing, entries } = registration;
  if (missing.length > 0) return `NO: there is no ${missing.join(' or ')} webhook configuration`;
  if (!entries) return 'yes, the replicas say';
  return `${entries.validating > 0 ? 'yes' : 'NO'}: ${entries.validating} validating and ${entries.mutating} mutating entries`;
}

function answering({ result, namespace, detail }: NonNullable<Report['probe']>): string {
  return {
    answered: `yes: a dry run in ${namespace} reached a replica`,
    bypassed: `NO: a dry run in ${namespace} reached no replica`,
    failed: `NO: a dry run in ${namespace} failed`,
    forbidden: UNKNOWN,
    inconclusive: `${UNKNOWN}: ${detail}`,
  }[result];
}

function failurePolicy({ failurePolicy: policy, registration }: Report): string[] {
  if (!policy) return [registration?.entries ? 'none' : UNKNOWN];
  const effect = policy.default === 'Fail' ? 'refused' : 'admitted unchecked';
  const others = Object.entries(policy.byNamespace ?? {}).filter(
    ([own, list]) => own !== policy.default && list.length > 0,
  );
  return [
    `${policy.default}: while no replica answers, requests are ${effect}`,
    ...others.map(([own, list]) => `${own} in ${names(list)}`),
  ];
}

function replicaLines({ replicas, wantedReplicas }: Report): string[] {
  if (!replicas) return [UNKNOWN];
  const ready = replicas.filter(({ state }) => state === 'ready').length;
  const width = Math.max(...replicas.map(({ name }) => name.length));
  const hashOf = ({ policy }: (typeof replicas)[number]): string => policy?.hash ?? 'none';
  const kindOf = (replica: (typeof replicas)[number]): string =>
    `${replica.state.padEnd(8)}  policy ${hashOf(replica)}`;
  const alike = (kind: string): number => replicas.filter((replica) => kindOf(replica) === kind).length;
  // In a long list, the replicas that differ from the rest are the ones to show.
  const first = replicas.toSorted((a, b) => alike(kindOf(a)) - alike(kindOf(b)));
  return [
    `${ready}${wantedReplicas === undefined ? '' : ` of ${wantedReplicas}`} ready`,
    ...listSome(
      { count: first.length, first },
      (replica) => `${replica.name.padEnd(width)}  ${kindOf(replica)}`,
      MAX_REPLICAS,
    ),
  ];
}

function policyRows({ modes, overrides, exceptions, relaxed, expiring, expired }: PolicySummary): [string, string[]][] {
  const counts = Object.entries(modes).map(([mode, count]) => `${count} ${mode}`);
  const dated = (verb: string, sample: PolicySummary['expired']): string[] =>
    listSome(sample, ({ target, owner, expires }) => `${verb} ${expires}  ${target}${owner ? ` (${owner})` : ''}`);
  return [
    ['Rules', [counts.join(', ') + (overrides > 0 ? `, before ${plural(overrides, 'override')}` : '')]],
    [
      'Relaxed',
      [
        listSome(relaxed, ({ name, rules, mode }) => `${name} (${plural(rules, 'rule')}, down to ${mode})`).join(
          ', ',
        ) || 'no namespace',
      ],
    ],
    [
      'Exceptions',
      [
        `${exceptions}: ${expired.count} expired, ${expiring.count} ending within two weeks`,
        ...dated('ends ', expiring),
        ...dated('ended', expired),
      ],
    ],
  ];
}

function certificate({ replicas = [] }: Report): string {
  const served = replicas.flatMap(({ state, certificate }) => (state !== 'gone' && certificate) || []);
  const [first] = served.toSorted((a, b) => Date.parse(a.expires) - Date.parse(b.expires));
  return first
    ? `valid until ${first.expires.slice(0, 16).replace('T', ' ')} UTC, serial ${first.serialNumber}`
    : UNKNOWN;
}

function table(report: Report): string[] {
  const { policy, skippedNamespaces, missingRights } = report;
  const rows: [string, string[]][] = [
    ['Registered', [registered(report)]],
    ['Answering', [answering(report.probe!)]],
    ['Failure policy', failurePolicy(report)],
    ['Skipped', [skippedNamespaces ? names(skippedNamespaces) : UNKNOWN]],
    ['Replicas', replicaLines(report)],
    ...(policy ? policyRows(policy) : [['Rules', [UNKNOWN]] satisfies [string, string[]]]),
    ['Certificate', [certificate(report)]],
    ['Missing rights', [missingRights ? names(missingRights) || 'none' : UNKNOWN]],
  ];
  return rows.flatMap(([label, lines]) => lines.map((line, index) => (index ? '' : label).padEnd(LABEL_WIDTH) + line));
}

export function formatReport(report: Report): string {
  const { installation, problems, unchecked } = report;
  const paragraphs = [
    [headline(report)],
    installation ? table(report) : [],
    problems.flatMap(({ severity, message, fix }) => [
      `${severity === 'error' ? 'Error' : 'Warning'}: ${message}`,
      `  ${fix}`,
    ]),
    unchecked.map(({ what, right }) => `Not checked: ${what}. You may not ${right}.`),
    installation?.isGuess && report.health !== 'healthy'
      ? ['You may not look for the installation. If it is elsewhere, give --installation NAMESPACE/NAME.']
      : [],
  ];
  const texts = paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => oneLine(line, 800)).join('\n'));
  return `${texts.join('\n\n')}\n`;
}
