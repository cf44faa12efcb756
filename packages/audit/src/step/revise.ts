// Brings the rows that a plan wrote up to date with a survey.
import { groupBy } from '@gatehouse/kube';
import { containerOfKey, type Policy } from '@gatehouse/policy';
import { isLegitimate } from '../review.ts';
import { asListedIn } from '../series.ts';
import { allFindingsOf, isUnreadable, type Entry, type Survey, type SurveyFinding } from '../survey.ts';
import {
  exceptionRows,
  namedTarget,
  namespaceOf,
  reasonOf,
  sightingsOf,
  verdictsOf,
  type Sighting,
  type Terms,
} from './exception-rows.ts';
import { expiryFor, hasEnded, joinReasons, mergeRows, rulesOf, slotOf, targetKey, tidy, type Row } from './row.ts';
import { withoutFixed, withRules, type CouldCheck } from './shrink.ts';

/** A row, and its place among the policy's exceptions if it is there already. */
export interface PlacedRow {
  row: Row;
  exception?: number;
}

export interface Revision extends Terms {
  /** The policy that the survey was made under. */
  policy: Policy;
  survey: Survey;
  /** Whether a row that has not ended loses what was fixed. Manifests alone do not show that a fix runs. */
  dropsFixed: boolean;
  /** Whether a row is to get a new date. */
  renews: (row: Row) => boolean;
}

/** Whether it says that something could not be judged, which is no finding to make known. */
export function isInDoubt(finding: SurveyFinding, { rules }: Policy): boolean {
  const { outcome, offline, about, rule } = finding;
  return (
    outcome === 'unchecked' ||
    offline === true ||
    isUnreadable(finding) ||
    about === '(failed)' ||
    !rules.some(({ id }) => id === rule)
  );
}

function couldCheckIn(entry: Entry, policy: Policy): CouldCheck {
  const { byId } = policy.rulesFor(namespaceOf(entry), entry.namespaceLabels);
  const doubted = allFindingsOf(entry).filter((finding) => isInDoubt(finding, policy));
  const wasSeen = (key: string | undefined): boolean =>
    !entry.seenOnly || (key !== undefined && (containerOfKey(key) ? entry.seenOnly.includes(key) : key === entry.kind));
  // A finding of no rule is the gate's own, and says that the whole object was not judged.
  return (rule, key) =>
    byId.has(rule) && wasSeen(key) && doubted.every((finding) => finding.rule !== rule && byId.has(finding.rule));
}

/** What a default fixes needs no row, unless the default was not looked up. */
const mayNeedRow = ({ finding }: Sighting): boolean => finding.outcome !== 'defaulted' || finding.offline === true;

class Reviser {
  private readonly revision: Revision;
  private readonly byTarget: Map<string, Sighting[]>;
  private readonly byException: Map<number | undefined, Sighting[]>;
  private readonly entries: Map<string, Entry>;

  constructor(revision: Revision) {
    this.revision = revision;
    const { entries } = revision.survey;
    const sightings = entries.flatMap((entry) => sightingsOf(entry)).filter(mayNeedRow);
    this.byTarget = groupBy(sightings, ({ target }) => targetKey(target));
    this.byException = groupBy(sightings, ({ finding }) => finding.exception);
    this.entries = new Map(
      entries.filter(({ namePrefix }) => !namePrefix).map((entry) => [targetKey(namedTarget(entry)), entry]),
    );
  }

  revise({ row, exception }: PlacedRow): PlacedRow[] {
    const key = targetKey(row);
    const entry = this.entries.get(key);
    // A row may cover findings that would be given another row today, such as a sidecar's in the row of its workload.
    const sightings = [
      ...(entry ? sightingsOf(entry) : (this.byTarget.get(key) ?? [])),
      ...(this.byException.get(exception) ?? []),
    ].filter(mayNeedRow);
    const left = this.shrink(row, entry, sightings);
    if (!left) return [];
    const { now, days, renews } = this.revision;
    // A hook or a series is absent most of the time, so only a row that has ended must show that it is needed.
    const isWanted = !hasEnded(left, now) || entry !== undefined || sightings.length > 0;
    const date = left.expires && isWanted && renews(left) ? expiryFor(left, now, days) : '';
    const [stays, ...moved] = this.followMarks(
      date > (left.expires ?? '') ? { ...left, expires: date } : left,
      sightings,
    );
    return [...(stays ? [{ row: stays, exception }] : []), ...moved.flatMap((part) => (part ? { row: part } : []))];
  }

  private shrink(row: Row, entry: Entry | undefined, sightings: readonly Sighting[]): Row | undefined {
    const { policy, survey, now, dropsFixed } = this.revision;
    const findings = sightings.map(({ finding }) => asListedIn(row, finding));
    const ended = hasEnded(row, now);
    if (!ended && !dropsFixed) return row;
    // An ended row lets only a replacement Pod through, so it need not wait for a part that was not seen to show.
    if (entry)
      return withoutFixed(
        row,
        findings,
        couldCheckIn(ended ? { ...entry, seenOnly: undefined } : entry, policy),
        policy,
      );
    // Its workload may come back. For a series or a sidecar, those that run now do not speak for the next.
    if (!ended) return row;
    if (!survey.wouldSee(row.namespace === '*' ? '' : String(row.namespace ?? '*'), row.kind ?? 'Pod')) return row;
    const doubted = new Set(findings.filter((finding) => isInDoubt(finding, policy)).map(({ rule }) => rule));
    return withoutFixed(row, findings, (rule) => !doubted.has(rule), policy);
  }

  /** What stays in the row, and then what has been given another mark since and so moves to another. */
  private followMarks(row: Row, sightings: readonly Sighting[]): (Row | undefined)[] {
    const { policy, review, now, days } = this.revision;
    const verdicts = verdictsOf(sightings, review);
    const markOf = (rule: string) => verdicts.get(rule)?.mark ?? 'unreviewed';
    const moves = (rule: string): boolean => (row.expires ? isLegitimate(markOf(rule)) : markOf(rule) === 'defect');
    const needs = rulesOf(row)
      .filter((rule) => isLegitimate(markOf(rule)))
      .map((rule) => verdicts.get(rule)!);
    const current = row.expires
      ? row
      : { ...row, reason: joinReasons([row.reason, ...needs.map(({ reason }) => reason || undefined)]) };
    if (!rulesOf(row).some(moves)) return [current];
    const stays = withRules(current, policy, (rule) => !moves(rule));
    if (row.rules)
      return [
        stays,
        ...exceptionRows(
          sightings.filter(({ finding: { rule } }) => moves(rule) && row.rules!.includes(rule)),
          this.revision,
        ),
      ];
    const terms = row.expires
      ? { expires: undefined, reason: reasonOf(needs) }
      : { expires: expiryFor(row, now, days), reason: undefined };
    return [stays, tidy({ ...withRules(row, policy, moves), ...terms })];
  }
}

/** Drops what was fixed and what has ended, follows the review's marks, and gives new dates where that is asked. */
export function reviseRows(rows: readonly PlacedRow[], revision: Revision): PlacedRow[] {
  const reviser = new Reviser(revision);
  return rows.flatMap((row) => reviser.revise(row));
}

/** One row for each target and mark. It keeps the earliest date that was written, since only a renewal moves a date. */
export function mergeByTarget(rows: readonly PlacedRow[]): PlacedRow[] {
  const groups = groupBy(rows, ({ row }) => slotOf(row));
  const rank = ({ row, exception }: PlacedRow): string => `${exception === undefined ? 1 : 0} ${row.expires}`;
  return [...groups.values()].map((own) => {
    own.sort((a, b) => rank(a).localeCompare(rank(b)));
    return { row: mergeRows(own.map(({ row }) => row)), exception: own[0]!.exception };
  });
}
