// What is planned for: manifests, a cluster, or both.
import { deniedOnlyInCheck, describeUnseen, surveyObjects, type StepPolicy, type Survey } from '@gatehouse/audit';
import { Engine } from '@gatehouse/engine';
import type { Finding, Policy } from '@gatehouse/policy';
import { formatError } from '@gatehouse/reports';
import { Input, type InputObject, type InputOptions } from '../check/input.ts';
import { withImages } from '../open-images.ts';
import { requireNode24 } from '../require-node.ts';
import type { ClusterOptions } from './cluster-survey.ts';

export interface PlanInputOptions extends InputOptions, ClusterOptions {
  cluster?: boolean;
}

export interface PlanInput {
  survey(policy: Policy): Promise<Survey>;
  controllersFor(survey: Survey): Promise<{ user: string; kinds: string[] }[]>;
  /** What `check` would deny in the manifests under a written policy, beyond what the survey showed. */
  deniedOnlyInCheck(step: StepPolicy): Promise<Finding[]>;
  /** What the survey could not see, in sentences. */
  unseen(survey: Survey): string[];
}

interface Manifests {
  objects: Pick<InputObject, 'object' | 'namespace'>[];
  facts: Input['facts'];
  leftOut: string[];
}

/** A plan surveys several times, so the objects are parsed once and kept. */
async function readManifests(paths: string[], policy: Policy, options: InputOptions): Promise<Manifests> {
  const input = await Input.read(paths, policy, options);
  const objects = Array.from(input.objects(), ({ object, namespace }) => ({ object, namespace }));
  if (input.errors.length > 0)
    throw new Error(`a plan needs all of its input:\n${input.errors.map(formatError).join('\n')}`);
  return { objects, facts: input.facts, leftOut: input.notChecked.map(formatError) };
}

function fromManifests({ objects, facts, leftOut }: Manifests, online: boolean | undefined): PlanInput {
  return {
    survey: (policy) =>
      withImages(policy, online, (images) => surveyObjects(new Engine(policy, { cluster: facts, images }), objects)),
    deniedOnlyInCheck: () => Promise.resolve([]),
    controllersFor: () => Promise.resolve([]),
    unseen: (survey) => [...describeUnseen(survey, { cluster: false, manifests: true }), ...leftOut],
  };
}

async function fromCluster(manifests: Manifests | undefined, options: ClusterOptions): Promise<PlanInput> {
  requireNode24('planning from a cluster');
  const { ClusterClient, findOperatorUsers, surveyCluster } = await import('./cluster-survey.ts');
  const client = new ClusterClient(options.kubeconfig, options.context);
  return {
    survey: (policy) => surveyCluster(client, policy, options, { forPlan: true, manifests }),
    deniedOnlyInCheck: async (step) =>
      manifests ? deniedOnlyInCheck(step, await fromManifests(manifests, false).survey(step.policy)) : [],
    controllersFor: ({ operators }) => findOperatorUsers(client, [...operators.values()]),
    unseen: (survey) => [
      ...describeUnseen(survey, { cluster: true, manifests: manifests !== undefined }),
      ...(manifests?.leftOut ?? []),
    ],
  };
}

export function readsCluster(paths: string[], { cluster, kubeconfig, context }: PlanInputOptions): boolean {
  return paths.length === 0 || Boolean(cluster || kubeconfig || context);
}

export async function openPlanInput(paths: string[], policy: Policy, options: PlanInputOptions): Promise<PlanInput> {
  const manifests = paths.length > 0 ? await readManifests(paths, policy, options) : undefined;
  return manifests && !readsCluster(paths, options)
    ? fromManifests(manifests, options.online)
    : fromCluster(manifests, options);
}
