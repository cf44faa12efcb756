// Puts what a scan finds in each object on that object's top-level workload.
import { outline } from '@gatehouse/cluster';
import { REVISION_KINDS, type Assessment } from '@gatehouse/engine';
import {
  controllerOf,
  groupKind,
  nameOf,
  templatePaths,
  valueAt,
  viewPod,
  type KubeObject,
  type Labels,
  type OwnerReference,
  type PodTemplate,
} from '@gatehouse/kube';
import type { Policy } from '@gatehouse/policy';
import { isFromPipeline, type History } from './history.ts';
import { hasPodEnded, helmReleaseOf, isNetworkPlugin, isNodeDebugger } from './recognise.ts';
import { isInSeries, looksGenerated, namePrefixOf, seriesOf } from './series.ts';
import { keyOf, Survey, type Entry, type SurveyFinding } from './survey.ts';

/** What is kept of an object that may own others. */
interface Owner {
  outline: KubeObject;
  entry: Entry;
  /** The containers of its template. */
  containers: string[] | undefined;
  history?: History;
}

/** It must be given owners before what they own. */
export class Recorder {
  readonly survey = new Survey();
  /** By uid. */
  readonly owners = new Map<string, Owner>();
  private readonly policy: Policy;
  private readonly labelsOf: (namespace: string) => Labels;

  constructor(policy: Policy, labelsOf: (namespace: string) => Labels) {
    this.policy = policy;
    this.labelsOf = labelsOf;
  }

  /** Remembers an object as one that may own others, whose findings then go to this entry. */
  noteOwner(object: KubeObject, entry: Entry): void {
    this.owners.set(object.metadata!.uid!, { outline: outline(object), entry, containers: this.containersOf(object) });
  }

  record(object: KubeObject, assessment: Assessment): void {
    const kind = groupKind(object);
    const controller = controllerOf(object);
    const operator = controller && this.noteOperator(object, controller) ? controller : undefined;
    const parent = controller && this.owners.get(controller.uid);
    const inherited = operator || this.policy.controllers.storedOwner(object) ? parent?.entry : undefined;
    const entry = inherited ?? this.entryOf(object, assessment, operator);
    const template = kind === '/Pod' && inherited ? parent!.containers : undefined;
    // A Pod that has ended may be from an earlier template, so only what was injected into it says anything of the next.
    const isPast = template !== undefined && hasPodEnded(object);
    const series = entry.inSeries ? seriesOf(this.policy, object, assessment.workload) : undefined;
    const findings: SurveyFinding[] = assessment.findings.filter(({ injected }) => injected || !isPast);
    for (const finding of series ? findings : []) finding.series = series;
    const added = this.survey.record(entry, findings);

    const release = helmReleaseOf(object);
    if (release) this.survey.helmReleases.add(release);
    if (kind === 'apps/DaemonSet' && isNetworkPlugin(object)) this.survey.networkPlugins.push(keyOf(entry));
    if (!this.policy.templatePaths.has(kind)) return;
    if (kind !== '/Pod') this.noteOwner(object, entry);
    if (!isPast) this.noteSeen(entry, object, this.containersOf(object) ?? []);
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
      isDebugger: object.kind === 'Pod' && isNodeDebugger(object),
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
