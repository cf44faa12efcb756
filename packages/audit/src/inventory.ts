import { groupBy } from '@gatehouse/kube';
import {
  compareEntry,
  containerOfKey,
  identityOf,
  ruleOfEntry,
  type Exception,
  type ExceptionRow,
  type Policy,
} from '@gatehouse/policy';
import { asListedIn } from './series.ts';
import { allFindingsOf, isUnreadable, keyOf, type Survey, type SurveyFinding } from './survey.ts';

/** What most needs a look comes first. The last three say why a row that covers nothing now may still be needed. */
export const STATUSES = ['expired', 'near expiry', 'unused', 'too wide', 'idle', 'unchecked', 'by requester'] as const;
type Status = (typeof STATUSES)[number];

export interface ExceptionUse {
  /** Its place in the policy's exceptions, from 0. */
  index: number;
  target: string;
  covers: ExceptionRow['covers'];
  rules: string[];
  owner: string | undefined;
  /** Its owner, and the teams of what it covers. If it covers nothing, those of the objects or namespaces that it names. */
  teams: string[];
  reason: string | undefined;
  expires: string | undefined;
  objects: number;
  findings: number;
  status: Status[];
  /** How it could be narrowed with no change to what it covers today. */
  narrowing: string[];
}

/** The rules and the listed findings that a row no longer needs. */
function needlessIn(
  { row, rules }: Exception,
  covered: readonly SurveyFinding[],
  inDoubt: ReadonlySet<string>,
): string[] {
  const byRule = groupBy(
    covered.map((finding) => asListedIn(row, finding)),
    ({ rule }) => rule,
  );
  if (!row.findings) return rules.filter((rule) => rule !== '*' && !byRule.has(rule) && !inDoubt.has(rule));
  return Object.entries(row.findings).flatMap(([key, entries]) => {
    const isNeeded = (entry: string): boolean =>
      inDoubt.has(ruleOfEntry(entry)) ||
      (byRule.get(ruleOfEntry(entry)) ?? []).some(
        (finding) => finding.container === containerOfKey(key) && compareEntry(entry, finding),
      );
    return entries.filter((entry) => !isNeeded(entry)).map((entry) => `${entry} from ${key}`);
  });
}

function narrowingOf(exception: Exception, covered: readonly SurveyFinding[], inDoubt: ReadonlySet<string>): string[] {
  const { row } = exception;
  const advice = needlessIn(exception, covered, inDoubt).map((needless) => `drop ${needless}`);
  // A row with no name, such as a sidecar's, is meant for many workloads.
  if (!row.name) return advice;
  for (const field of ['namespace', 'name'] as const) {
    const values = new Set(covered.map((finding) => finding[field]));
    const [written, only] = [row[field], covered[0]![field]];
    if (Array.isArray(written))
      advice.push(
        ...written.filter((name) => !name.includes('*') && !values.has(name)).map((name) => `drop namespace ${name}`),
      );
    // A name that ends in a hyphen is a generateName, which only a wildcard matches.
    else if (written?.includes('*') && values.size === 1 && only && !only.endsWith('-'))
      advice.push(`set ${field} to ${only}`);
  }
  return advice;
}

/** Why a row that has not expired covers nothing in the survey. */
function whyNothing({ row, rules }: Exception, inDoubt: ReadonlySet<string>): Status {
  if (rules.some((rule) => inDoubt.has(rule))) return 'unchecked';
  const isForSeries = row.covers === 'known' && !row.name && !row.injected;
  return isForSeries || row.namespaceSelector ? 'idle' : 'unused';
}

function findTeamsNamed({ entries }: Survey): (exception: Exception) => string[] {
  const byKey = new Map(entries.map((entry) => [keyOf(entry), [entry.team]]));
  const byNamespace = new Map(
    [...groupBy(entries, ({ namespace }) => namespace)].map(([name, own]) => [
      name,
      [...new Set(own.map(({ team }) => team))],
    ]),
  );
  return ({ namespaces, row: { kind = '', name = '' } }) =>
    namespaces.flatMap((namespace) => byKey.get(keyOf({ namespace, kind, name })) ?? byNamespace.get(namespace) ?? []);
}

export function inventoryOf(policy: Policy, survey: Survey, now: number): ExceptionUse[] {
  const findings = survey.entries.flatMap(allFindingsOf);
  const byException = groupBy(findings, ({ exception }) => exception);
  const inDoubt = new Set(
    findings
      .filter((finding) => finding.offline || finding.outcome === 'unchecked' || isUnreadable(finding))
      .map(({ rule }) => rule),
  );
  const teamsNamed = findTeamsNamed(survey);
  return policy.exceptions.all.map((exception) => {
    const { index, row, rules, target, expiresAt } = exception;
    const covered = byException.get(index) ?? [];
    // What runs now says little of what a requester's next request will need.
    const isByRequester = (row.users ?? row.groups) !== undefined;
    const narrowing = covered.length > 0 && !isByRequester ? narrowingOf(exception, covered, inDoubt) : [];
    const status: Status[] = [];
    if (now >= expiresAt) status.push('expired');
    else if (isByRequester) status.push('by requester');
    else if (covered.length === 0) status.push(whyNothing(exception, inDoubt));
    if (exception.isNearExpiry(now)) status.push('near expiry');
    if (narrowing.length > 0) status.push('too wide');
    const { covers, owner, reason, expires } = row;
    const teams = covered.length > 0 ? covered.map(({ team }) => team) : teamsNamed(exception);
    return {
      index,
      target,
      covers,
      rules,
      owner,
      teams: [...new Set(teams.concat(owner ?? []))].sort(),
      reason,
      expires,
      objects: new Set(covered.map(keyOf)).size,
      // A workload has a finding once, however many of its revisions show it.
      findings: new Set(covered.map((finding) => `${keyOf(finding)} ${identityOf(finding)}`)).size,
      status,
      narrowing,
    };
  });
}
