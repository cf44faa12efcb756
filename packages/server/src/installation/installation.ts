import * as z from 'zod';
import type { ClusterClient } from '@gatehouse/cluster';

/** One release of the chart. Its Service and both webhook configurations have this name, and the rest start with it. */
export interface Installation {
  client: ClusterClient;
  namespace: string;
  name: string;
}

const names = z.array(z.string());

/** The chart's values that replicas act on. They are stored with the policy, so that both change in one step. */
export const settingsSchema = z.object({
  failurePolicy: z.enum(['', 'Fail', 'Ignore']),
  failurePolicyByNamespace: z.object({ Fail: names, Ignore: names }),
  timeoutSeconds: z.number(),
  /** Names and globs. */
  excludedNamespaces: names,
  extraResources: z.array(z.object({ apiGroups: names, resources: names })),
  servicePort: z.number(),
  refusePods: z.boolean(),
  /** Names and globs of the namespaces whose Pods may call the webhooks, beside the excluded ones. */
  callerNamespaces: names,
  /** The pull secrets that Gatehouse should be able to read: all, none, or those of these names. */
  pullSecrets: z.union([z.boolean(), names]),
});

export type Settings = z.output<typeof settingsSchema>;
