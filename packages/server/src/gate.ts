import { isDeepStrictEqual } from 'node:util';
import type { Gate, Webhook } from '@gatehouse/admission';
import { watchClusterFacts, type ClusterClient } from '@gatehouse/cluster';
import { KnownFacts } from '@gatehouse/cluster/facts';
import { Engine } from '@gatehouse/engine';
import { createImageService } from '@gatehouse/images';
import { mutate } from '@gatehouse/mutating-webhook';
import { groupKind, isWrite, type Labels } from '@gatehouse/kube';
import type { Policy } from '@gatehouse/policy';
import { validate } from '@gatehouse/validating-webhook';
import { keepSummary } from './keep-summary.ts';
import type { Runtime } from './runtime.ts';

/** Long enough for the reviews that still use it to end. */
const RETIRE_MS = 60_000;

export interface GateOptions {
  mutate?: boolean;
  validate?: boolean;
}

/**
 * Where the replicas keep the registration, a kind that the policy does not know is no mistake in it. The kind is in
 * `extraResources`, or in a policy that this replica is about to load or has just left.
 */
const validateKnownKinds: Webhook = (engine, review) =>
  !isWrite(review.operation) || review.subResource || engine.policy.knows(groupKind(review.object))
    ? validate(engine, review)
    : Promise.resolve({ findings: [] });

/** Wires the policy, the cluster and the registries to the two webhooks. `synced` says when the cluster has been read. */
export async function openGate(
  followPolicy: (use: (policy: Policy) => Promise<void>) => Promise<void>,
  options: GateOptions & { registersItself?: boolean },
  client: ClusterClient | undefined,
  runtime: Runtime,
): Promise<Omit<Gate, 'draining'> & { synced: Promise<unknown> }> {
  const { log, metrics, signal } = runtime;
  let engine: Engine | undefined;
  let indexed: Promise<void> | undefined;
  const summarise = keepSummary(
    () => engine?.policy,
    () => watched?.allNamespaceLabels() ?? [],
    runtime,
  );
  const onNamespace = (labels: Labels): void => {
    summarise();
    const team = engine && labels[engine.policy.teams.label];
    if (team) metrics.knowTeam(team);
  };
  const onError = (error: Error): void => {
    metrics.clusterErrors.inc();
    log.warn({ cause: error.message }, 'a watch failed, and starts again');
  };
  const watched = client && watchClusterFacts(client, { onNamespace, onError }, signal);
  const cluster = watched ?? new KnownFacts();

  await followPolicy(async (policy) => {
    // Templates are judged with their defaults, so the validator must know if none will be applied.
    if (options.mutate === false && policy.content.mutation !== false)
      throw new Error('--no-mutate needs mutation: false in the policy');
    indexed = watched?.read(policy.reads);
    // The policy in force goes on serving while the kinds that the new one reads are listed.
    if (engine) await indexed;
    let images = engine?.sources.images;
    if (!engine || !isDeepStrictEqual(policy.registries, engine.policy.registries)) {
      const retired = images;
      images = createImageService(policy.registries, metrics);
      setTimeout(() => void retired?.close(), RETIRE_MS).unref();
    }
    engine = new Engine(policy, { cluster, images });
    summarise();
    for (const labels of watched?.allNamespaceLabels() ?? []) onNamespace(labels);
  });
  return {
    engine: () => engine!,
    webhooks: {
      ...(options.validate !== false && { validate: options.registersItself ? validateKnownKinds : validate }),
      ...(options.mutate !== false && { mutate }),
    },
    metrics,
    log,
    synced: Promise.all([watched?.synced, indexed]),
  };
}
