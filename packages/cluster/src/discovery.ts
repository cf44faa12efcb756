import { coversResource, isResourcePattern } from '@gatehouse/kube';
import type { ClusterClient } from './client.ts';

export interface ServedKind {
  apiVersion: string;
  kind: string;
  resource: string;
}

export function groupOf(apiVersion: string): string {
  return apiVersion.includes('/') ? apiVersion.split('/')[0]! : '';
}

/** Only kinds that are stored count, and not such as TokenReview. */
async function findResources(
  client: ClusterClient,
  apiVersions: readonly string[],
  pattern: string,
): Promise<ServedKind[]> {
  const found = new Map<string, ServedKind>();
  const anyGroup = pattern.startsWith('*/');
  for (const apiVersion of apiVersions) {
    if (!anyGroup && !pattern.startsWith(`${groupOf(apiVersion)}/`)) continue;
    const lookUp = client.resourcesIn(apiVersion);
    for (const { kind, name: resource, verbs } of await (anyGroup ? lookUp.catch(() => []) : lookUp)) {
      const groupKind = `${groupOf(apiVersion)}/${kind}`;
      if (verbs?.includes('watch') && coversResource(pattern, groupKind) && !found.has(groupKind))
        found.set(groupKind, { apiVersion, kind, resource });
    }
  }
  return [...found.values()];
}

/** Where the cluster serves a `Kind`, a `group/Kind` or a `group/resource`: one version of each group that has it. */
export async function findKind(
  client: ClusterClient,
  apiVersions: readonly string[],
  written: string,
): Promise<ServedKind[]> {
  if (isResourcePattern(written)) return findResources(client, apiVersions, written);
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
