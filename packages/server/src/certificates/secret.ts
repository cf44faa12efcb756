import { ClusterError, orAbsent, pathOf } from '@gatehouse/cluster';
import type { KubeObject } from '@gatehouse/kube';
import type { Installation } from '../installation/installation.ts';
import type { Runtime } from '../runtime.ts';
import { findProblem } from './inspect.ts';
import { rotate, type SecretData } from './rotation.ts';

export interface SecretSettings {
  name: string;
  dnsName: string;
  lifeMs: number;
  /** False for a Secret that someone else writes: we only serve it and publish its `ca.crt`. */
  issue: boolean;
}

function convert(data: object, from: BufferEncoding, to: BufferEncoding): SecretData {
  return Object.fromEntries(
    Object.entries(data).map(([name, value]) => [name, Buffer.from(value as string, from).toString(to)]),
  );
}

/** The Secret that the replicas share. Each does the same to it, and its resourceVersion decides whose write counts. */
export class CertificateSecret {
  private readonly installation: Installation;
  private readonly settings: SecretSettings;
  private readonly runtime: Runtime;
  private lastGood: SecretData | undefined;
  private writeFailure: string | undefined;

  constructor(installation: Installation, settings: SecretSettings, runtime: Runtime) {
    this.installation = installation;
    this.settings = settings;
    this.runtime = runtime;
  }

  /** What to serve and publish now, given the CA of each entry. It heals and rotates a Secret of our own. */
  async reconcile(published: readonly string[]): Promise<SecretData> {
    const { client, namespace } = this.installation;
    const { name, dnsName, lifeMs, issue } = this.settings;
    const stored = await client.call(pathOf('v1', 'secrets', namespace, name)).catch(orAbsent);
    const found = convert(stored?.data ?? {}, 'base64', 'utf8');
    const problem = stored ? findProblem(found, dnsName) : 'the Secret does not exist';
    // What worked a moment ago is the best cure, since the API server trusts it already.
    const cures = [this.lastGood, { ...found, 'ca.crt': published[0] }];
    const usable = problem ? cures.find((cure) => cure && !findProblem(cure, dnsName)) : found;
    if (!issue) {
      this.report(problem);
      this.lastGood = usable ?? this.lastGood;
      if (!this.lastGood) throw new Error(`the Secret ${name} cannot be used: ${problem}`);
      return this.lastGood;
    }

    const before = usable ?? found;
    const data = await rotate(before, {
      dnsName,
      lifeMs,
      overlapMs: Math.min(60_000, lifeMs / 12),
      published: published.every((bundle) => bundle === before['ca.crt']),
      issue: async () => (await import('./issue.ts')).issue([dnsName], lifeMs),
    });
    // The chart's Secret starts out empty, which is no damage.
    if (stored?.data || this.lastGood) this.report(problem);
    try {
      if (data !== found) await this.write(stored, data);
    } catch (error) {
      if (!usable || (error instanceof ClusterError && error.code === 'conflict')) throw error;
      // A renewal is due months ahead. That it fails must not keep a replica from starting, or from registering.
      this.reportUnwritten(error as Error);
      return (this.lastGood = usable);
    }
    this.writeFailure = undefined;
    this.report(undefined);
    return (this.lastGood = data);
  }

  private async write(stored: KubeObject | undefined, data: SecretData): Promise<void> {
    const { client, namespace } = this.installation;
    const { name } = this.settings;
    const body = {
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { name },
      ...stored,
      data: convert(data, 'utf8', 'base64'),
    };
    await client.call(pathOf('v1', 'secrets', namespace, stored && name), { method: stored ? 'PUT' : 'POST', body });
  }

  private reportUnwritten({ message: cause }: Error): void {
    const { log, metrics } = this.runtime;
    metrics.clusterErrors.inc();
    if (cause !== this.writeFailure) log.error({ secret: this.settings.name, cause }, 'the Secret cannot be written');
    this.writeFailure = cause;
  }

  private report(problem: string | undefined): void {
    const { log, metrics, status } = this.runtime;
    if (problem && problem !== status.certificateProblem)
      log.error({ secret: this.settings.name, cause: problem }, 'the certificate in the Secret is damaged');
    status.certificateProblem = problem;
    metrics.certificateDamaged.set(problem ? 1 : 0);
  }
}
