// Only objects that have no namespace count as evidence. A tenant can label a ConfigMap of their own as Gatehouse's,
// and its plugins would then run with the rights of whoever took the policy from the cluster.
import { ClusterError, orAbsent, pathOf, type ClusterClient } from '@gatehouse/cluster';
import type { KubeObject } from '@gatehouse/kube';
import { configurationPath, type Configuration } from '../registration/configuration.ts';
import type { Installation } from './installation.ts';

const USUAL_NAME = 'gatehouse';
const query = { labelSelector: 'app.kubernetes.io/name=gatehouse' };

export interface FoundInstallation extends Installation {
  /** The caller may not read what would tell, so this is only where the chart is usually installed. */
  isGuess: boolean;
}

interface Binding extends KubeObject {
  subjects?: { namespace?: string; name: string }[];
}

/** Like `orAbsent`, for a right that the caller lacks. Credentials that are refused altogether stay an error. */
export function orForbidden(error: unknown): undefined {
  if (error instanceof ClusterError && error.status === 403) return undefined;
  throw error;
}

async function listLabelled<Item>(client: ClusterClient, apiVersion: string, resource: string): Promise<Item[]> {
  const list = await client.read<{ items: Item[] | null }>(pathOf(apiVersion, resource), { query }).catch(orAbsent);
  return list?.items ?? [];
}

function servicesOf(configuration: Configuration | undefined): string[] {
  return (configuration?.webhooks ?? []).flatMap(({ clientConfig: { service } }) =>
    service ? `${service.namespace}/${service.name}` : [],
  );
}

/** Each installation as `namespace/name`. Undefined if the caller's rights leave that open. */
async function findNames(client: ClusterClient): Promise<string[] | undefined> {
  const configurations = await listLabelled<Configuration>(
    client,
    'admissionregistration.k8s.io/v1',
    'validatingwebhookconfigurations',
  ).catch(orForbidden);
  const readUsual = (): Promise<Configuration | undefined> =>
    client.read<Configuration>(configurationPath('validating', USUAL_NAME)).catch(orForbidden).catch(orAbsent);
  const registered = (configurations ?? [await readUsual()]).flatMap(servicesOf);
  if (registered.length > 0) return [...new Set(registered)];
  // The configurations may be deleted or empty, which is when someone most needs to find the installation.
  const bindings = await listLabelled<Binding>(client, 'rbac.authorization.k8s.io/v1', 'clusterrolebindings').catch(
    orForbidden,
  );
  const accounts = bindings?.flatMap(({ metadata, subjects = [] }) =>
    subjects.flatMap(({ namespace, name }) => (namespace && name === metadata!.name ? `${namespace}/${name}` : [])),
  );
  return accounts?.filter((account) => !accounts.some((other) => account === `${other}-audit`));
}

/** The installation that is named as `namespace` or `namespace/name`, or else the cluster's only one, if it has any. */
export async function findInstallation(client: ClusterClient, named?: string): Promise<FoundInstallation | undefined> {
  const names = named === undefined ? await findNames(client) : [named];
  if (names?.length === 0) return undefined;
  if (names && names.length > 1)
    throw new ClusterError('invalid', `the cluster has ${names.join(' and ')}; choose one with --installation`);
  const [namespace = USUAL_NAME, name = USUAL_NAME] = names?.[0]!.split('/') ?? [];
  return { client, namespace, name, isGuess: !names };
}
