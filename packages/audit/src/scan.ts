import {
  ClusterError,
  findKind,
  outline,
  pathOf,
  readFacts,
  type ClusterClient,
  type ServedKind,
} from '@gatehouse/cluster';
import { KnownFacts, type ClusterFacts } from '@gatehouse/cluster/facts';
import { Engine, inOrder, managedFieldsFor, REVISION_KINDS, type Assessment, type Sources } from '@gatehouse/engine';
import { FactError, ShapeError, type Policy } from '@gatehouse/policy';
import {
  compileGlobs,
  controllerOf,
  groupKind,
  templatePaths,
  valueAt,
  viewPod,
  nameOf,
  type KubeObject,
  type Labels,
  type Matcher,
  type OwnerReference,
  type PodSpec,
  type PodTemplate,
} from '@gatehouse/kube';
import { coversKind } from '@gatehouse/rules';
import { deploysPerWeek, isFromPipeline, withRevision, type History } from './history.ts';
import {
  hasPodEnded,
  helmReleaseOf,
  isFinishedJob,
  isNetworkPlugin,
  isNodeDebugger,
  isOldRevision,
} from './recognise.ts';
import { isInSeries, looksGenerated, namePrefixOf, seriesOf } from './series.ts';
import { isCovered, keyOf, Survey, surveyObjects, type Entry, type Manifest, type SurveyFinding } from './survey.ts';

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

/** What is kept of an object that may own others. */
interface Owner {
  outline: KubeObject;
  entry: Entry;
  /** The containers of its template. */
  containers: string[] | undefined;
  history?: History;
}

class Scan {
  private readonly survey = new Survey();
  private readonly known: KnownFacts;
  private readonly owners = new Map<string, Owner>();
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
    const live = readFacts(client);
    const cluster: ClusterFacts = {
      ...live,
      namespaceLabels: (name) => this.labelsOf(name),
      limitRanges: this.known.limitRanges,
      objectsOf: this.known.objectsOf,
      owner: (namespace, reference) => this.owners.get(reference.uid)?.outline ?? live.owner(namespace, reference),
    };
    this.engine = new Engine(policy, { cluster, images: options.images });
  }

  async run(): Promise<Survey> {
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
        if (this.isNamedByRule(served)) this.survey.errors.push(error.message);
        else this.survey.forbiddenKinds.push(served.kind);
      });
    }
    const manifests = [...(this.options.manifests?.objects ?? [])];
    await surveyObjects(
      this.engine,
      manifests.filter(({ namespace }) => !this.isExcluded(namespace)),
      this.survey,
    );
    const {
      isExcluded,
      survey: { forbiddenKinds },
    } = this;
    this.survey.wouldSee = (namespace, kind) => !isExcluded(namespace) && !forbiddenKinds.includes(kind);
    for (const { entry, history } of this.owners.values())
      if (history) entry.deploysPerWeek = deploysPerWeek(history, Date.now());
    return this.survey;
  }

  private labelsOf(namespace: string): Labels {
    return this.known.namespaceLabels(namespace) ?? this.options.manifests?.facts.namespaceLabels(namespace) ?? {};
  }

  /** A rule for every kind cannot expect the right to list them all. One that names a kind can. */
  private isNamedByRule(served: ServedKind): boolean {
    const named = this.policy.ruleSets.flatMap(({ byId }) => [...byId.values()].flatMap(({ kinds }) => kinds ?? []));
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
        (assessment, object) => assessment && this.record(object, assessment),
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
    const { namespace = '', deletionTimestamp, uid } = object.metadata!;
    if (deletionTimestamp || (namespace !== '' && this.isExcluded(namespace))) return true;
    if (object.kind === 'Pod') return this.skipsPod(object);
    const reference = REVISION_KINDS.has(groupKind(object)) ? this.policy.controllers.storedOwner(object) : undefined;
    const owner = reference && this.owners.get(reference.uid);
    if (owner && object.kind !== 'Job') owner.history = withRevision(owner.history, object);
    if (object.kind === 'ControllerRevision') return true;
    // A workload that takes its template from elsewhere shows it only in its revisions.
    if (!owner?.containers) return isOldRevision(object) || (!this.options.forPlan && isFinishedJob(object));
    this.owners.set(uid!, { outline: outline(object), entry: owner.entry, containers: this.containersOf(object) });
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
      const sent = made && REVISION_KINDS.has(groupKind(made)) && this.owners.get(made.uid)?.containers;
      if (sent) Object.assign(object.metadata!, { managedFields: managedFieldsFor(sent) });
    }
    try {
      return await this.engine.assess(
        object,
        object.kind === 'Namespace' ? nameOf(object) : namespace,
        made ? 'replacement' : 'restart',
      );
    } catch (error) {
      if (!(error instanceof ShapeError || error instanceof FactError)) throw error;
      this.survey.errors.push(`${keyOf({ namespace, kind: object.kind, name: nameOf(object) })}: ${error.message}`);
      return undefined;
    }
  }

  private record(object: KubeObject, assessment: Assessment): void {
    const kind = groupKind(object);
    const controller = controllerOf(object);
    const operator = controller && this.noteOperator(object, controller) ? controller : undefined;
    const parent = controller && this.owners.get(controller.uid);
    const inherited = operator || this.policy.controllers.storedOwner(object) ? parent?.entry : undefined;
    const entry = inherited ?? this.entryOf(object, assessment, operator);
    const template = kind === '/Pod' && inherited ? parent!.containers : undefined;
    // A Pod that has ended may be from an earlier template, so only what was injected into it says anything of the next.
    const isPast = template !== undefined && hasPodEnded(object);
    const series = entry.inSeries ? seriesOf(this.policy, object, assessment.workload.kind) : undefined;
    const findings: SurveyFinding[] = assessment.findings.filter(({ injected }) => injected || !isPast);
    for (const finding of series ? findings : []) finding.series = series;
    const added = this.survey.record(entry, findings);

    const release = helmReleaseOf(object);
    if (release) this.survey.helmReleases.add(release);
    if (kind === 'apps/DaemonSet' && isNetworkPlugin(object)) this.survey.networkPlugins.push(keyOf(entry));
    if (!this.policy.templatePaths.has(kind)) return;
    const containers = this.containersOf(object);
    if (kind !== '/Pod') this.owners.set(object.metadata!.uid!, { outline: outline(object), entry, containers });
    if (!isPast) this.noteSeen(entry, object, containers ?? []);
    for (const finding of template ? added : []) {
      finding.liveOnly = true;
      if (finding.container && !template!.includes(finding.container)) finding.sidecar = true;
    }
  }

  /** `operator` is the object's owner, if that is one that the policy does not name. */
  private entryOf(object: KubeObject, { team, workload }: Assessment, operator: OwnerReference | undefined): Entry {
    const { namespace = '' } = object.metadata!;
    const { kind, name } = operator ?? workload;
    const makesPods = this.policy.templatePaths.has(groupKind(object));
    const isOwn = kind === object.kind && name === nameOf(object);
    return this.survey.entry({
      namespace,
      kind,
      name,
      team,
      groupKind: groupKind(object),
      makesPods,
      fromPipeline: !controllerOf(object) && isFromPipeline(object),
      deploysPerWeek: undefined,
      findings: [],
      namespaceLabels: this.labelsOf(kind === 'Namespace' ? name : namespace),
      // Admission does not follow an owner that the policy does not name, so no row can go by that owner's name.
      inSeries: isOwn ? isInSeries(object) : operator !== undefined || looksGenerated(name),
      namePrefix: makesPods ? undefined : namePrefixOf(object),
      seenOnly: isOwn ? undefined : [],
    });
  }

  /** A template does not show what webhooks add, and an operator's Pods do not show what it runs at other times. */
  private noteSeen(entry: Entry, object: KubeObject, containers: string[]): void {
    const { withoutPods } = this.survey;
    if (object.kind !== 'Pod' && object.kind === entry.kind) {
      withoutPods.add(entry);
      entry.seenOnly = containers;
    } else if (object.kind === 'Pod' && withoutPods.delete(entry)) entry.seenOnly = undefined;
    else entry.seenOnly &&= [...new Set([...entry.seenOnly, ...containers])];
  }

  /** Whether an operator that the policy does not name made this Pod or revision. */
  private noteOperator(object: KubeObject, { apiVersion, kind }: OwnerReference): boolean {
    const made = object.kind === 'Pod' || REVISION_KINDS.has(groupKind(object));
    if (!made || templatePaths.has(groupKind({ apiVersion, kind })) || this.policy.controllers.storedOwner(object))
      return false;
    this.survey.operators.set(groupKind({ apiVersion, kind }), {
      apiVersion,
      kind,
      makes: `${object.kind.toLowerCase()}s`,
    });
    return true;
  }

  private containersOf(object: KubeObject): string[] | undefined {
    const template = valueAt(object, this.policy.templatePaths.get(groupKind(object))!) as PodTemplate | undefined;
    return template?.spec && viewPod(template, true).containers.map(({ container }) => container.name);
  }
}

/** Reads every kind that the policy covers, a page at a time, and keeps only findings and each workload's outline. */
export function scanCluster(client: ClusterClient, policy: Policy, options: ScanOptions): Promise<Survey> {
  return new Scan(client, policy, options).run();
}
