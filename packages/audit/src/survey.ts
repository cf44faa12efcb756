import { inOrder, type Engine } from '@gatehouse/engine';
import { identityOf, isNoWorse, rankOf, type Finding, type Workload } from '@gatehouse/policy';
import { groupKind, parseImage, nameOf, type KubeObject } from '@gatehouse/kube';
import { coversKind } from '@gatehouse/rules';

export interface SurveyFinding extends Finding {
  /** Only a live Pod shows it, so no pipeline can. */
  liveOnly?: boolean;
  /** Set if its container is not in the template. A command that could hold a secret is left out. */
  sidecar?: { command: string[] | undefined };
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
}

/** A custom kind that owns Pods or revisions, and that the policy's `controllers` do not name. */
export interface Operator {
  apiVersion: string;
  kind: string;
  /** The plural of what it makes. */
  makes: string;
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

/** What exists, as findings on top-level workloads. */
export class Survey {
  readonly operators = new Map<string, Operator>();
  /** DaemonSets that install a network plugin, and that the webhooks would gate. */
  readonly networkPlugins: string[] = [];
  readonly errors: string[] = [];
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
  record(entry: Entry, findings: readonly Finding[]): SurveyFinding[] {
    if (findings.length === 0) return [];
    const known = new Map(entry.findings.map((finding) => [identityOf(finding), finding]));
    const added = findings.filter((finding) => {
      const same = known.get(identityOf(finding));
      if (!same) return true;
      if (!isNoWorse(finding, same)) Object.assign(same, { amount: finding.amount, message: finding.message });
      if (rankOf(finding.outcome) > rankOf(same.outcome)) same.outcome = finding.outcome;
      // An expired exception still lets the Pods back, though it no longer covers their template.
      same.exception ??= finding.exception;
      return false;
    });
    for (const finding of added)
      entry.findings.push(Object.assign(finding, { team: entry.team, kind: entry.kind, name: entry.name }));
    return added;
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

/** Whether any rule in force, anywhere, looks at objects of this kind. */
export function isCovered({ policy }: Engine, kind: string): boolean {
  return (
    policy.templatePaths.has(kind) ||
    policy.ruleSets.some(({ byId }) =>
      [...byId.values()].some(({ rule, kinds }) => !rule.skipsWrites && coversKind(kinds, kind)),
    )
  );
}

/** Surveys manifests as if they were running. */
export async function surveyObjects(
  engine: Engine,
  objects: Iterable<{ object: KubeObject; namespace: string }>,
): Promise<Survey> {
  const survey = new Survey();
  await inOrder(
    objects,
    ({ object, namespace }) => engine.assess(object, namespace, 'restart'),
    ({ findings, team }, { object, namespace }) => {
      const kind = groupKind(object);
      if (!isCovered(engine, kind)) return;
      const makesPods = engine.policy.templatePaths.has(kind);
      const entry = {
        namespace,
        kind: object.kind,
        name: nameOf(object),
        team,
        groupKind: kind,
        makesPods,
        fromPipeline: true,
        deploysPerWeek: undefined,
        findings: [],
      };
      survey.record(survey.entry(entry), findings);
    },
  );
  return survey;
}
