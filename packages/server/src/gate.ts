import { isDeepStrictEqual } from 'node:util';
import type { Gate } from '@gatehouse/admission';
import { watchClusterFacts, type ClusterClient } from '@gatehouse/cluster';
import { KnownFacts } from '@gatehouse/cluster/facts';
import { Engine } from '@gatehouse/engine';
import { createImageService } from '@gatehouse/images';
import { mutate } from '@gatehouse/mutating-webhook';
import type { Labels } from '@gatehouse/kube';
import { validate } from '@gatehouse/validating-webhook';
import { followPolicy, type PolicyLoader, type Runtime } from './follow-policy.ts';

/** Long enough for the reviews that still use it to end. */
const RETIRE_MS = 60_000;

export interface GateOptions {
  mutate?: boolean;
  validate?: boolean;
}

/** Wires the policy, the cluster and the registries to the two webhooks. `synced` says when the cluster has been read. */
export async function openGate(
  loadPolicy: PolicyLoader,
  options: GateOptions,
  client: ClusterClient | undefined,
  runtime: Runtime,
): Promise<Omit<Gate, 'draining'> & { synced: Promise<unknown> }> {
  const { log, metrics, signal } = runtime;
  let engine: Engine | undefined;
  const onNamespace = (labels: Labels): void => {
    const team = engine && labels[engine.policy.teams.label];
    if (team) metrics.knowTeam(team);
  };
  const onError = (error: Error): void => {
    metrics.clusterErrors.inc();
    log.warn({ cause: error.message }, 'a watch failed, and starts again');
  };
  const watched = client && watchClusterFacts(client, { onNamespace, onError }, signal);
  const cluster = watched ?? new KnownFacts();

  await followPolicy(loadPolicy, runtime, (policy) => {
    // Templates are judged with their defaults, so the validator must know if none will be applied.
    if (options.mutate === false && policy.content.mutation !== false)
      throw new Error('--no-mutate needs mutation: false in the policy');
    let images = engine?.sources.images;
    if (!engine || !isDeepStrictEqual(policy.registries, engine.policy.registries)) {
      const retired = images;
      images = createImageService(policy.registries, metrics);
      setTimeout(() => void retired?.close(), RETIRE_MS).unref();
    }
    engine = new Engine(policy, { cluster, images });
    for (const labels of watched?.allNamespaceLabels() ?? []) onNamespace(labels);
  });
  return {
    engine: () => engine!,
    webhooks: { ...(options.validate !== false && { validate }), ...(options.mutate !== false && { mutate }) },
    metrics,
    log,
    synced: watched?.synced ?? Promise.resolve(),
  };
}
