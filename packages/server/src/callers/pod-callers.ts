// Managed API servers have no client certificate, so callers are told apart by address. Only an address that the
// cluster has just shown to be a tenant's is refused: whatever is in doubt may be the API server.
import { isIPv4 } from 'node:net';
import { LRUCache } from 'lru-cache';
import { orAbsent, pathOf } from '@gatehouse/cluster';
import { compileGlobs, type KubeObject } from '@gatehouse/kube';
import type { Installation, Settings } from '../installation/installation.ts';
import type { Runtime } from '../runtime.ts';

/** A new Pod may call before its address is reported, so a young verdict is soon checked again. */
const SHORTEST_MS = 1000;
const LONGEST_MS = 60_000;
const LOOKUP_MS = 1000;
/** Finding a Pod by address makes the API server go through all Pods, so a refused caller cannot cause it often. */
const FULL_SEARCH_MS = 10_000;

interface Verdict {
  /** Set if the caller is refused. */
  refusal?: { cause: string; pod?: { namespace: string; name: string }; searchedAt: number };
  /** When the verdict last changed, and when it was last checked. */
  since: number;
  checkedAt: number;
}

export class PodCallers {
  private readonly installation: Installation;
  private readonly settings: () => Settings;
  private readonly runtime: Runtime;
  private readonly verdicts = new LRUCache<string, Verdict>({ max: 10_000 });
  private readonly checks = new Map<string, Promise<boolean>>();

  constructor(installation: Installation, settings: () => Settings, runtime: Runtime) {
    this.installation = installation;
    this.settings = settings;
    this.runtime = runtime;
  }

  /** A caller that was admitted a moment ago is admitted at once, and is checked again meanwhile. */
  admits(remoteAddress: string): boolean | Promise<boolean> {
    if (!this.settings().refusePods) return true;
    const address = remoteAddress.replace(/^::ffff:(?=.*\.)/, '');
    const verdict = this.verdicts.get(address);
    if (!verdict) return this.check(address);
    const age = performance.now() - verdict.checkedAt;
    if (verdict.refusal) return age < SHORTEST_MS ? false : this.check(address);
    const life = Math.min(Math.max(verdict.checkedAt - verdict.since, SHORTEST_MS), LONGEST_MS);
    if (age < life) return true;
    const checking = this.check(address);
    // The margin keeps a steady caller from waiting while a busy API server lets each look-up time out.
    return age < 2 * (life + LOOKUP_MS) || checking;
  }

  private check(address: string): Promise<boolean> {
    const checking = this.checks.get(address) ?? this.decide(address).finally(() => this.checks.delete(address));
    this.checks.set(address, checking);
    return checking;
  }

  private async decide(address: string): Promise<boolean> {
    const { log, metrics } = this.runtime;
    const before = this.verdicts.get(address);
    let refusal: Verdict['refusal'];
    let failed = false;
    try {
      refusal = await this.findRefusal(address, before?.refusal);
    } catch (error) {
      failed = true;
      metrics.clusterErrors.inc();
      log.warn({ address, cause: (error as Error).message }, 'cannot tell whose address a caller has');
      if (before?.refusal && performance.now() - before.refusal.searchedAt < LONGEST_MS) refusal = before.refusal;
    }
    const now = performance.now();
    const isSame = before && !failed && Boolean(before.refusal) === Boolean(refusal);
    this.verdicts.set(address, { refusal, since: isSame ? before.since : now, checkedAt: now });
    if (refusal && !before?.refusal) log.warn({ address, cause: refusal.cause }, 'a caller is refused');
    return !refusal;
  }

  private async findRefusal(address: string, before: Verdict['refusal']): Promise<Verdict['refusal']> {
    const { client, namespace, name } = this.installation;
    const signal = AbortSignal.timeout(LOOKUP_MS);
    const get = (path: string): Promise<KubeObject | undefined> => client.call(path, { signal }).catch(orAbsent);
    const searchedAt = performance.now();
    if (before?.pod && searchedAt - before.searchedAt < FULL_SEARCH_MS) {
      const stillThere = await this.podsAt(address, signal, before.pod);
      if (stillThere.length > 0) return before;
    }

    const [service, pods] = await Promise.all([
      get(pathOf('v1', 'services', namespace, name)),
      this.podsAt(address, signal),
    ]);
    // A Pod's second address cannot be searched for. But the API server calls the Service, which has one family.
    const families = (service?.spec as { ipFamilies?: string[] } | undefined)?.ipFamilies;
    if (families && !families.includes(isIPv4(address) ? 'IPv4' : 'IPv6'))
      return { cause: 'the Service has no address of that family', searchedAt };

    const { excludedNamespaces, callerNamespaces } = this.settings();
    const isTrusted = compileGlobs(['kube-system', ...excludedNamespaces, ...callerNamespaces]);
    // A Pod on a lost node still shows an address that may since have gone to konnectivity or the API server.
    if (pods.length === 0 || pods.some((pod) => isTrusted(pod.namespace))) return undefined;
    const apiServers = await get(pathOf('discovery.k8s.io/v1', 'endpointslices', 'default', 'kubernetes'));
    if (
      (apiServers?.endpoints as { addresses: string[] }[] | null)?.some(({ addresses }) => addresses.includes(address))
    )
      return undefined;
    const pod = pods[0]!;
    return { cause: `the address is that of the Pod ${pod.namespace}/${pod.name}`, pod, searchedAt };
  }

  /** A Pod on the host's network has its node's address, and one that has ended has given its address back. */
  private async podsAt(
    address: string,
    signal: AbortSignal,
    only?: { namespace: string; name: string },
  ): Promise<{ namespace: string; name: string }[]> {
    const fields = [
      `status.podIP=${address}`,
      'spec.hostNetwork=false',
      'status.phase!=Succeeded',
      'status.phase!=Failed',
    ];
    if (only) fields.push(`metadata.name=${only.name}`);
    const { items } = await this.installation.client.call<{ items: KubeObject[] | null }>(
      pathOf('v1', 'pods', only?.namespace),
      {
        query: { fieldSelector: fields.join(), resourceVersion: '0' },
        metadataOnly: 'PartialObjectMetadataList',
        signal,
      },
    );
    return (items ?? []).map(({ metadata }) => ({ namespace: metadata!.namespace!, name: metadata!.name! }));
  }
}
