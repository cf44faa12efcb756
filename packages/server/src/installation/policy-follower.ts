import { ClusterError } from '@gatehouse/cluster';
import type { Policy } from '@gatehouse/policy';
import { stampOf } from '../follow-files.ts';
import { reportLoaded, reportReload } from '../follow-policy.ts';
import { repeat } from '../repeat.ts';
import type { Runtime } from '../runtime.ts';
import type { Installation } from './installation.ts';
import { readLastGood, readLastGoodRevision } from './last-good.ts';
import { readIndex, readStoredPolicy, StoredPolicyError, type StoredPolicy } from './stored-policy.ts';
import { unpackPolicy, type LoadFiles, type Unpacked } from './unpack.ts';

const POLL_MS = 1000;
/** The chart's ConfigMaps arrive one after another, so they may disagree for this long before it is a failure. */
const APPLY_MS = 10_000;

/** Keeps a replica or the audit on the installation's newest policy, or on the last good one while the newest cannot be used. */
export class PolicyFollower {
  /** Undefined until `follow` has resolved. */
  inForce: Unpacked | undefined;
  private readonly installation: Installation;
  private readonly load: LoadFiles;
  private readonly runtime: Runtime;
  private use: (policy: Policy) => void | Promise<void> = () => undefined;
  /** The revision that was last compiled, and the stamps of the mounted files that it read. */
  private tried = { revision: '', stamps: new Map<string, string>() };
  private triedLastGood: string | undefined;
  private unreadableSince: number | undefined;
  private failure: Error | undefined;

  constructor(installation: Installation, load: LoadFiles, runtime: Runtime) {
    this.installation = installation;
    this.load = load;
    this.runtime = runtime;
  }

  /** Resolves once a policy is in force. Rejects if the newest is bad and there is no last good one. */
  follow(use: (policy: Policy) => void | Promise<void>): Promise<void> {
    this.use = use;
    return new Promise((resolve, reject) => {
      void repeat(this.runtime, { everyMs: POLL_MS, failure: 'the stored policy cannot be read' }, () =>
        this.poll().finally(() => {
          if (this.inForce) resolve();
          else if (this.failure && this.triedLastGood !== undefined) reject(this.failure);
        }),
      );
    });
  }

  private async poll(): Promise<void> {
    await this.adoptNewest();
    if (this.failure || !this.inForce) await this.adoptLastGood();
  }

  private async adoptNewest(): Promise<void> {
    let stored: StoredPolicy;
    try {
      const index = await readIndex(this.installation);
      const { revision, stamps } = this.tried;
      if (index.revision === revision && [...stamps].every(([path, stamp]) => stampOf(path) === stamp)) return;
      this.tried.revision = '';
      stored = await readStoredPolicy(this.installation, index);
    } catch (error) {
      if (!(error instanceof StoredPolicyError)) throw error;
      this.tried.revision = '';
      this.unreadableSince ??= performance.now();
      if (performance.now() - this.unreadableSince > APPLY_MS) this.report(error);
      return;
    }
    this.unreadableSince = undefined;
    const stamps = new Map<string, string>();
    this.tried = { revision: stored.revision, stamps };
    await this.adopt(stored, (path) => stamps.set(path, stampOf(path))).then(
      () => this.report(undefined),
      (error: Error) => this.report(error),
    );
  }

  private async adoptLastGood(): Promise<void> {
    const revision = (await readLastGoodRevision(this.installation)) ?? '';
    if (revision === this.triedLastGood || revision === this.inForce?.stored.revision) return;
    try {
      const stored = await readLastGood(this.installation);
      if (stored) await this.adopt(stored);
    } catch (error) {
      if (error instanceof ClusterError) throw error;
      this.runtime.log.error({ cause: (error as Error).message }, 'the last good policy cannot be used either');
    }
    this.triedLastGood = revision;
  }

  private async adopt(stored: StoredPolicy, onOutsideFile?: (path: string) => void): Promise<void> {
    const next = await unpackPolicy(stored, this.load, onOutsideFile);
    try {
      await this.use(next.policy);
    } catch (error) {
      next.remove();
      throw error;
    }
    this.inForce?.remove();
    this.inForce = next;
    reportLoaded(this.runtime, next.policy, stored.revision);
  }

  private report(error: Error | undefined): void {
    if (!error || error.message !== this.failure?.message) reportReload(this.runtime, error);
    this.failure = error;
  }
}
