import type { Cached, ClusterFacts } from '@gatehouse/cluster/facts';
import { FactError } from '@gatehouse/policy';
import { PENDING, type Lookups } from './lookups.ts';

/** Reads the cluster for one review, through its look-up loop. */
export class ClusterReader {
  /** Whether this pass has gone on without a fact. It will be run again, so its result does not count. */
  waiting = false;
  private readonly cluster: ClusterFacts;
  private readonly lookups: Lookups;

  constructor(cluster: ClusterFacts, lookups: Lookups) {
    this.cluster = cluster;
    this.lookups = lookups;
  }

  /** Undefined while the read is under way. A read that has failed throws, so it is never taken for "there is none". */
  read<Value>(what: string, read: (cluster: ClusterFacts) => Cached<Value>): Value | undefined {
    const answer = this.lookups.ask(what, () => read(this.cluster));
    if (answer instanceof Error) throw new FactError(`${what} could not be read: ${answer.message}`, { cause: answer });
    if (answer !== PENDING) return answer;
    this.waiting = true;
    return undefined;
  }
}
