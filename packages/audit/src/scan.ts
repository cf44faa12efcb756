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
import { Engine, inOrder, REVISION_KINDS, type Assessment, type Sources } from '@gatehouse/engine';
import { FactError, ShapeError, type Policy } from '@gatehouse/policy';
import {
  controllerOf,
  groupKind,
  templatePaths,
  valueAt,
  viewPod,
  nameOf,
  type KubeObject,
  type OwnerReference,
  type PodSpec,
  type PodTemplate,
} from '@gatehouse/kube';
import { deploysPerWeek, isFromPipeline, withRevision, type History } from './history.ts';
import { isCovered, keyOf, Survey, type Entry } from './survey.ts';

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
  excluded: readonly string[];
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

function isNetworkPlugin(object: KubeObject): boolean {
  const spec = valueAt(object, ['spec', 'template', 'spec']) as PodSpec;
  return (
    spec.hostNetwork === true &&
    (spec.volumes ?? []).some((volume) => /\/cni\b/.test(String(valueAt(volume, ['hostPath', 'path']))))
  );
}

/** A Pod that has ended is not made again, and a node's static Pods never pass the gate. */
function isOutOfScope(pod: KubeObject): boolean {
  const phase = valueAt(pod, ['status', 'phase']);
  return phase === 'Succeeded' || phase === 'Failed' || controllerOf(pod)?.kind === 'Node';
}

/** A Job that has finished, or an operator's old revision. Neither makes another Pod. */
function isSpent(object: KubeObject): boolean {
  if (object.kind === 'ReplicaSet')
    return controllerOf(object) !== undefined && valueAt(object, ['spec', 'replicas']) === 0;
  const conditions =
    groupKind(object) === 'batch/Job'
      ? (valueAt(object, ['status', 'conditions']) as { type: string; status: string }[] | undefined)
      : undefined;
  return (
    conditions?.some(({ type, status }) => (type === 'Complete' || type === 'Failed') && status === 'True') ?? false
  );
}

class Scan {
  private readonly survey = new Survey();
  private readonly known: KnownFacts;
  private readonly owners = new Map<string, Owner>();
  private readonly client: ClusterClient;
  private readonly policy: Policy;
  private readonly options: ScanOptions;
  private readonly engine: Engine;
  private count = 0;

  constructor(client: ClusterClient, policy: Policy, options: ScanOptions) {
    this.client = client;
    this.policy = policy;
    this.options = options;
    this.known = new KnownFacts(policy.reads);
    const live = readFacts(client);
    const cluster: ClusterFacts = {
      ...live,
      namespaceLabels: (name) => this.known.namespaceLabels(name) ?? {},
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
        this.survey.errors.push(error.message);
      });
    }
    for (const { entry, history } of this.owners.values())
      if (history) entry.deploysPerWeek = deploysPerWeek(history, Date.now());
    return this.survey;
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
    const { namespace, deletionTimestamp, uid } = object.metadata!;
    if (deletionTimestamp || this.options.excluded.includes(namespace!)) return true;
    if (object.kind === 'Pod') return isOutOfScope(object);
    const reference = REVISION_KINDS.has(groupKind(object)) ? this.policy.controllers.storedOwner(object) : undefined;
    const owner = reference && this.owners.get(reference.uid);
    if (owner && object.kind !== 'Job') owner.history = withRevision(owner.history, object);
    if (object.kind === 'ControllerRevision') return true;
    // A workload that takes its template from elsewhere shows it only in its revisions.
    if (!owner?.containers) return isSpent(object);
    this.owners.set(uid!, { outline: outline(object), entry: owner.entry, containers: this.containersOf(object) });
    return true;
  }

  private async assess(object: KubeObject): Promise<Assessment | undefined> {
    const { namespace = '' } = object.metadata!;
    const made =
      (object.kind === 'Pod' || REVISION_KINDS.has(groupKind(object))) && this.policy.controllers.storedOwner(object);
    if (object.kind === 'Pod') delete (object.spec as PodSpec).ephemeralContainers;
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

  private record(object: KubeObject, { findings, team, workload }: Assessment): void {
    const { namespace = '', uid } = object.metadata!;
    const kind = groupKind(object);
    const controller = controllerOf(object);
    const operator = controller && this.noteOperator(object, controller);
    const parent = controller && this.owners.get(controller.uid);
    const inherited = operator || this.policy.controllers.storedOwner(object) ? parent?.entry : undefined;
    const top = operator ? controller : workload;
    const makesPods = this.policy.templatePaths.has(kind);
    const fromPipeline = !controller && isFromPipeline(object);
    const entry =
      inherited ??
      this.survey.entry({
        namespace,
        kind: top.kind,
        name: top.name,
        team,
        groupKind: kind,
        makesPods,
        fromPipeline,
        deploysPerWeek: undefined,
        findings: [],
      });
    const added = this.survey.record(entry, findings);
    if (kind === 'apps/DaemonSet' && isNetworkPlugin(object)) this.survey.networkPlugins.push(keyOf(entry));
    if (kind !== '/Pod') {
      if (makesPods) this.owners.set(uid!, { outline: outline(object), entry, containers: this.containersOf(object) });
      return;
    }
    for (const finding of parent?.containers ? added : []) {
      finding.liveOnly = true;
      if (!finding.container || parent!.containers!.includes(finding.container)) continue;
      const { command = [] } = viewPod(object, false).containers.find(
        ({ container }) => container.name === finding.container,
      )!.container;
      finding.sidecar = { command: command.length <= 1 ? command : undefined };
    }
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
