// Each replica keeps its status on a Lease, so that anyone who can reach the API server can read it.
import type { RelaxedNamespace } from '@gatehouse/admission';
import { pathOf } from '@gatehouse/cluster';
import type { KubeObject } from '@gatehouse/kube';
import type { Mode } from '@gatehouse/policy';
import type { Installation } from './installation.ts';

export const STATUS_ANNOTATION = 'gatehouse/status';
export const INSTALLATION_LABEL = 'gatehouse/replica-of';
export const LEASE_SECONDS = 30;

/** How many there are, and the first few. */
export interface Sample<Item> {
  count: number;
  first: Item[];
}

export interface EndingException {
  target: string;
  owner?: string;
  /** The last day that it covers. */
  expires: string;
}

export interface PolicySummary {
  hash: string;
  /** The number of rules in each mode, where no override applies. */
  modes: Record<Mode, number>;
  overrides: number;
  exceptions: number;
  relaxed: Sample<RelaxedNamespace>;
  expiring: Sample<EndingException>;
  expired: Sample<EndingException>;
}

export interface ReplicaStatus {
  state: 'starting' | 'ready' | 'draining';
  /** The policy in force. */
  policy?: { hash: string; revision?: string };
  summary?: PolicySummary;
  /** Why the newest policy is not the one in force. */
  reloadFailure?: string;
  /** The certificate being served. */
  certificate?: { serialNumber: string; expires: string };
  /** What is wrong with the certificate in the Secret, while that lasts. */
  certificateProblem?: string;
  registration?: {
    /** The configurations that do not exist. */
    missing: ('mutating' | 'validating')[];
    /** Whether the entries differ from those that this replica's policy needs. */
    outOfDate: boolean;
    /** The rules whose kind is not sent, as when the cluster does not serve it. */
    unreachable: { rule: string; kind: string }[];
  };
  /** Such as `list pods`. Undefined until they have been checked for the policy in force. */
  missingRights?: string[];
}

export interface Replica extends ReplicaStatus {
  /** The Pod's name. */
  name: string;
  renewedAt: Date;
  /** False if it has stopped renewing its Lease, as a killed replica does. */
  live: boolean;
}

export function leasePath({ namespace }: Installation, name?: string): string {
  return pathOf('coordination.k8s.io/v1', 'leases', namespace, name);
}

export async function readReplicas(installation: Installation): Promise<Replica[]> {
  const { items } = await installation.client.read<{ items: KubeObject[] | null }>(leasePath(installation), {
    query: { labelSelector: `${INSTALLATION_LABEL}=${installation.name}` },
  });
  return (items ?? []).map(({ metadata, spec }) => {
    const renewedAt = new Date((spec as { renewTime: string }).renewTime);
    return {
      ...(JSON.parse(metadata!.annotations![STATUS_ANNOTATION]!) as ReplicaStatus),
      name: metadata!.name!,
      renewedAt,
      live: Date.now() - renewedAt.getTime() < LEASE_SECONDS * 1000,
    };
  });
}
