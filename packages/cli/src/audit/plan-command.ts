import { existsSync } from 'node:fs';
import {
  NO_REVIEW,
  planPage,
  planRollout,
  readReview,
  surveyObjects,
  updateReview,
  writeStepPolicy,
  type Review,
  type Survey,
} from '@gatehouse/audit';
import { Engine } from '@gatehouse/engine';
import { encodeText, readText, writeAtomically } from '@gatehouse/manifests';
import { compilePolicy, oneLine, type Policy, type PolicySource } from '@gatehouse/policy';
import { formatError, formatPage, plural, type PageFormat } from '@gatehouse/reports';
import { Input, type InputOptions } from '../check/input.ts';
import { describePolicy, findPolicyFiles, policyHost, readPolicySources } from '../load-policy.ts';
import { withImages } from '../open-images.ts';
import { requireNode24 } from '../require-node.ts';
import type { ClusterOptions } from './cluster-survey.ts';

const DAY = 86_400_000;
/** What the chart starts with. The default policy would already enforce every step. */
const STARTING_POLICY: PolicySource = { file: 'the starting policy', text: 'version: 1\nmode: warn\n' };

export interface PlanOptions extends InputOptions, ClusterOptions {
  policy?: string[];
  format: PageFormat | 'json';
  online?: boolean;
  review: string | false;
  step?: number;
  write?: string;
  days: number;
}

/** What is planned for: manifests or a cluster. */
interface Subject {
  survey(policy: Policy): Promise<Survey>;
  controllersFor(survey: Survey): Promise<{ user: string; kinds: string[] }[]>;
}

async function openManifests(paths: string[], policy: Policy, options: PlanOptions): Promise<Subject> {
  const input = await Input.read(paths, policy, options);
  return {
    async survey(current) {
      const survey = await withImages(current, options.online, (images) =>
        surveyObjects(new Engine(current, { cluster: input.facts, images }), input.objects()),
      );
      if (input.errors.length > 0)
        throw new Error(`a plan needs all of its input:\n${input.errors.map(formatError).join('\n')}`);
      return survey;
    },
    controllersFor: () => Promise.resolve([]),
  };
}

async function openCluster(options: PlanOptions): Promise<Subject> {
  requireNode24('planning from a cluster');
  const { ClusterClient, findOperatorUsers, surveyCluster } = await import('./cluster-survey.ts');
  const client = new ClusterClient(options.kubeconfig);
  return {
    survey: (policy) => surveyCluster(client, policy, options),
    controllersFor: ({ operators }) => findOperatorUsers(client, [...operators.values()]),
  };
}

/** Reads the marks now, so that a mistake in them shows before a long scan. `update` adds what the scan found. */
async function openReview(
  file: string | false,
): Promise<{ review: Review; update: (survey: Survey) => Promise<void> }> {
  if (!file) return { review: NO_REVIEW, update: () => Promise.resolve() };
  const old = existsSync(file) ? await readText(file) : undefined;
  const review = old ? readReview(file, old.text) : NO_REVIEW;
  const update = async ({ entries }: Survey): Promise<void> => {
    const text = updateReview(file, old?.text, review, entries);
    if (text === old?.text) return;
    await writeAtomically(file, encodeText(text, old?.encoding ?? 'utf-8'), { replaces: old?.text ?? null });
    console.error(oneLine(`Wrote ${file}: mark its unreviewed findings, then plan again.`));
  };
  return { review, update };
}

export async function plan(paths: string[], options: PlanOptions): Promise<void> {
  const { write, format } = options;
  if (options.step !== undefined && !write)
    throw new Error('--step needs --write, with the file to write the policy to');
  if (paths.length > 0 && options.kubeconfig) throw new Error('give manifests or --kubeconfig, not both');
  const files = findPolicyFiles(options.policy);
  const sources = files.length > 0 ? await readPolicySources(files) : [STARTING_POLICY];
  const policy = await compilePolicy(sources, policyHost());
  const { review, update } = await openReview(options.review);
  const subject = await (paths.length > 0 ? openManifests(paths, policy, options) : openCluster(options));
  const survey = await subject.survey(policy);
  await update(survey);

  const rollout = planRollout(policy, survey, review);
  const name = describePolicy(
    sources.map(({ file }) => file),
    policy,
  );
  const hazards = {
    unreadableRegistries: survey.unreadableRegistries(),
    networkPlugins: survey.networkPlugins,
    operators: [...survey.operators.keys()],
    errors: survey.errors,
  };
  process.stdout.write(
    format === 'json'
      ? `${JSON.stringify({ policy: name, ...rollout, ...hazards }, null, 2)}\n`
      : formatPage(planPage(rollout, survey, name), format),
  );
  if (!write) return;

  const step = options.step ?? rollout.steps.length;
  if (!Number.isInteger(step) || step > rollout.steps.length)
    throw new Error(`--step must be from 0 to ${rollout.steps.length}`);
  const { text, enforced, exceptions, controllers } = await writeStepPolicy({
    source: sources.at(-1)!,
    policy,
    plan: rollout,
    review,
    step,
    expires: new Date(Date.now() + options.days * DAY).toISOString().slice(0, 10),
    controllers: await subject.controllersFor(survey),
    survey: async (draft) =>
      subject.survey(await compilePolicy([...sources.slice(0, -1), { file: write, text: draft }], policyHost())),
  });
  await writeAtomically(write, text);
  console.error(
    oneLine(
      `Wrote ${write}: it enforces ${plural(enforced.length, 'more rule')}, with ${plural(exceptions, 'new exception')}, and denies nothing that was surveyed.`,
    ),
  );
  for (const { user, kinds } of controllers)
    console.error(oneLine(`Check its new controllers entry, which trusts ${user} to run ${kinds.join(', ')}.`));
  for (const [rule, cause] of Object.entries(rollout.heldRules))
    console.error(oneLine(`It does not enforce ${rule}: ${cause}`));
}
