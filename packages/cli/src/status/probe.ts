// A replica can be ready and yet out of the API server's reach. Only a request can show that it is not.
import { PROBE_REASON, probeObject } from '@gatehouse/admission/probe';
import { pathOf, Refusal, type ClusterClient } from '@gatehouse/cluster';
import { compileGlobs } from '@gatehouse/kube';
import type { Entry } from '@gatehouse/server/installation';
import type { Observed } from './observe.ts';

/** Longer than the API server's own limit on a request's admission, so that its account of a failure arrives. */
const TIMEOUT_MS = 65_000;

export interface Probe {
  /**
   * `bypassed`: it was admitted, and no replica saw it. `failed`: the API server could not finish its admission.
   * `forbidden`: the caller may not send it. `inconclusive`: see `detail`.
   */
  result: 'answered' | 'bypassed' | 'failed' | 'forbidden' | 'inconclusive';
  namespace?: string;
  detail?: string;
}

function sendsDeployments({ rules = [] }: Entry): boolean {
  return rules.some(({ operations, resources }) => operations.includes('CREATE') && resources.includes('deployments'));
}

async function mayCreate(client: ClusterClient, namespace: string): Promise<boolean> {
  const resourceAttributes = { verb: 'create', group: 'apps', resource: 'deployments', namespace };
  const review = await client.call<{ status: { allowed: boolean } }>(
    pathOf('authorization.k8s.io/v1', 'selfsubjectaccessreviews'),
    { method: 'POST', body: { spec: { resourceAttributes } } },
  );
  return review.status.allowed;
}

async function dryRun(client: ClusterClient, namespace: string, chosen: string | undefined): Promise<Probe> {
  try {
    const call = { query: { dryRun: 'All' }, body: probeObject(), timeout: TIMEOUT_MS };
    await client.call(pathOf('apps/v1', 'deployments', namespace), { method: 'POST', ...call });
    return { result: 'bypassed', namespace };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === 404 && namespace === chosen)
      throw new Error(`--probe-namespace: ${error.message}`, { cause: error });
    if (error.reason === PROBE_REASON) return { result: 'answered', namespace };
    return { result: error.status! >= 500 ? 'failed' : 'inconclusive', namespace, detail: error.message };
  }
}

export async function sendProbe(
  client: ClusterClient,
  { configurations, settings }: Pick<Observed, 'configurations' | 'settings'>,
  chosen?: string,
): Promise<Probe> {
  if (configurations && !configurations.validating?.webhooks?.some(sendsDeployments))
    return { result: 'inconclusive', detail: 'no Deployment is sent to the gate' };
  const isSkipped = compileGlobs(settings?.excludedNamespaces ?? []);
  const candidates = [...new Set(chosen === undefined ? [client.namespace ?? 'default', 'default'] : [chosen])];
  const gated = candidates.filter((namespace) => !isSkipped(namespace));
  if (gated.length === 0)
    return { result: 'inconclusive', detail: `the gate skips ${candidates.join(' and ')}; give --probe-namespace` };
  for (const namespace of gated) {
    if (!(await mayCreate(client, namespace))) continue;
    const probe = await dryRun(client, namespace, chosen);
    if (probe.result !== 'bypassed' || (configurations && settings)) return probe;
    return {
      result: 'inconclusive',
      namespace,
      detail: `no replica saw a dry run, but the gate may skip ${namespace}`,
    };
  }
  return { result: 'forbidden', namespace: gated[0] };
}
