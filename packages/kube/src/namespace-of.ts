import type { KubeObject } from './kubernetes.ts';

const CLUSTER_SCOPED =
  /^Cluster.|^(Node|PersistentVolume|CustomResourceDefinition|APIService|(Storage|Priority|Ingress|Runtime|Gateway)Class|\w+WebhookConfiguration)$/;

/** As the API server would give it in a review. `fallback` is for an object that names none. */
export function namespaceOf({ kind, metadata }: KubeObject, fallback: string): string {
  if (kind === 'Namespace') return metadata?.name ?? '';
  return metadata?.namespace || (CLUSTER_SCOPED.test(kind) ? '' : fallback);
}
