import { pathOf, type ClusterClient } from '@gatehouse/cluster';
import { groupKind, type KubeObject } from '@gatehouse/kube';
import type { Operator } from './survey.ts';

type Grant = Partial<Record<'apiGroups' | 'resources' | 'verbs', string[]>>;

interface Binding {
  roleRef: { kind: string; name: string };
  subjects?: { kind: string; name: string; namespace?: string }[];
}

async function* listRbac(client: ClusterClient, ...resources: string[]): AsyncGenerator<KubeObject> {
  for (const resource of resources)
    for await (const { items } of client.pages(pathOf('rbac.authorization.k8s.io/v1', resource))) yield* items ?? [];
}

async function grantsByAccount(client: ClusterClient): Promise<Map<string, Grant[]>> {
  const roles = new Map<string, Grant[]>();
  for await (const { metadata, rules } of listRbac(client, 'clusterroles', 'roles'))
    roles.set(`${metadata!.namespace ?? ''}/${metadata!.name}`, (rules ?? []) as Grant[]);
  const grants = new Map<string, Grant[]>();
  for await (const binding of listRbac(client, 'clusterrolebindings', 'rolebindings')) {
    const { roleRef, subjects } = binding as KubeObject & Binding;
    const home = binding.metadata!.namespace;
    for (const { kind, name, namespace = home } of subjects ?? []) {
      const user = `system:serviceaccount:${namespace}:${name}`;
      if (kind === 'ServiceAccount')
        grants.set(user, [
          ...(grants.get(user) ?? []),
          ...(roles.get(`${roleRef.kind === 'Role' ? home : ''}/${roleRef.name}`) ?? []),
        ]);
    }
  }
  return grants;
}

/**
 * A stored object does not say who made it, so this goes by rights: an operator is a ServiceAccount that may create
 * what the kind owns, and whose role names the kind's API group and may write its status.
 */
export async function findOperatorUsers(
  client: ClusterClient,
  operators: readonly Operator[],
): Promise<{ user: string; kinds: string[] }[]> {
  if (operators.length === 0) return [];
  const has = (list: string[] | undefined, ...wanted: string[]): boolean =>
    list?.some((item) => item === '*' || wanted.includes(item)) ?? false;
  const plurals = await Promise.all(operators.map(({ apiVersion, kind }) => client.resourceOf(apiVersion, kind)));
  return [...(await grantsByAccount(client))].flatMap(([user, grants]) => {
    const run = operators.filter(
      (operator, index) =>
        grants.some(({ resources, verbs }) => has(resources, operator.makes) && has(verbs, 'create')) &&
        grants.some(
          ({ apiGroups, resources, verbs }) =>
            apiGroups?.includes(groupKind(operator).split('/')[0]!) &&
            has(resources, `${plurals[index]}/status`) &&
            has(verbs, 'update', 'patch'),
        ),
    );
    return run.length > 0 ? { user, kinds: run.map(({ kind }) => kind) } : [];
  });
}
