// Chooses the cluster and the user that kubectl would choose.
// The package's index loads a class for every API type, which costs 75 MB. Those also drop fields, so we read raw JSON.
import { KubeConfig } from '@kubernetes/client-node/dist/config.js';
import { newClusters, newUsers } from '@kubernetes/client-node/dist/config_types.js';
import { ClusterError } from './cluster-error.ts';
import { mergeKubeconfigs, type ClusterEntry, type MergedKubeconfig, type UserEntry } from './kubeconfig-files.ts';
import { UserAuthenticator } from './user-authenticator.ts';

export interface Connection {
  config: KubeConfig;
  /** The name of the kubeconfig's context, or `in-cluster` for a Pod's ServiceAccount. */
  context: string;
  /** The context's namespace, if it has one. */
  namespace?: string;
  authenticator?: UserAuthenticator;
}

function isPlainHttp({ server }: ClusterEntry): boolean {
  return server!.startsWith('http:');
}

function entriesOf(name: string, { contexts, clusters, users }: MergedKubeconfig): [ClusterEntry, UserEntry] {
  const invalid = (problem: string): ClusterError =>
    new ClusterError('invalid', `the kubeconfig's context ${name} ${problem}`);
  const context = contexts.get(name);
  if (!context) throw invalid(`does not exist; it has ${[...contexts.keys()].join(', ') || 'no contexts'}`);
  const cluster = clusters.get(context.cluster ?? '');
  if (!cluster) throw invalid(`names the cluster "${context.cluster ?? ''}", which is not defined`);
  if (!/^https?:\/\//.test(cluster.server ?? '') || !URL.canParse(cluster.server!))
    throw invalid('has a cluster whose server is not a URL such as https://example.test:6443');
  if (
    cluster['insecure-skip-tls-verify'] &&
    (cluster['certificate-authority'] || cluster['certificate-authority-data'])
  )
    throw invalid('has a cluster with both a certificate authority and insecure-skip-tls-verify');
  const user = users.get(context.user ?? '');
  // Credentials are never sent in the clear. The server is then usually `kubectl proxy`, which adds its own.
  if (isPlainHttp(cluster)) {
    const impersonation = Object.entries(user ?? {}).filter(([key]) => /^as(?:-|$)/.test(key));
    return [cluster, Object.fromEntries(impersonation)];
  }
  if (context.user && !user) throw invalid(`names the user "${context.user}", which is not defined`);
  return [cluster, user ?? {}];
}

export function connect(file: string | undefined, chosenContext: string | undefined): Connection {
  const merged = mergeKubeconfigs(file);
  const name = chosenContext || merged.currentContext;
  const config = new KubeConfig();
  if (!name) {
    if (file || !process.env.KUBERNETES_SERVICE_HOST)
      throw new ClusterError('invalid', 'no cluster is configured: give --kubeconfig, or set a current context');
    config.loadFromCluster();
    return { config, context: 'in-cluster' };
  }
  const [cluster, user] = entriesOf(name, merged);
  // The library refuses plain HTTP without this setting, and would put its own reading of these two before ours.
  const insecure = cluster['insecure-skip-tls-verify'] || isPlainHttp(cluster);
  config.loadFromOptions({
    clusters: newClusters([{ name, cluster: { ...cluster, 'insecure-skip-tls-verify': insecure } }]),
    users: newUsers([{ name, user: { ...user, token: undefined, exec: undefined } }]),
    contexts: [{ name, cluster: name, user: name }],
    currentContext: name,
  });
  const authenticator = new UserAuthenticator(user, cluster);
  config.addAuthenticator(authenticator);
  return { config, context: name, namespace: merged.contexts.get(name)!.namespace || undefined, authenticator };
}
