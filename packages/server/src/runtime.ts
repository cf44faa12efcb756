import type { Logger, Metrics } from '@gatehouse/admission';
import type { ReplicaStatus } from './installation/replica-status.ts';

/** What every part of a replica reports to. */
export interface Runtime {
  log: Logger;
  metrics: Metrics;
  /** Each part keeps its own fields current, and the replica's Lease publishes them. */
  status: ReplicaStatus;
  signal: AbortSignal;
}
