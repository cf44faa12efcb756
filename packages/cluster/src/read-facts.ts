import { controllerOf, type KubeObject } from '@gatehouse/kube';
import { pathOf, type ClusterClient } from './client.ts';
import { orAbsent } from './cluster-error.ts';
import { outline, type ClusterFacts } from './facts.ts';
import { readCache } from './read-cache.ts';

/** Two tries fit within a review's ten seconds. */
export const READ_TIMEOUT_MS = 4000;

/** The facts that are read when asked for. Secrets are read by `get` alone. */
export function readFacts(client: ClusterClient): Omit<ClusterFacts, 'namespaceLabels' | 'limitRanges' | 'objectsOf'> {
  const owners = readCache<KubeObject | undefined>(5000, 60_000);
  const outlines = readCache<KubeObject[]>(1000, 60_000);
  const accounts = readCache<string[]>(5000, 10_000);
  const secrets = readCache<string | undefined>(500, 10_000);
  const get = async (
    apiVersion: string,
    resource: string,
    namespace: string,
    name: string,
  ): Promise<KubeObject | undefined> => {
    try {
      return await client.call(pathOf(apiVersion, resource, namespace, name), {
        timeout: READ_TIMEOUT_MS,
      });
    } catch (error) {
      return orAbsent(error);
    }
  };

  const revisions: ClusterFacts['revisions'] = async (namespace, kind, ownerUid, labels) => {
    const labelSelector = Object.entries(labels)
      .map((pair) => pair.join('='))
      .join();
    const found: KubeObject[] = [];
    for await (const { items } of client.pages(pathOf('apps/v1', `${kind.toLowerCase()}s`, namespace), {
      query: { labelSelector },
      timeout: READ_TIMEOUT_MS,
    })) {
      for (const item of items ?? [])
        if (controllerOf(item)?.uid === ownerUid) found.push({ ...item, apiVersion: 'apps/v1', kind });
    }
    return found;
  };

  return {
    revisions,
    async cronJob(namespace, { name, uid }) {
      const found = await get('batch/v1', 'cronjobs', namespace, name);
      return found?.metadata?.uid === uid ? found : undefined;
    },
    owner: (namespace, { apiVersion, kind, name, uid }, fresh) =>
      owners(
        `${namespace}/${kind}/${name}/${uid}`,
        async () => {
          const resource = await client.resourceOf(apiVersion, kind, READ_TIMEOUT_MS);
          const found = resource && (await get(apiVersion, resource, namespace, name));
          return found && found.metadata?.uid === uid ? outline({ ...found, apiVersion, kind }) : undefined;
        },
        fresh,
      ),
    controllerRevisions: (namespace, ownerUid, labels) =>
      outlines(`${namespace}/${ownerUid}/${JSON.stringify(labels)}`, async () =>
        (await revisions(namespace, 'ControllerRevision', ownerUid, labels)).map(outline),
      ),
    serviceAccountSecrets: (namespace, name) =>
      accounts(`${namespace}/${name}`, async () => {
        const account = await get('v1', 'serviceaccounts', namespace, name);
        return ((account?.imagePullSecrets ?? []) as { name?: string }[]).flatMap((secret) => secret.name ?? []);
      }),
    pullSecret: (namespace, name, fresh) =>
      secrets(
        `${namespace}/${name}`,
        async () => {
          const secret = await get('v1', 'secrets', namespace, name);
          const key = /^kubernetes\.io\/(dockerconfigjson|dockercfg)$/.exec(String(secret?.type))?.[1];
          const encoded = key && (secret!.data as Record<string, string> | undefined)?.[`.${key}`];
          return encoded ? Buffer.from(encoded, 'base64').toString() : undefined;
        },
        fresh,
      ),
  };
}
