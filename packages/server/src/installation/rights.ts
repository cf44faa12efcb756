import { findKind, groupOf, pathOf, type ClusterClient } from '@gatehouse/cluster';
import type { Policy } from '@gatehouse/policy';
import { repeat } from '../repeat.ts';
import type { Runtime } from '../runtime.ts';
import type { Installation, Settings } from './installation.ts';
import type { Unpacked } from './unpack.ts';

const POLL_MS = 500;
const RECHECK_MS = 30_000;
/** The chart's roles arrive a moment after the policy that needs them. */
const RECHECK_MISSING_MS = 5000;

interface Right {
  verb: string;
  group: string;
  resource: string;
  namespace?: string;
  name?: string;
}

export interface OwnSecret {
  name: string;
  written: boolean;
}

function rights(verbs: string, group: string, resources: string, where: Partial<Right> = {}): Right[] {
  return resources
    .split(' ')
    .flatMap((resource) => verbs.split(' ').map((verb) => ({ verb, group, resource, ...where })));
}

function neededRights({ namespace, name }: Installation, secret: OwnSecret, settings: Settings): Right[] {
  const { pullSecrets, refusePods } = settings;
  const pullSecretNames = pullSecrets === true ? [undefined] : pullSecrets || [];
  const configurations = 'mutatingwebhookconfigurations validatingwebhookconfigurations';
  return [
    ...rights('get list watch', '', 'namespaces'),
    ...rights('list watch', '', 'limitranges'),
    ...rights('get', '', 'serviceaccounts replicationcontrollers'),
    ...rights('get', 'apps', 'replicasets deployments statefulsets daemonsets'),
    ...rights('get', 'batch', 'jobs cronjobs'),
    ...rights('list', 'apps', 'replicasets controllerrevisions'),
    ...pullSecretNames.flatMap((name) => rights('get', '', 'secrets', { name })),
    ...rights('get patch', 'admissionregistration.k8s.io', configurations, { name }),
    ...rights(secret.written ? 'get update create' : 'get', '', 'secrets', { namespace, name: secret.name }),
    ...rights('get', '', 'configmaps', { namespace }),
    ...rights('update', '', 'configmaps', { namespace, name: `${name}-last-good` }),
    ...rights('list create patch delete', 'coordination.k8s.io', 'leases', { namespace }),
    ...(refusePods
      ? [
          ...rights('list', '', 'pods'),
          ...rights('get', '', 'services', { namespace, name }),
          ...rights('get', 'discovery.k8s.io', 'endpointslices', { namespace: 'default', name: 'kubernetes' }),
        ]
      : []),
  ];
}

/** A replica watches each kind that a rule reads. */
async function rightsToRead(
  client: ClusterClient,
  { reads }: Policy,
): Promise<{ needed: Right[]; unserved: string[] }> {
  const apiVersions = reads.size > 0 ? await client.apiVersions() : [];
  const served = await Promise.all([...reads.keys()].map((kind) => findKind(client, apiVersions, kind)));
  return {
    needed: served.flat().flatMap(({ apiVersion, resource }) => rights('list watch', groupOf(apiVersion), resource)),
    unserved: [...reads.keys()].filter((_, index) => served[index]!.length === 0),
  };
}

/** In the words of `kubectl auth can-i`. */
function describe({ verb, group, resource, namespace, name }: Right): string {
  return `${verb} ${resource}${group && `.${group}`}${name ? `/${name}` : ''}${namespace ? ` -n ${namespace}` : ''}`;
}

/** Asks the API server, for each new policy and from time to time, whether the replica still has each right that it needs. */
export function watchRights(
  installation: Installation,
  secret: OwnSecret,
  inForce: () => Unpacked,
  runtime: Runtime,
): Promise<void> {
  const { log, metrics, status } = runtime;
  let last: { policy?: Policy; dueAt: number } = { dueAt: 0 };
  return repeat(runtime, { everyMs: POLL_MS, failure: 'the rights cannot be checked' }, async () => {
    const { policy, stored } = inForce();
    if (policy === last.policy && performance.now() < last.dueAt) return;
    last = { policy, dueAt: performance.now() + RECHECK_MS };
    const toRead = await rightsToRead(installation.client, policy);
    const missing = toRead.unserved.map((kind) => `list ${kind}, which the cluster does not serve`);
    const needed = [...neededRights(installation, secret, stored.settings), ...toRead.needed];
    for (const right of new Map(needed.map((one) => [describe(one), one])).values()) {
      const review = await installation.client.call<{ status: { allowed: boolean } }>(
        pathOf('authorization.k8s.io/v1', 'selfsubjectaccessreviews'),
        { method: 'POST', body: { spec: { resourceAttributes: right } } },
      );
      if (!review.status.allowed) missing.push(describe(right));
    }
    if (policy !== inForce().policy) return;
    if (missing.length > 0 && missing.join() !== status.missingRights?.join())
      log.error({ missing }, 'rights are missing');
    if (missing.length > 0) last.dueAt = performance.now() + RECHECK_MISSING_MS;
    status.missingRights = missing;
    metrics.missingRights.reset();
    for (const right of missing) metrics.missingRights.set({ right }, 1);
  });
}
