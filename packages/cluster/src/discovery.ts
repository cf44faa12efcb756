import type { ClusterClient } from './client.ts';

export interface ServedKind {
  apiVersion: string;
  kind: string;
  resource: string;
}

export function groupOf(apiVersion: string): string {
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
