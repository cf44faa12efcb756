import { groupBy } from '@gatehouse/kube';
import { identityOf, type Policy, type PolicySource } from '@gatehouse/policy';
import { isLegitimate, ownVerdictOf } from '../review.ts';
import { allFindingsOf, keyOf, type Survey, type SurveyFinding } from '../survey.ts';
import { countRows, findDropped, type Dropped, type RowCounts } from './changes.ts';
import { Draft, type Destination } from './draft.ts';
import { exceptionRows, namespaceOf, sightingsOf, type Sighting, type Terms } from './exception-rows.ts';
import { withModes, type ModeRequest } from './modes.ts';
import { isInDoubt, mergeByTarget, reviseRows } from './revise.ts';
import { hasEnded, rulesOf, targetKey, type Row } from './row.ts';

/** An exception can uncover a finding that another had superseded, so it takes a few rounds until nothing changes. */
const MAX_ROUNDS = 6;

export interface StepRequest extends ModeRequest, Terms {
  destination: Destination;
  /** What was found under `policy`. */
  found: Survey;
  controllers: readonly { user: string; kinds: string[] }[];
  /** Whether to cover findings of rules that were enforced already. */
  acceptNew?: boolean;
  dropsFixed: boolean;
  renews: (row: Row) => boolean;
  survey(policy: Policy): Promise<Survey>;
}

export interface StepPolicy {
  /** In the order to write them in: the modes come last, so that a write that stops midway enforces nothing early. */
  files: PolicySource[];
  policy: Policy;
  /** How many of the plan's rows. */
  rows: RowCounts;
  dropped: Dropped[];
  /** The rows that would have been removed or moved, but for a comment above them, by whom they are for. */
  keptByComments: string[];
  /** The rows that have ended and that the plan may not edit, by whom they are for. */
  endedByOthers: string[];
  /** What the policy denies. The policy that it was made from denied each of these objects too. */
  denied: SurveyFinding[];
}

/** A replacement Pod whose tag is gone is only warned of, but its workload's restart would be refused. */
function denies({ outcome, mode, failure }: SurveyFinding): boolean {
  return outcome === 'deny' || (outcome === 'warn' && mode === 'enforce' && failure !== undefined);
}

function denialsIn(survey: Survey): Sighting[] {
  if (survey.errors.length > 0)
    throw new Error(`no policy is written, since not everything could be judged: ${survey.errors[0]}`);
  return survey.entries.flatMap((entry) =>
    sightingsOf(entry, [...entry.findings, ...(entry.repeats ?? [])].filter(denies)),
  );
}

type DenialTest = (denial: Sighting) => boolean;

/**
 * Whether the policy that the plan began with denied it too. That its rule was enforced is not enough, since a new
 * `controllers` entry puts an operator's Pods under another workload, where the rows that they had no longer fit.
 */
function deniedBefore({ policy, found }: StepRequest): DenialTest {
  const entries = new Map(found.entries.map((entry) => [keyOf(entry), entry]));
  return ({ entry, finding }) => {
    const { byId, enforced } = policy.rulesFor(namespaceOf(entry), entry.namespaceLabels);
    if (!policy.rules.some(({ id }) => id === finding.rule)) return enforced.length > 0;
    if (byId.get(finding.rule)?.mode !== 'enforce') return false;
    const before = entries.get(keyOf(entry));
    const same = before ? allFindingsOf(before).filter((each) => identityOf(each) === identityOf(finding)) : [];
    return same.length === 0 || same.some(({ outcome }) => outcome !== 'excepted');
  };
}

/**
 * A finding under a rule that was enforced already has got past the gate, or has yet to meet it. To cover it unasked
 * would let anyone make a finding known by waiting for the next plan. A mark on that very object is somebody asking, but
 * a mark is for a whole rule, so it counts only until the object has a row for that rule.
 */
function mayCover(request: StepRequest, start: Draft, wasDenied: DenialTest): DenialTest {
  // A policy with no list of exceptions has never been planned for, whatever its modes say.
  if (request.acceptNew || !start.listsExceptions) return () => true;
  const byTarget = groupBy(start.rows, ({ row }) => targetKey(row));
  return (denial) => {
    if (!wasDenied(denial)) return true;
    const { entry, finding, target } = denial;
    const mark = ownVerdictOf(request.review, entry, finding.rule)?.mark ?? 'unreviewed';
    return (
      isLegitimate(mark) &&
      !target.injected &&
      !byTarget.get(targetKey(target))?.some(({ row }) => rulesOf(row).includes(finding.rule))
    );
  };
}

function withControllers(draft: Draft, { controllers, policy }: StepRequest): Draft {
  if (controllers.length === 0) return draft;
  // A later file's list replaces an earlier one's.
  const before = (draft.setting(['controllers']) ?? policy.controllers.rows) as unknown[];
  return draft.withSettings([{ field: ['controllers'], value: [...before, ...controllers] }]);
}

/** Throws if the new policy would deny an object that the old one did not. */
function requireNoNewDenial(denials: readonly Sighting[], wasDenied: DenialTest): void {
  const alreadyDenied = new Set(denials.filter(wasDenied).map(({ entry }) => entry));
  const { entry, finding } = denials.find((denial) => !alreadyDenied.has(denial.entry)) ?? {};
  if (entry) throw new Error(`no policy is written, since no exception covers ${keyOf(entry)}: ${finding!.message}`);
}

/** The policy that enforces the rules. It is returned only once a survey under it has asked for no further change. */
export async function writeStepPolicy(request: StepRequest): Promise<StepPolicy> {
  const start = new Draft(request.destination);
  const wasDenied = deniedBefore(request);
  const isCoverable = mayCover(request, start, wasDenied);
  let draft = withControllers(await withModes(start, request), request);
  for (let round = 1; ; round++) {
    const policy = await request.compile(draft.sources);
    const survey = policy.hash === request.policy.hash ? request.found : await request.survey(policy);
    const denials = denialsIn(survey);
    const covered = denials.filter((denial) => !isInDoubt(denial.finding, policy) && isCoverable(denial));
    const rows = mergeByTarget([
      ...reviseRows(draft.rows, { ...request, policy, survey }),
      ...exceptionRows(covered, request).map((row) => ({ row })),
    ]);
    let next = draft.withRows(rows);
    if (!next.listsExceptions) next = next.withSettings([{ field: ['exceptions'], value: [] }]);
    // In a busy cluster there may always be something more to tidy, which the next plan can do.
    if (next !== draft && round < MAX_ROUNDS) {
      draft = next;
      continue;
    }
    requireNoNewDenial(denials, wasDenied);
    const own = new Set(draft.rows.map(({ exception }) => exception));
    const { mainFile } = draft;
    return {
      files: draft.files.toSorted((a, b) => Number(a.file === mainFile) - Number(b.file === mainFile)),
      policy,
      rows: countRows(start, draft),
      dropped: findDropped(start, draft, request.policy),
      keptByComments: draft.keptByComments(rows).map(({ exception }) => policy.exceptions.all[exception]!.target),
      endedByOthers: policy.exceptions.all
        .filter(({ row, index }) => !own.has(index) && hasEnded(row, request.now))
        .map(({ target }) => target),
      denied: denials.map(({ finding }) => finding),
    };
  }
}
