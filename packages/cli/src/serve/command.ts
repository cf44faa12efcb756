import { serve as runReplica, type ServeOptions } from '@gatehouse/server';
import { loadPolicy } from '../load-policy.ts';

export type { ServeOptions };

export function serve(options: ServeOptions): Promise<void> {
  if (options.clientName && !options.clientCa) throw new Error('--client-name needs --client-ca');
  return runReplica(loadPolicy, options);
}
