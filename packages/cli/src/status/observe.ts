// Reads an installation through the API server, as far as the caller's rights go.
import { orAbsent, pathOf } from '@gatehouse/cluster';
import type { KubeObject } from '@gatehouse/kube';
import {
  orForbidden,
  readConfigurations,
  readIndex,
  readLastGood,
  readReplicas,
  readStoredPolicy,
  StoredPolicyError,
  type Configuration,
  type FoundInstallation,
  type Installation,
  type Replica,
  type Settings,
  type Side,
} from '@gatehouse/server/installation';
import { sendProbe, type Probe } from './probe.ts';

/** A field that is undefined could not be read, and `unchecked` then says why. */
export interface Observed {
  context: string;
  namespace: string;
  name: string;
  isGuess: boolean;
  configurations?: Record<Side, Configuration | undefined>;
  replicas?: Replica[];
  /** The policy that was last applied: its revision, or what is wrong with its ConfigMaps. */
  newest?: { revision?: string; damage?: string };
  /** The chart's values that are in force. */
  settings?: Settings;
  /** The Deployment's number of replicas. */
  wanted?: number;
  /** Why each Pod that is not ready is not. */
  stuckPods?: { name: string; cause: string }[];
  probe: Probe;
  unchecked: Unchecked[];
}

export interface Unchecked {
  what: string;
  /** The caller's missing right, in the words of `kubectl auth can-i`. */
  right: string;
}

interface Workload extends KubeObject {
  spec?: { replicas?: number; selector?: { matchLabels?: Record<string, string> } };
}

type ContainerState = Partial<Record<'waiting' | 'terminated', { reason?: string; message?: string }>>;

interface PodStatus {
  conditions?: { type: string; status: string; message?: string }[];
  initContainerStatuses?: PodStatus['containerStatuses'];
  containerStatuses?: { ready: boolean; state?: ContainerState; lastState?: ContainerState }[];
}

/** A replica that cannot start has no Lease. The kubelet keeps the end of its log, whose last line is the error. */
export function whyNotReady({
  conditions = [],
  initContainerStatuses,
  containerStatuses,
}: PodStatus): string | undefined {
  if (conditions.some(({ type, status }) => type === 'Ready' && status === 'True')) return undefined;
  const container = [...(initContainerStatuses ?? []), ...(containerStatuses ?? [])].find(({ ready }) => !ready);
  const { reason, message } =
    container?.state?.terminated ?? container?.lastState?.terminated ?? container?.state?.waiting ?? {};
  const cause = [reason, message?.trim().split('\n').at(-1)].filter(Boolean).join(': ');
  return cause || conditions.find(({ status }) => status === 'False')?.message;
}

async function readStuckPods({ client, namespace }: Installation, { spec }: Workload): Promise<Observed['stuckPods']> {
  const labelSelector = Object.entries(spec?.selector?.matchLabels ?? {})
    .map((label) => label.join('='))
    .join();
  const { items } = await client.read<{ items: KubeObject[] | null }>(pathOf('v1', 'pods', namespace), {
    query: { labelSelector },
  });
  return (items ?? []).flatMap(({ metadata, status = {} }) => {
    const cause = metadata!.deletionTimestamp ? undefined : whyNotReady(status as PodStatus);
    return cause ? { name: metadata!.name!, cause } : [];
  });
}

function damageIn(error: unknown): { damage: string } {
  if (error instanceof StoredPolicyError) return { damage: error.message };
  throw error;
}

async function readNewest(installation: Installation): Promise<NonNullable<Observed['newest']>> {
  const { revision } = await readStoredPolicy(installation, await readIndex(installation));
  return { revision };
}

export async function observe(installation: FoundInstallation, probeNamespace?: string): Promise<Observed> {
  const { client, namespace, name, isGuess } = installation;
  const unchecked: Unchecked[] = [];
  const ifAllowed = <Value>(reading: Promise<Value>, what: string, right: string): Promise<Value | undefined> =>
    reading.catch((error: unknown) => {
      orForbidden(error);
      unchecked.push({ what, right });
      return undefined;
    });
  const inNamespace = `-n ${namespace}`;
  const deploymentPath = pathOf('apps/v1', 'deployments', namespace, name);
  const [configurations, replicas, newest, inForce, deployment] = await Promise.all([
    ifAllowed(
      readConfigurations(client, name),
      'the registration',
      `get mutatingwebhookconfigurations/${name} and validatingwebhookconfigurations/${name}`,
    ),
    ifAllowed(readReplicas(installation), 'the replicas and their policy', `list leases ${inNamespace}`),
    ifAllowed(
      readNewest(installation).catch(damageIn),
      'the policy that was last applied',
      `get configmaps ${inNamespace}`,
    ),
    ifAllowed(
      readLastGood(installation).catch(damageIn),
      'the skipped namespaces',
      `get configmaps/${name}-last-good ${inNamespace}`,
    ),
    ifAllowed(
      client.read<Workload>(deploymentPath).catch((error: unknown) => orAbsent(error) ?? null),
      'how many replicas there should be',
      `get deployments/${name} ${inNamespace}`,
    ),
  ]);
  const validating = configurations?.validating;
  if (validating && !validating.metadata?.labels?.['gatehouse/entries'] && newest?.damage && replicas?.length === 0)
    throw new Error(
      `${namespace}/${name} was installed by the chart of release 0.1.0, whose replicas publish no status`,
    );

  const wanted = deployment === null ? 0 : deployment?.spec?.replicas;
  const ready = replicas?.filter(({ live, state }) => live && state === 'ready').length ?? 0;
  const settings = inForce && 'settings' in inForce ? inForce.settings : undefined;
  const [stuckPods, probe] = await Promise.all([
    deployment && ready < wanted!
      ? ifAllowed(readStuckPods(installation, deployment), 'why a replica is not ready', `list pods ${inNamespace}`)
      : [],
    sendProbe(client, { configurations, settings }, probeNamespace),
  ]);
  if (probe.result === 'forbidden')
    unchecked.push({ what: 'whether the gate answers', right: `create deployments -n ${probe.namespace}` });
  unchecked.sort((a, b) => (a.what < b.what ? -1 : 1));
  const where = { context: client.context, namespace, name, isGuess };
  return { ...where, configurations, replicas, newest, settings, wanted, stuckPods, probe, unchecked };
}
