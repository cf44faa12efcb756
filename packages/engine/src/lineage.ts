import {
  groupKind,
  holderOf,
  imagesOf,
  isPod,
  nameOf,
  viewPod,
  type ImageView,
  type KubeObject,
  type OwnerReference,
} from '@gatehouse/kube';
import type { Change, Policy, Workload } from '@gatehouse/policy';
import { templateOf, type Arrival } from './arrival.ts';
import type { ClusterReader } from './cluster-reader.ts';
import { digestsOfPod, digestsOfRevision, type ChosenDigests } from './digests.ts';
import { isInjectedInto } from './injected.ts';
import { cronJobOfCopy, topWorkload } from './owners.ts';
import { isRestart, REVISION_KINDS, revisionOfPod, rollbackTarget } from './revisions.ts';

/**
 * Where an object comes from: its owners, its revision, and what it was before this request. A pass asks the same
 * things for each of its faults, so the answers are kept. The next pass may know more, and gets a new Lineage.
 */
export class Lineage {
  private readonly policy: Policy;
  private readonly arrival: Arrival;
  private readonly cluster: ClusterReader;
  private readonly answers = new Map<string, unknown>();

  constructor(policy: Policy, arrival: Arrival, cluster: ClusterReader) {
    this.policy = policy;
    this.arrival = arrival;
    this.cluster = cluster;
  }

  workloads(): readonly Workload[] {
    const { object, namespace, owner } = this.arrival;
    return this.once('workloads', () =>
      [owner, ...[this.startedFrom() ?? []].flat()].map((first) =>
        topWorkload(this.cluster, this.policy.controllers, namespace, object, first),
      ),
    );
  }

  change(): Change {
    const { object, change, request } = this.arrival;
    return this.once('change', () => {
      if (this.startedFrom()) return 'restart';
      const template = templateOf(this.policy, object);
      if (change !== 'release' || !request?.oldObject || isPod(object) || !template) return change;
      if (isRestart(template, templateOf(this.policy, request.oldObject))) return 'restart';
      return this.rollbackTarget(request.oldObject) ? 'rollback' : 'release';
    });
  }

  isInjected(container: string): boolean {
    const { object, change, request } = this.arrival;
    // A manifest has yet to meet any webhook, whatever its managedFields say.
    if (!isPod(object) || (!request && change === 'release')) return false;
    return this.once(`injected ${container}`, () => {
      if (!request?.oldObject) return isInjectedInto(object, container);
      // An update can rewrite managedFields, so it earns nothing for a container that it adds or gives a new image.
      const isUnchanged = this.images('old').get(container) === this.images('new').get(container);
      return isUnchanged && isInjectedInto(request.oldObject, container);
    });
  }

  imageReplacedByOwner(container: string): string | undefined {
    return this.arrival.owner && isPod(this.arrival.object) ? this.images('old').get(container) : undefined;
  }

  hadImage(image: ImageView): boolean {
    return this.images('old').get(holderOf(image)) === image.written;
  }

  /** The digests that are settled already: by the Pod's revision, by the object before this update, or by a rollback. */
  chosenDigests(): ChosenDigests | undefined {
    const { object, namespace, owner, request } = this.arrival;
    const old = request?.oldObject;
    return this.once('digests', () => {
      let revision: KubeObject | undefined;
      if (!isPod(object)) revision = old && (REVISION_KINDS.has(groupKind(old)) ? old : this.rollbackTarget(old));
      else if (old) return digestsOfPod(old);
      else revision = owner && revisionOfPod(this.cluster, namespace, object, owner);
      return revision && digestsOfRevision(revision);
    });
  }

  private images(which: 'old' | 'new'): ReadonlyMap<string, string> {
    return this.once(`${which} images`, () => {
      const template = templateOf(this.policy, which === 'old' ? this.arrival.request?.oldObject : this.arrival.object);
      return new Map(imagesOf(viewPod(template ?? {}, false)).map((image) => [holderOf(image), image.written]));
    });
  }

  private startedFrom(): OwnerReference | undefined {
    const { object, namespace, owner, request } = this.arrival;
    return request && !request.oldObject && !owner ? cronJobOfCopy(this.cluster, namespace, object) : undefined;
  }

  private rollbackTarget(old: KubeObject): KubeObject | undefined {
    const { object, namespace } = this.arrival;
    return this.cluster.read(`the revisions of the ${object.kind} ${nameOf(object)}`, (cluster) =>
      rollbackTarget(cluster, namespace, old, templateOf(this.policy, object), this.policy.controllers),
    );
  }

  private once<Value>(question: string, answer: () => Value): Value {
    if (!this.answers.has(question)) this.answers.set(question, answer());
    return this.answers.get(question) as Value;
  }
}
