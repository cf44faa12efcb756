import { pathOf, type ClusterClient } from './client.ts';

export interface ServedKind {
  apiVersion: string;
  kind: string;
  resource: string;
}

interface Configuration {
  webhooks?: { rules?: { apiGroups: string[]; resources: string[] }[] }[];
}

function groupOf(apiVersion: string): string {
  return apiVersion.includes('/') ? apiVersion.split('/')[0]! : '';
}

/** Where the cluster serves a `Kind` or a `group/Kind`: one version of each group that has it. */
export async function findKind(
  client: ClusterClient,
  apiVersions: readonly string[],
  written: string,
): Promise<ServedKind[]> {
  const [kind = '', group] = written.split('/').reverse();
  const found = new Map<string, ServedKind>();
  for (const apiVersion of apiVersions) {
    if ((group !== undefined && group !== groupOf(apiVersion)) || found.has(groupOf(apiVersion))) continue;
    const lookUp = client.resourceOf(apiVersion, kind);
    // When every group is searched, an unrelated aggregated API that is down must not stop the search.
    const resource = await (group === undefined ? lookUp.catch(() => undefined) : lookUp);
    if (resource) found.set(groupOf(apiVersion), { apiVersion, kind, resource });
  }
  return [...found.values()];
}

/** Those of `kinds` that the validating webhook's configuration does not send to it. */
export async function unregisteredKinds(
  client: ClusterClient,
  configuration: string,
  kinds: readonly string[],
): Promise<string[]> {
  if (kinds.length === 0) return [];
  const { webhooks = [] } = await client.call<Configuration>(
    pathOf('admissionregistration.k8s.io/v1', 'validatingwebhookconfigurations', undefined, configuration),
  );
  const rules = webhooks.flatMap((webhook) => webhook.rules ?? []);
  const has = (list: string[], item: string): boolean => list.includes(item) || list.includes('*');
  const apiVersions = await client.apiVersions();
  const missing: string[] = [];
  for (const kind of kinds) {
    const served = await findKind(client, apiVersions, kind);
    if (
      !served.some(({ apiVersion, resource }) =>
        rules.some((rule) => has(rule.apiGroups, groupOf(apiVersion)) && has(rule.resources, resource)),
      )
    )
      missing.push(kind);
  }
  return missing;
}
