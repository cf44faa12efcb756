// The rows that cover a survey's findings.
import { groupBy, parseImage } from '@gatehouse/kube';
import { listFindings, literalName } from '@gatehouse/policy';
import { isLegitimate, joinVerdicts, verdictOf, type Review, type Verdict } from '../review.ts';
import { asListedIn } from '../series.ts';
import { allFindingsOf, type Entry, type SurveyFinding } from '../survey.ts';
import { expiryFor, HELD_REASON, joinReasons, targetKey, tidy, withoutLesserAmounts, type Row } from './row.ts';

export interface Terms {
  review: Review;
  now: number;
  /** The least life of a row for defects. */
  days: number;
  /** Whether such a row covers only what runs, where it can. */
  holdReleases?: boolean;
}

/** A finding, and whom its row would be for. */
export interface Sighting {
  entry: Entry;
  finding: SurveyFinding;
  target: Row;
}

const REASONS: Record<string, string> = {
  justified: 'Marked as justified in the review',
  mismatch: 'The rule does not fit this workload',
};

/** The namespace that admission judges it in. A Namespace is in itself. */
export function namespaceOf({ kind, name, namespace }: Entry): string {
  return kind === 'Namespace' ? name : namespace;
}

export function namedTarget(entry: Entry): Row {
  const { kind, name, namePrefix, team } = entry;
  return {
    namespace: literalName(namespaceOf(entry)) || '*',
    kind: literalName(kind),
    name: namePrefix ? `${literalName(namePrefix)}*` : literalName(name),
    owner: team,
  };
}

function targetOf(entry: Entry, { container, image, injected, series }: SurveyFinding): Row {
  const repository = parseImage(image ?? '')?.name;
  if (injected && repository) return { injected, images: { [container!]: repository } };
  const named = namedTarget(entry);
  return series && (container === undefined || container === series.namesake || Object.hasOwn(series.images, container))
    ? { ...named, kind: literalName(series.kind), name: undefined, images: series.images }
    : named;
}

export function sightingsOf(entry: Entry, findings: readonly SurveyFinding[] = allFindingsOf(entry)): Sighting[] {
  return findings.map((finding) => ({ entry, finding, target: targetOf(entry, finding) }));
}

/** The mark of each rule that one target breaks. A sidecar's row serves every workload, so all of theirs must agree. */
export function verdictsOf(sightings: readonly Sighting[], review: Review): Map<string, Verdict> {
  return new Map(
    [...groupBy(sightings, ({ finding }) => finding.rule)].map(([rule, own]) => [
      rule,
      joinVerdicts(
        own.map(({ entry }) => verdictOf(review, entry, rule)),
        own[0]!.target.injected ? 'all' : 'any',
      ),
    ]),
  );
}

export function reasonOf(verdicts: readonly Verdict[]): string | undefined {
  return joinReasons(verdicts.map(({ mark, reason }) => reason || REASONS[mark]));
}

function knownRow(sightings: readonly Sighting[], terms: Row): Row {
  const { target } = sightings[0]!;
  const { findings, images } = listFindings(
    sightings.map(({ finding }) => ({ ...asListedIn(target, finding), hides: undefined })),
    true,
  );
  const lists = Object.entries(findings!).map(([key, entries]) => [key, withoutLesserAmounts(entries)] as const);
  return tidy({ images, ...target, covers: 'known', ...terms, findings: Object.fromEntries(lists) });
}

function defectRow(sightings: readonly Sighting[], { now, days, holdReleases }: Terms): Row {
  const { target } = sightings[0]!;
  const expires = expiryFor(target, now, days);
  // A Pod with no controller, and the next of a series, always count as a release, so a running row would never match.
  const canHold = target.injected ?? (target.name !== undefined && !target.name.includes('*') && target.kind !== 'Pod');
  if (!holdReleases || !canHold) return knownRow(sightings, { expires });
  const [container, image] = Object.entries(target.images ?? {})[0] ?? [];
  const rules = [...new Set(sightings.map(({ finding }) => finding.rule))];
  return tidy({
    ...target,
    rules,
    container,
    image: image as string | undefined,
    covers: 'running',
    expires,
    reason: HELD_REASON,
  });
}

/** For each workload, series and sidecar: one lasting row for what is justified or a mismatch, and one that expires. */
export function exceptionRows(sightings: readonly Sighting[], terms: Terms): Row[] {
  return [...groupBy(sightings, ({ target }) => targetKey(target)).values()].flatMap((own) => {
    const verdicts = verdictsOf(own, terms.review);
    const byMark = groupBy(own, ({ finding }) => isLegitimate(verdicts.get(finding.rule)!.mark));
    const [lasting, defects] = [byMark.get(true), byMark.get(false)];
    const reason = reasonOf([...verdicts.values()].filter(({ mark }) => isLegitimate(mark)));
    return [...(lasting ? [knownRow(lasting, { reason })] : []), ...(defects ? [defectRow(defects, terms)] : [])];
  });
}
