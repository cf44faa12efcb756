import type { KubeObject } from '@gatehouse/kube';

const WEEK = 7 * 86_400_000;
const DEPLOY_TOOL_MARKS =
  /^(meta\.helm\.sh|argocd\.argoproj\.io|(kustomize|helm)\.toolkit\.fluxcd\.io)\/|^kubectl\.kubernetes\.io\/last-applied-configuration$/;

/** The revisions that a workload still keeps. */
export interface History {
  count: number;
  /** When the oldest was made. */
  since: number;
}

export function withRevision(history: History | undefined, { metadata }: KubeObject): History {
  return {
    count: (history?.count ?? 0) + 1,
    since: Math.min(history?.since ?? Infinity, Date.parse(metadata!.creationTimestamp!)),
  };
}

/** The revisions after the oldest, over the time since it, and over one week at least. */
export function deploysPerWeek({ count, since }: History, now: number): number {
  return (count - 1) / Math.max(1, (now - since) / WEEK);
}

/** Whether Helm, Argo CD, Flux or `kubectl apply` put it there, so that a pipeline could have checked it. */
export function isFromPipeline({ metadata }: KubeObject): boolean {
  const { annotations, labels, managedFields } = metadata as {
    annotations?: object;
    labels?: object;
    managedFields?: { operation: string }[];
  };
  return (
    Object.keys({ ...annotations, ...labels }).some((key) => DEPLOY_TOOL_MARKS.test(key)) ||
    (managedFields?.some(({ operation }) => operation === 'Apply') ?? false)
  );
}
