import { ClusterError, findKind, pathOf, readFacts, type ClusterClient, type ServedKind } from '@gatehouse/cluster';
import { KnownFacts, type ClusterFacts } from '@gatehouse/cluster/facts';
import { Engine, inOrder, managedFieldsFor, REVISION_KINDS, type Assessment, type Sources } from '@gatehouse/engine';
import {
  compileGlobs,
  controllerOf,
  groupKind,
  nameOf,
  templatePaths,
  type KubeObject,
  type Labels,
  type Matcher,
  type PodSpec,
} from '@gatehouse/kube';
import { FactError, ShapeError, type Policy } from '@gatehouse/policy';
import { coversKind, kindsOf } from '@gatehouse/rules';
import { assessStored } from './assess-stored.ts';
import { deploysPerWeek, withRevision } from './history.ts';
import { hasPodEnded, isFinishedJob, isNodeDebugger, isOldRevision } from './recognise.ts';
import { Recorder } from './recorder.ts';
import { isCovered, surveyObjects } from './survey-objects.ts';
import { keyOf, type Manifest, type Survey } from './survey.ts';

/** The chart's own default, with the usual namespace of Gatehouse itself. */
export const EXCLUDED_NAMESPACES = [
  'kube-system',
  'kube-node-lease',
  'kube-flannel',
  'calico-system',
  'tigera-operator',
  'gatehouse',
];

/** Owners come before what they own. */
const LAST_KINDS = ['batch/Job', 'apps/ReplicaSet', 'apps/ControllerRevision', '/Pod'];

export interface ScanOptions {
  images: Sources['images'];
  /** Namespaces, in which `*` is a wildcard. */
  excluded: readonly string[];
  /** For a plan, which must let Jobs and Pods that have ended run again, and must not lend a debugger's rights. */
  forPlan?: boolean;
  /** Objects that are not in the cluster now, such as hooks, and the Namespaces that came with them. */
  manifests?: { objects: Iterable<Manifest>; facts: KnownFacts };
  onProgress?(kind: string, objects: number): void;
}

class Scan {
  private readonly recorder: Recorder;
  private readonly known: KnownFacts;
  private readonly client: ClusterClient;
  private readonly policy: Policy;
  private readonly options: ScanOptions;
  private readonly engine: Engine;
  private readonly isExcluded: Matcher;
  private count = 0;

  constructor(client: ClusterClient, policy: Policy, options: ScanOptions) {
    this.client = client;
    this.policy = policy;
    this.options = options;
    this.known = new KnownFacts(policy.reads);
    this.isExcluded = compileGlobs(options.excluded);
    this.recorder = new Recorder(policy, (name) => this.labelsOf(name));
    const live = readFacts(client);
    const cluster: ClusterFacts = {
      ...live,
      namespaceLabels: (name) => this.labelsOf(name),
      limitRanges: this.known.limitRanges,
      objectsOf: this.known.objectsOf,
      owner: (namespace, reference) =>
        this.recorder.owners.get(reference.uid)?.outline ?? live.owner(namespace, reference),
    };
    this.engine = new Engine(policy, { cluster, images: options.images });
  }

  async run(): Promise<Survey> {
    const { survey } = this.recorder;
    for (const served of await this.served(new Set(['/Namespace', '/LimitRange', ...this.policy.reads.keys()]))) {
      for await (const objects of this.list(served)) {
        for (const object of objects) this.known.learn(object, object.metadata!.namespace ?? '');
      }
    }
    for (const served of await this.kinds()) {
      await this.scanKind(served).catch((error: Error) => {
        // The rest is still worth reporting. Without a workload kind it would be wrong, since owners would be missing.
        if (!(error instanceof ClusterError) || error.status !== 403 || templatePaths.has(groupKind(served)))
          throw error;
        if (this.isNamedByRule(served)) survey.errors.push(error.message);
        else survey.forbiddenKinds.push(served.kind);
      });
    }
    const manifests = [...(this.options.manifests?.objects ?? [])];
    await surveyObjects(
      this.engine,
      manifests.filter(({ namespace }) => !this.isExcluded(namespace)),
      survey,
    );
    for (const [id, kinds] of this.writtenKinds()) if (kinds.includes('*')) survey.rulesForEveryKind.add(id);
    const { isExcluded } = this;
    survey.wouldSee = (namespace, kind) => !isExcluded(namespace) && !survey.forbiddenKinds.includes(kind);
    for (const { entry, history } of this.recorder.owners.values())
      if (history) entry.deploysPerWeek = deploysPerWeek(history, Date.now());
    return survey;
  }

  private labelsOf(namespace: string): Labels {
    return this.known.namespaceLabels(namespace) ?? this.options.manifests?.facts.namespaceLabels(namespace) ?? {};
  }

  /** By rule, as they are written. An active rule's own `kinds` have a list in the place of `*`. */
  private writtenKinds(): [string, readonly string[]][] {
    return this.policy.ruleSets
      .flatMap(({ byId }) => [...byId.values()])
      .filter(({ rule }) => !rule.skipsWrites)
      .map(({ rule, options }) => [rule.id, kindsOf(rule, options)]);
  }

  /** A rule for every kind cannot expect the right to list them all. One that names a kind can. */
  private isNamedByRule(served: ServedKind): boolean {
    const named = this.writtenKinds().flatMap(([, kinds]) => kinds);
    return coversKind(
      named.filter((kind) => kind !== '*'),
      groupKind(served),
    );
  }

  private async scanKind(served: ServedKind): Promise<void> {
    for await (const objects of this.list(served)) {
      const judged = objects.filter((object) => !this.skips(object));
      await inOrder(
        judged,
        (object) => this.assess(object),
        (assessment, object) => assessment && this.recorder.record(object, assessment),
      );
      this.options.onProgress?.(served.kind, (this.count += objects.length));
    }
  }

  private async served(kinds: Iterable<string>): Promise<ServedKind[]> {
    const apiVersions = await this.client.apiVersions();
    return (await Promise.all([...kinds].map((kind) => findKind(this.client, apiVersions, kind)))).flat();
  }

  private async kinds(): Promise<ServedKind[]> {
    const served = await this.served([...this.policy.templatePaths.keys(), ...this.policy.objectKinds]);
    const covered = new Map(
      served.map((kind) => [groupKind(kind), kind] as const).filter(([kind]) => isCovered(this.engine, kind)),
    );
    return [...covered.values()].sort((a, b) => LAST_KINDS.indexOf(groupKind(a)) - LAST_KINDS.indexOf(groupKind(b)));
  }

  private async *list({ apiVersion, kind, resource }: ServedKind): AsyncGenerator<KubeObject[]> {
    const metadataOnly = kind === 'ControllerRevision' ? 'PartialObjectMetadataList' : undefined;
    for await (const { items } of this.client.pages(pathOf(apiVersion, resource), { metadataOnly }, 250)) {
      yield (items ?? []).map((item) => Object.assign(item, { apiVersion, kind }));
    }
  }

  /** Revisions are not judged, since their workload and their Pods are; they are noted as owners and as history. */
  private skips(object: KubeObject): boolean {
    const { namespace = '', deletionTimestamp } = object.metadata!;
    if (deletionTimestamp || (namespace !== '' && this.isExcluded(namespace))) return true;
    if (object.kind === 'Pod') return this.skipsPod(object);
    const reference = REVISION_KINDS.has(groupKind(object)) ? this.policy.controllers.storedOwner(object) : undefined;
    const owner = reference && this.recorder.owners.get(reference.uid);
    if (owner && object.kind !== 'Job') owner.history = withRevision(owner.history, object);
    if (object.kind === 'ControllerRevision') return true;
    // A workload that takes its template from elsewhere shows it only in its revisions.
    if (!owner?.containers) return isOldRevision(object) || (!this.options.forPlan && isFinishedJob(object));
    this.recorder.noteOwner(object, owner.entry);
    return true;
  }

  /** A node's static Pods never pass the gate. */
  private skipsPod(pod: KubeObject): boolean {
    return controllerOf(pod)?.kind === 'Node' || (this.options.forPlan ? isNodeDebugger(pod) : hasPodEnded(pod));
  }

  private async assess(object: KubeObject): Promise<Assessment | undefined> {
    const { namespace = '' } = object.metadata!;
    const made =
      (object.kind === 'Pod' || REVISION_KINDS.has(groupKind(object))) && this.policy.controllers.storedOwner(object);
    if (object.kind === 'Pod') {
      delete (object.spec as PodSpec).ephemeralContainers;
      // A restore or an update rewrites a Pod's own record of what was injected. Its revision says what the next will have.
      const sent = made && REVISION_KINDS.has(groupKind(made)) && this.recorder.owners.get(made.uid)?.containers;
      if (sent) Object.assign(object.metadata!, { managedFields: managedFieldsFor(sent) });
    }
    try {
      return await assessStored(
        this.engine,
        object,
        object.kind === 'Namespace' ? nameOf(object) : namespace,
        made ? 'replacement' : 'restart',
      );
    } catch (error) {
      if (!(error instanceof ShapeError || error instanceof FactError)) throw error;
      this.recorder.survey.errors.push(
        `${keyOf({ namespace, kind: object.kind, name: nameOf(object) })}: ${error.message}`,
      );
      return undefined;
    }
  }
}

/** Reads every kind that the policy covers, a page at a time, and keeps only findings and each workload's outline. */
export function scanCluster(client: ClusterClient, policy: Policy, options: ScanOptions): Promise<Survey> {
  return new Scan(client, policy, options).run();
}
