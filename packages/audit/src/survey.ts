import { identityOf, isNoWorse, rankOf, type Finding, type Workload } from '@gatehouse/policy';
import { parseImage, type KubeObject, type Labels } from '@gatehouse/kube';
import type { Series } from './series.ts';

export interface SurveyFinding extends Finding {
  /** Only a live Pod shows it, so no pipeline can. */
  liveOnly?: boolean;
  /** Whether its container is missing from the template. */
  sidecar?: boolean;
  /** Set if the next object with this finding will have another name. */
  series?: Series;
}

/** A top-level workload, or another object that a rule applies to. */
export interface Entry extends Workload {
  namespace: string;
  team: string;
  /** `group/Kind`. */
  groupKind: string;
  makesPods: boolean;
  fromPipeline: boolean;
  deploysPerWeek: number | undefined;
  findings: SurveyFinding[];
  /** Findings that repeat one in `findings` for another image, which an exception has to name too. */
  repeats?: SurveyFinding[];
  /** Undefined where the Namespace was not among the manifests. */
  namespaceLabels?: Labels;
  /** Whether the next object of its sort will have another name. */
  inSeries?: boolean;
  /** The `generateName` of an object that has no image to be known by. */
  namePrefix?: string;
  /** Whether `kubectl debug node` made it. A row for it would give its host's rights to any Pod with that image. */
  isDebugger?: boolean;
  /** Set where only its template, or only its Pods, were seen: the containers that those had. */
  seenOnly?: string[];
}

/** A custom kind that owns Pods or revisions, and that the policy's `controllers` do not name. */
export interface Operator {
  apiVersion: string;
  kind: string;
  /** The plural of what it makes. */
  makes: string;
}

export interface Manifest {
  object: KubeObject;
  namespace: string;
}

export function keyOf({ namespace, kind, name }: Pick<Entry, 'namespace' | 'kind' | 'name'>): string {
  return `${namespace}/${kind}/${name}`;
}

/** Whether enforcing its rule would deny it. */
export function isOpen({ outcome }: Finding): boolean {
  return rankOf(outcome) >= rankOf('audit');
}

/** A 404 is an answer about one image. Any other failure leaves the whole registry in doubt. */
export function isUnreadable({ failure }: Finding): boolean {
  return failure !== undefined && failure.code !== 'not-found';
}

/** Every finding of an entry, with those that reports leave out because another says the same. */
export function allFindingsOf({ findings, repeats = [], team, kind, name }: Entry): SurveyFinding[] {
  const withHidden = (finding: SurveyFinding): SurveyFinding[] => [
    finding,
    ...(finding.hides ?? []).flatMap((hidden) => withHidden({ ...hidden, team, kind, name, series: finding.series })),
  ];
  return [...findings, ...repeats].flatMap(withHidden);
}

/** Equal for findings that the same exception would cover. */
function occurrenceOf(finding: SurveyFinding): string {
  const { image, podImages, injected, series } = finding;
  const repositories = [image ?? '', ...Object.values(podImages ?? {})].map((written) => parseImage(written)?.name);
  return JSON.stringify([identityOf(finding), repositories, injected, series]);
}

function absorb(kept: SurveyFinding, finding: SurveyFinding): void {
  if (!isNoWorse(finding, kept)) Object.assign(kept, { amount: finding.amount, message: finding.message });
  if (rankOf(finding.outcome) > rankOf(kept.outcome)) kept.outcome = finding.outcome;
  // An expired exception still lets the Pods back, though it no longer covers their template.
  kept.exception ??= finding.exception;
}

/** What exists, as findings on top-level workloads. */
export class Survey {
  readonly operators = new Map<string, Operator>();
  /** DaemonSets that install a network plugin, and that the webhooks would gate. */
  readonly networkPlugins: string[] = [];
  readonly errors: string[] = [];
  /** The kinds that a rule for every kind would judge, and that the scan may not list. */
  readonly forbiddenKinds: string[] = [];
  /** The rules for every kind. A scan lists only workloads and the kinds that rules name. */
  readonly rulesForEveryKind = new Set<string>();
  /** The Helm releases that the cluster's objects belong to, as `namespace/name`. */
  readonly helmReleases = new Set<string>();
  /** The Helm hooks among the manifests. */
  readonly hooks: Manifest[] = [];
  /** Workloads that had no Pod, so that nothing showed what a webhook adds to them. */
  readonly withoutPods = new Set<Entry>();
  /** Whether an object of this kind in this namespace would have been seen, if there were one. */
  wouldSee: (namespace: string, kind: string) => boolean = () => false;
  private readonly byKey = new Map<string, Entry>();

  get entries(): Entry[] {
    return [...this.byKey.values()];
  }

  get findings(): SurveyFinding[] {
    return this.entries.flatMap(({ findings }) => findings);
  }

  /** The entry with this one's key, which is this one if there was none. */
  entry(entry: Entry): Entry {
    const key = keyOf(entry);
    if (!this.byKey.has(key)) this.byKey.set(key, entry);
    return this.byKey.get(key)!;
  }

  /** Adds those of an object's findings that its workload does not have yet, and returns them. */
  record(entry: Entry, findings: readonly SurveyFinding[]): SurveyFinding[] {
    if (findings.length === 0) return [];
    const known = new Map([...entry.findings, ...(entry.repeats ?? [])].map((each) => [occurrenceOf(each), each]));
    const places = new Map(entry.findings.map((finding, place) => [identityOf(finding), place]));
    return findings.filter((finding) => {
      const same = known.get(occurrenceOf(finding));
      if (same) {
        absorb(same, finding);
        return false;
      }
      Object.assign(finding, { team: entry.team, kind: entry.kind, name: entry.name });
      const place = places.get(identityOf(finding));
      if (place === undefined) return entry.findings.push(finding);
      // Reports show one finding of an identity, so that must be the one that asks most.
      const shown = entry.findings[place]!;
      const outranks = rankOf(finding.outcome) > rankOf(shown.outcome);
      if (outranks) entry.findings[place] = finding;
      (entry.repeats ??= []).push(outranks ? shown : finding);
      return outranks;
    });
  }

  /** Each registry that could not be read, with one cause. */
  unreadableRegistries(): Record<string, string> {
    return Object.fromEntries(
      this.findings
        .filter(isUnreadable)
        .map(({ image, failure }) => [parseImage(image ?? '')?.registry ?? '', failure!.cause]),
    );
  }
}
