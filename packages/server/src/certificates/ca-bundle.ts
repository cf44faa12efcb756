import type { KubeObject } from '@gatehouse/kube';
import { orAbsent, pathOf, type ClusterClient } from '@gatehouse/cluster';

interface Configuration extends KubeObject {
  webhooks?: { clientConfig: { caBundle?: string } }[];
}

/**
 * Sets `caBundle` in both configurations of this name, and says whether they had it already. It changes nothing else,
 * since clouds edit these objects too, and never creates one, so that an uninstall stays uninstalled.
 */
export async function publishBundle(client: ClusterClient, name: string, bundle: string): Promise<boolean> {
  const value = Buffer.from(bundle).toString('base64');
  let current = true;
  for (const resource of ['mutatingwebhookconfigurations', 'validatingwebhookconfigurations']) {
    const path = pathOf('admissionregistration.k8s.io/v1', resource, undefined, name);
    const configuration = await client.call<Configuration>(path).catch(orAbsent);
    const changes = (configuration?.webhooks ?? []).flatMap(({ clientConfig }, index) =>
      clientConfig.caBundle === value ? [] : { op: 'add', path: `/webhooks/${index}/clientConfig/caBundle`, value },
    );
    if (changes.length === 0) continue;
    current = false;
    const unchanged = {
      op: 'replace',
      path: '/metadata/resourceVersion',
      value: configuration!.metadata!.resourceVersion,
    };
    await client.call(path, { method: 'PATCH', body: [unchanged, ...changes] });
  }
  return current;
}
