import { serve as runReplica, type ServeOptions as ReplicaOptions } from '@gatehouse/server';
import { policyLoader } from '../load-policy.ts';

export interface ServeOptions extends ReplicaOptions {
  policy?: string[];
}

export function serve(options: ServeOptions): Promise<void> {
  return runReplica(policyLoader(options.policy ?? []), options);
}
