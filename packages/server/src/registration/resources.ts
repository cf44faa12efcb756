import { findKind, groupOf, type ClusterClient } from '@gatehouse/cluster';
import { templatePaths } from '@gatehouse/kube';
import type { Policy } from '@gatehouse/policy';
import type { Resource, Resources } from './entries.ts';
import { needsOf } from './needs.ts';

function guess(groupKind: string): Resource {
  const [group = '', kind = ''] = groupKind.split('/');
  return { group, resource: `${kind.toLowerCase()}s` };
}

/** The resources that are known with no discovery: the built-in workloads, and `workloads` rows that name theirs. */
export function statedResources({ content }: Policy): Map<string, readonly Resource[]> {
  const stated = new Map<string, readonly Resource[]>([...templatePaths.keys()].map((kind) => [kind, [guess(kind)]]));
  stated.set('*', [{ group: '*', resource: '*' }]);
  for (const { group, kind, resource } of content.workloads ?? [])
    if (resource) stated.set(`${group}/${kind}`, [{ group, resource }]);
  return stated;
}

/**
 * Asks the cluster for the resource of each kind that the policy needs. A kind that it does not serve has none. If an
 * aggregated API is down, its kinds stay as they were `before`.
 */
export async function discoverResources(client: ClusterClient, policy: Policy, before: Resources): Promise<Resources> {
  const resources = statedResources(policy);
  const unknown = new Set(needsOf(policy).flatMap(({ kind }) => (resources.has(kind) ? [] : kind)));
  const apiVersions = unknown.size > 0 ? await client.apiVersions() : [];
  for (const kind of unknown) {
    const served = await findKind(client, apiVersions, kind).catch(() => undefined);
    const found = served?.map(({ apiVersion, resource }) => ({ group: groupOf(apiVersion), resource }));
    resources.set(kind, found ?? before.get(kind) ?? []);
  }
  return resources;
}
