import { existsSync } from 'node:fs';
import {
  describeRequestRules,
  describeUnknownTeams,
  NO_REVIEW,
  planJson,
  planPage,
  planRollout,
  readReview,
  updateReview,
  writeStepPolicy,
  type Plan,
  type Review,
  type Survey,
} from '@gatehouse/audit';
import { encodeText, readText, writeAtomically } from '@gatehouse/manifests';
import { compilePolicy, oneLine, type Policy, type PolicySource } from '@gatehouse/policy';
import { formatPage, type PageFormat } from '@gatehouse/reports';
import { choosePolicy, policyHost, type ChosenPolicy, type PolicyOptions } from '../load-policy.ts';
import { openPlanExport } from './plan-export.ts';
import { openPlanInput, readsCluster, type PlanInputOptions } from './plan-input.ts';
import { describeWritten } from './plan-messages.ts';
import { openPlanOutput, type PlanOutput } from './plan-output.ts';

/** What the chart starts with. The default policy would already enforce every step. */
const STARTING_POLICY: PolicySource = { file: 'the starting policy', text: 'version: 1\nmode: warn\n' };
const MAX_DAYS = 3650;
const NEED_WRITE = {
  step: '--step',
  renew: '--renew',
  holdReleases: '--hold-releases',
  acceptNew: '--accept-new',
  dropFixed: '--drop-fixed',
} as const;

export interface PlanOptions extends PlanInputOptions, PolicyOptions {
  format: PageFormat | 'json';
  review: string | false;
  team?: string;
  rules?: string[];
  step?: number;
  write?: string;
  days: number;
  renew?: boolean;
  holdReleases?: boolean;
  acceptNew?: boolean;
  dropFixed?: boolean;
}

function requireValidFlags(options: PlanOptions): void {
  for (const [option, flag] of Object.entries(NEED_WRITE))
    if (options[option as keyof typeof NEED_WRITE] !== undefined && !options.write)
      throw new Error(`${flag} needs --write, with the file to write the policy to`);
  const { team, write, renew, step, rules, acceptNew } = options;
  if (team !== undefined && write && (!renew || (step ?? rules ?? acceptNew) !== undefined))
    throw new Error(
      '--write enforces rules and covers findings for every team, so --team goes with it only for --renew alone',
    );
  if (options.days > MAX_DAYS) throw new Error(`--days must be at most ${MAX_DAYS}`);
}

/** Reads the marks now, so that a mistake in them shows before a long scan. `update` adds what the scan found. */
async function openReview(
  file: string | false,
  { rules }: Policy,
  seesAllTeams: boolean,
): Promise<{ review: Review; update: (survey: Survey) => Promise<void> }> {
  if (!file) return { review: NO_REVIEW, update: () => Promise.resolve() };
  const old = existsSync(file) ? await readText(file) : undefined;
  const review = old
    ? readReview(
        file,
        old.text,
        rules.map(({ id }) => id),
      )
    : NO_REVIEW;
  const update = async ({ entries }: Survey): Promise<void> => {
    const unknown = describeUnknownTeams(review, entries).map((problem) => oneLine(`${file}: ${problem}`));
    // Manifests may be those of a few teams, under a review file for all.
    if (unknown.length > 0 && seesAllTeams) throw new Error(unknown.join('\n'));
    for (const problem of unknown) console.error(problem);
    const text = updateReview(file, old?.text, review, entries);
    if (text === old?.text) return;
    await writeAtomically(file, encodeText(text, old?.encoding ?? 'utf-8'), { replaces: old?.text ?? null });
    console.error(oneLine(`Wrote ${file}: mark its unreviewed findings, then plan again.`));
  };
  return { review, update };
}

function rulesToEnforce({ cleanRules, requestRules, steps }: Plan, { step, rules, renew }: PlanOptions): string[] {
  // Someone who names rules, or who comes to move dates, has not asked for any other rule.
  if (step === undefined && (rules ?? renew)) return rules ?? [];
  if (step !== undefined && (!Number.isInteger(step) || step > steps.length))
    throw new Error(`--step must be from 0 to ${steps.length}`);
  const isLast = step === undefined || (step === steps.length && step > 0);
  return [...cleanRules, ...steps.slice(0, step).map(({ rule }) => rule), ...(isLast ? requestRules : [])];
}

const compile = (sources: readonly PolicySource[]): Promise<Policy> => compilePolicy(sources, policyHost());

function openOutput(path: string, chosen: ChosenPolicy): PlanOutput {
  return chosen.cluster ? openPlanExport(path, chosen) : openPlanOutput(path, chosen.paths.at(-1), chosen.sources);
}

export async function plan(paths: string[], options: PlanOptions): Promise<void> {
  const { write, format, team, holdReleases } = options;
  requireValidFlags(options);
  const isLive = readsCluster(paths, options);
  const chosen = await choosePolicy(options, { readsCluster: isLive, fallback: STARTING_POLICY });
  const { policy, name, cluster } = chosen;
  options.excludeNamespace ??= cluster?.settings.excludedNamespaces;
  const output = write ? openOutput(write, chosen) : undefined;
  const { review, update } = await openReview(options.review, policy, isLive);
  const input = await openPlanInput(paths, policy, options);
  const survey = await input.survey(policy);
  const rollout = planRollout(policy, survey, review, { rules: options.rules });
  const rules = rulesToEnforce(rollout, options);
  const unseen = [...input.unseen(survey), ...describeRequestRules(rollout.requestRules)];
  const report =
    format === 'json'
      ? `${JSON.stringify({ ...planJson(rollout, survey, name, { team }), unseen }, null, 2)}\n`
      : formatPage(planPage(rollout, survey, name, { team }), format);
  await update(survey);
  process.stdout.write(report);
  console.error(['The plan could not see:', ...unseen.map((line) => oneLine(line))].join('\n  '));
  if (!output) return;

  const { heldRules } = rollout;
  const controllers = await input.controllersFor(survey);
  const step = await writeStepPolicy({
    destination: output.destination,
    policy,
    found: survey,
    rules,
    held: Object.keys(heldRules),
    controllers,
    review,
    now: Date.now(),
    days: options.days,
    holdReleases,
    acceptNew: options.acceptNew,
    dropsFixed: isLive || options.dropFixed === true,
    renews: ({ owner }) => options.renew === true && (team === undefined || owner === team),
    compile,
    survey: (draft) => input.survey(draft),
  });
  const hasChanged = (await output.write(step.files)).length > 0;
  const deniedInCheck = await input.deniedOnlyInCheck(step);
  const written = {
    ...step,
    deniedInCheck,
    path: write!,
    hasChanged,
    before: policy,
    controllers,
    heldRules,
    holdReleases,
  };
  for (const line of describeWritten(written)) console.error(oneLine(line));
  if (step.denied.length > 0) process.exitCode = 1;
}
