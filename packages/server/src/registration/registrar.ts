import { isDeepStrictEqual } from 'node:util';
import type { Policy } from '@gatehouse/policy';
import type { Installation } from '../installation/installation.ts';
import { readLastGoodRevision } from '../installation/last-good.ts';
import type { ReplicaStatus } from '../installation/replica-status.ts';
import { readIndex, StoredPolicyError, type StoredPolicy } from '../installation/stored-policy.ts';
import type { Runtime } from '../runtime.ts';
import {
  changeConfiguration,
  readConfigurations,
  SIDES,
  type Configuration,
  type Entry,
  type Side,
} from './configuration.ts';
import { entriesFor, type Resources } from './entries.ts';
import { needsOf } from './needs.ts';
import { discoverResources } from './resources.ts';
import * as shared from './shared-entries.ts';
import { unreachableRules } from './unreachable-rules.ts';

const REDISCOVER_MS = 60_000;
const AWAIT_KIND_MS = 10_000;
/** Two releases may derive different entries from one policy. The replica that started last is left alone this long. */
const YIELD_MS = 5 * 60_000;
const BRIDGE_RECHECK_MS = 30_000;

export type Configurations = Record<Side, Configuration | undefined>;

/** `stored` is undefined for a policy from files, whose entries are someone else's to write. */
export interface InForce {
  policy: Policy;
  stored?: Pick<StoredPolicy, 'revision' | 'settings'>;
}

interface Plan extends InForce {
  resources: Resources;
  entries?: Record<Side, Entry[]>;
  madeAt: number;
}

/** Keeps the entries and the CA of both configurations right. It never creates one, so deleting them is a way out. */
export class Registrar {
  private readonly installation: Installation;
  private readonly runtime: Runtime;
  private plan: Plan | undefined;
  /** The digest of the entries that this replica last wanted and saw in place, and when. */
  private readonly agreed = new Map<Side, { digest: string; at: number }>();
  private bridgeDueAt = 0;
  private reported: ReplicaStatus['registration'];

  constructor(installation: Installation, runtime: Runtime) {
    this.installation = installation;
    this.runtime = runtime;
  }

  /** Brings the configurations, as they were just read, up to date. Without `inForce` it only sets the CA. */
  async update(found: Configurations, bundle: string | undefined, inForce: InForce | undefined): Promise<void> {
    const live = { ...found };
    const caBundle = bundle && Buffer.from(bundle).toString('base64');
    // A failure of discovery must not keep a new CA from being published.
    const [planning] = await Promise.allSettled([inForce && this.planFor(inForce)]);
    const plan = planning.status === 'fulfilled' ? planning.value : undefined;
    try {
      const failures: unknown[] = [];
      for (const side of SIDES)
        live[side] &&= await this.updateOne(side, live[side], caBundle, failures.length > 0 ? undefined : plan).catch(
          (error: unknown) => {
            failures.push(error);
            return found[side];
          },
        );
      if (failures.length > 0) throw failures[0];
      if (planning.status === 'rejected') throw planning.reason;
      if (plan?.entries && !this.isOutOfDate(live, plan)) await this.emptyBridge();
    } finally {
      if (inForce) this.report(live, inForce, plan);
    }
  }

  private async planFor(inForce: InForce): Promise<Plan> {
    const last = this.plan;
    if (last?.policy !== inForce.policy) return (this.plan = await this.makePlan(inForce));
    const awaitsKind = [...last.resources.values()].some((served) => served.length === 0);
    if (performance.now() - last.madeAt > (awaitsKind ? AWAIT_KIND_MS : REDISCOVER_MS)) {
      last.madeAt = performance.now();
      // Discovery can be slow, and the CA must not wait for it. If it fails, the plan stands until the next try.
      void this.makePlan(inForce).then(
        (plan) => this.plan === last && (this.plan = plan),
        () => this.runtime.metrics.clusterErrors.inc(),
      );
    }
    return last;
  }

  private async makePlan({ policy, stored }: InForce): Promise<Plan> {
    const { client, namespace, name } = this.installation;
    const resources = await discoverResources(client, policy, this.plan?.resources ?? new Map());
    const registration = stored && { policy, settings: stored.settings, resources, service: { namespace, name } };
    const entries = registration && {
      mutating: entriesFor('mutating', registration),
      validating: entriesFor('validating', registration),
    };
    return { policy, stored, resources, entries, madeAt: performance.now() };
  }

  private async updateOne(
    side: Side,
    found: Configuration,
    caBundle: string | undefined,
    plan?: Plan,
  ): Promise<Configuration> {
    const { client } = this.installation;
    if (!caBundle) return found;
    const withCa = (entries: readonly Entry[]): Entry[] =>
      entries.map((entry) => ({ ...entry, clientConfig: { ...entry.clientConfig, caBundle } }));
    // The CA comes first, so that it is published even if the API server refuses the new entries.
    const kept = withCa(shared.withoutLeftovers(found));
    let live = isDeepStrictEqual(kept, found.webhooks ?? [])
      ? found
      : await changeConfiguration(client, side, found, { '/webhooks': kept });
    if (!plan?.stored || !shared.isLeftToReplicas(live)) return live;

    if (await this.shouldWrite(side, live, plan)) {
      const [entries, { revision }] = [plan.entries![side], plan.stored];
      live = await changeConfiguration(client, side, live, {
        '/metadata/annotations': shared.annotationsFor(live, revision, entries),
        '/webhooks': withCa(shared.withForeignRequirements(entries, live.webhooks)),
      });
      this.agreed.set(side, { digest: shared.digestOf(entries), at: performance.now() });
      this.bridgeDueAt = 0;
      this.runtime.log.info({ configuration: side, revision, entries: entries.length }, 'registered');
    }
    const managers = shared.disownEntries(live);
    return managers ? changeConfiguration(client, side, live, { '/metadata/managedFields': managers }) : live;
  }

  private async shouldWrite(side: Side, live: Configuration, { entries, stored }: Plan): Promise<boolean> {
    const digest = shared.digestOf(entries![side]);
    const registered = shared.revisionOf(live);
    if (registered === stored!.revision && shared.isIntact(live)) {
      if (digest === shared.digestOf(live.webhooks)) {
        this.agreed.set(side, { digest, at: performance.now() });
        return false;
      }
      const agreed = this.agreed.get(side);
      if (agreed?.digest === digest && performance.now() - agreed.at < YIELD_MS) return false;
    }
    // These are read after the configuration, so a replica that is behind either sees so here or meets a conflict.
    const newest = await readIndex(this.installation).catch((error: unknown) => {
      if (!(error instanceof StoredPolicyError)) throw error;
    });
    const lastGood = await readLastGoodRevision(this.installation);
    return shared.mayWrite(stored!.revision, { newest: newest?.revision, lastGood, registered });
  }

  /** In an upgrade from release 0.1.0, a copy of the old entries guards the cluster until ours are in place. */
  private async emptyBridge(): Promise<void> {
    if (performance.now() < this.bridgeDueAt) return;
    const { client, name } = this.installation;
    const bridge = await readConfigurations(client, `${name}-bridge`);
    for (const side of SIDES.toReversed())
      if (bridge[side]?.webhooks) await changeConfiguration(client, side, bridge[side], { '/webhooks': [] });
    this.bridgeDueAt = performance.now() + BRIDGE_RECHECK_MS;
  }

  private isOutOfDate(live: Configurations, { entries }: Plan): boolean {
    return SIDES.some(
      (side) => entries && live[side] && shared.digestOf(live[side].webhooks) !== shared.digestOf(entries[side]),
    );
  }

  private report(live: Configurations, { policy, stored }: InForce, plan: Plan | undefined): void {
    const { log, metrics, status } = this.runtime;
    // Another policy came into force during this update.
    if (stored?.revision !== status.policy?.revision) return;
    const registration: NonNullable<ReplicaStatus['registration']> = {
      missing: SIDES.filter((side) => !live[side] && (side === 'validating' || policy.content.mutation !== false)),
      outOfDate: !plan || this.isOutOfDate(live, plan),
      unreachable: plan && live.validating ? unreachableRules(needsOf(policy), plan.resources, live.validating) : [],
    };
    status.registration = registration;
    if (isDeepStrictEqual(registration, this.reported)) return;
    this.reported = registration;
    const { missing, outOfDate, unreachable } = registration;
    for (const configuration of SIDES)
      metrics.configurationMissing.set({ configuration }, Number(missing.includes(configuration)));
    metrics.registrationOutOfDate.set(Number(outOfDate));
    metrics.unreachable.reset();
    for (const labels of unreachable) metrics.unreachable.set(labels, 1);
    if (missing.length > 0)
      log.error({ missing }, 'a webhook configuration is gone; apply the chart again to restore it');
    if (unreachable.length > 0 && !outOfDate)
      log.warn({ unreachable }, 'no request reaches these rules; does the cluster serve their kinds?');
  }
}
