import {
  groupKind,
  isPod,
  isWrite,
  parseImage,
  withCreationDefaults,
  type KubeObject,
  type Labels,
} from '@gatehouse/kube';
import {
  applyDefaults,
  findExcess,
  judgeDefaulted,
  judgeIntroduced,
  judgeOperation,
  judgeWithDefaults,
  mayChooseDigests,
  requireShape,
  teamOf,
  type Change,
  type Finding,
  type Policy,
  type Requester,
  type Rules,
  type Target,
  type Workload,
} from '@gatehouse/policy';
import { classify, type Case } from './classify.ts';
import { recordedDigests } from './digests.ts';
import { GatheredFacts } from './gathered-facts.ts';
import { defaultsForPodUpdate } from './pod-update.ts';
import { notChecked, refusalToJudge } from './refusals.ts';
import type { Request, Sources } from './request.ts';

export interface Assessment {
  findings: Finding[];
  team: string;
  workload: Workload;
}

/** The one way to a verdict, for both webhooks, `check` and `audit`. */
export class Engine {
  readonly policy: Policy;
  readonly sources: Sources;

  constructor(policy: Policy, sources: Sources) {
    this.policy = policy;
    this.sources = sources;
  }

  /** Throws a ShapeError for an object that rules could not read. */
  classify(request: Request): Case {
    const { object, operation, subResource } = request;
    const writes = isWrite(operation) && (!subResource || isPod(object));
    // A ControllerRevision may hold anything, until it is known not to be an operator's.
    const isRevision = object.kind === 'ControllerRevision';
    if (writes && !isRevision) requireShape(this.policy, object);
    const found = classify(this.policy, request);
    if (writes && isRevision && found.is !== 'skip' && found.is !== 'revision') requireShape(this.policy, object);
    return found;
  }

  /** The defaults to apply now, as `defaulted` findings in the order of their edits. A template never gets any. */
  async mutate(request: Request, found = this.classify(request)): Promise<Finding[]> {
    const { object, oldObject } = request;
    if (found.is === 'skip' || found.is === 'revision' || found.is === 'delete' || found.is === 'connect') return [];
    if (oldObject && object.metadata?.deletionTimestamp) return [];
    if (!this.policy.knows(groupKind(object)) || findExcess(this.policy, object)) return [];
    const facts = await this.gather(request, found);
    const defaultsFor = (part: Target['part']): Finding[] =>
      applyDefaults(facts.rules.enforced, { object, part }, facts).findings;
    return facts.settle(() => {
      switch (found.is) {
        case 'new-pod':
          return defaultsFor('whole');
        case 'debug-container':
          return defaultsFor(found.containers);
        case 'new-image':
          return defaultsForPodUpdate(object, oldObject!, found.containers, facts);
        case 'edit':
          return isPod(object)
            ? defaultsForPodUpdate(object, found.old, new Set(), facts)
            : defaultsFor('outside-template');
        case 'new-object':
        case 'changed-template':
          return defaultsFor('outside-template');
      }
    });
  }

  /** The findings that decide whether the request is admitted. */
  async validate(request: Request, found = this.classify(request)): Promise<Finding[]> {
    const { object } = request;
    // A controller's revision is not judged, because its workload was and its Pods will be.
    if (found.is === 'skip' || found.is === 'revision') return [];
    const facts = await this.gather(request, found);
    // These are the two kinds whose Pod an edit can change.
    const editedPart = isPod(object) || groupKind(object) === 'batch/Job' ? 'whole' : 'outside-template';
    const writes = isWrite(request.operation);
    const refusal = writes && refusalToJudge({ object, part: found.is === 'edit' ? editedPart : 'whole' }, facts);
    if (refusal) return refusal;
    const judgeUnder = (rules: Rules): Finding[] => {
      switch (found.is) {
        case 'new-pod':
        case 'new-image':
          return judgeDefaulted(rules, { object, part: 'whole' }, facts);
        case 'debug-container':
          return judgeDefaulted(rules, { object, part: found.containers }, facts);
        case 'new-object':
        case 'changed-template':
          return judgeWithDefaults(rules, { object, part: 'template' }, facts);
        case 'edit':
          return judgeIntroduced(rules, { object, part: editedPart }, found.old, facts);
        case 'delete':
          return judgeOperation(rules, 'DELETE', object, facts);
        case 'connect':
          return judgeOperation(rules, 'CONNECT', object, facts);
      }
    };
    try {
      return await facts.settle(() => judgeUnder(facts.rules));
    } catch (error) {
      // If only a rule that is not enforced met the error, it must not deny. An enforced one meets it again here.
      const findings = await facts.settle(() => judgeUnder({ enforced: facts.rules.enforced, observed: [] }));
      return [...findings, notChecked(error, false, object, facts)];
    }
  }

  /** Judges an object as if it had yet to pass both webhooks. `change` says how it would come about. */
  async assess(
    written: KubeObject,
    namespace: string,
    change: Change = 'release',
    requester?: Requester,
  ): Promise<Assessment> {
    const { policy } = this;
    requireShape(policy, written);
    const owner = change === 'release' ? undefined : policy.controllers.storedOwner(written);
    const facts = await GatheredFacts.gather(policy, this.sources, {
      object: written,
      namespace,
      owner,
      change,
      request: undefined,
      requester,
    });
    const refusal = policy.knows(groupKind(written))
      ? refusalToJudge({ object: written, part: 'whole' }, facts)
      : undefined;
    const object = isPod(written) && !refusal ? withCreationDefaults(written, facts.limitRanges) : written;
    return facts.settle(() => ({
      findings: refusal ?? judgeWithDefaults(facts.rules, { object, part: 'whole' }, facts),
      team: teamOf(policy, object, facts.namespace.labels),
      workload: facts.workloads()[0]!,
    }));
  }

  /** The digest for each image of a revision that its Pods would have pinned. An update keeps those that it had. */
  async digestsFor(request: Request, found: Case): Promise<Map<string, string>> {
    const { object } = request;
    if (findExcess(this.policy, object)) return new Map();
    const facts = await this.gather(request, found);
    if (!request.oldObject && (await facts.settle(() => mayChooseDigests(facts)))) return recordedDigests(object);
    facts.freshDigests = true;
    const { findings } = await facts.settle(() =>
      applyDefaults(facts.rules.enforced, { object, part: 'template' }, facts),
    );
    const pins = findings.filter(({ rule }) => facts.rules.byId.get(rule)!.rule.needsRegistry);
    return new Map(pins.map(({ image, edits }) => [image!, parseImage(edits![0]!.value as string)!.digest!]));
  }

  /** The finding for a request that could not be judged. It denies wherever something is, or may be, enforced. */
  couldNotCheck({ object, namespace: name }: Pick<Request, 'object' | 'namespace'>, error: unknown): Finding {
    const { policy } = this;
    const read = name === '' ? {} : this.sources.cluster.namespaceLabels(name);
    if (read instanceof Promise) read.catch(() => undefined);
    const labels: Labels | undefined = read instanceof Promise ? undefined : (read ?? {});
    const denies = labels ? policy.rulesFor(name, labels).enforced.length > 0 : policy.enforces;
    return notChecked(error, denies, object, { policy, namespace: { name, labels } });
  }

  private gather(request: Request, found: Case): Promise<GatheredFacts> {
    const { object, namespace } = request;
    const owner = 'owner' in found ? found.owner : undefined;
    const isReplacement = found.is === 'new-pod' || found.is === 'revision' || (found.is === 'edit' && isPod(object));
    const change = owner && isReplacement ? 'replacement' : 'release';
    return GatheredFacts.gather(this.policy, this.sources, {
      object,
      namespace,
      owner,
      change,
      request,
    });
  }
}
