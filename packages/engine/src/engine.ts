import type { Cached } from '@gatehouse/cluster/facts';
import {
  evaluate,
  nameOf,
  outcomeOf,
  requireShape,
  teamOf,
  type Change,
  type Finding,
  type Policy,
  type Subject,
  type Workload,
} from '@gatehouse/policy';
import { formatPath, groupKind, parseImage, type KubeObject } from '@gatehouse/kube';
import { type PlacedFault } from '@gatehouse/rules';
import { GatheredFacts, type Occasion, type Sources } from './gathered-facts.ts';
import { scopeOf, type Request } from './scope.ts';
import { after } from './waiting.ts';

export interface Assessment {
  findings: Finding[];
  team: string;
  workload: Workload;
}

const pinsImages = (rule: string): boolean => rule === 'image-digest' || rule === 'image-signature';
const identify = (rule: string, { field, problem }: PlacedFault): string => `${rule} ${formatPath(field)} ${problem}`;

/** The one way to a verdict, for both webhooks, `check` and `audit`. A result is a promise only if something had to be looked up. */
export class Engine {
  readonly policy: Policy;
  readonly sources: Sources;

  constructor(policy: Policy, sources: Sources) {
    this.policy = policy;
    this.sources = sources;
  }

  /** Judges an object as if it were created now, defaults included. `change` says how it would come about. */
  assess(object: KubeObject, namespace: string, change: Change = 'release'): Cached<Assessment> {
    const { policy } = this;
    requireShape(policy, object);
    const replacement = change === 'replacement';
    const link = change === 'release' ? undefined : policy.controllers.storedLink(object);
    const facts = new GatheredFacts(policy, this.sources, {
      object,
      namespace,
      link,
      replacement,
      hypothetical: change,
      deadline: Infinity,
    });
    return facts.waiting.settle(() => {
      const findings = facts.begin() ? evaluate(policy, { object, stage: 'assess' }, facts) : [];
      return { findings, team: teamOf(policy, object, facts.namespace.labels), workload: facts.workload() };
    });
  }

  /** The validating webhook's findings. */
  judge(request: Request): Cached<Finding[]> {
    const { policy } = this;
    const { object, oldObject, namespace, deadline } = request;
    const { judge, link, replacement, pod, containersOnly } = this.scope(request);
    if (judge === 'nothing') return [];
    const occasion: Occasion = { object, oldObject, namespace, link, replacement, deadline, fresh: false };
    if (!policy.knows(groupKind(object))) return this.run(occasion, (facts) => this.unknownKind(object, facts));
    if (judge === 'all') {
      // A signature is checked on the digest that the new revision is about to record.
      occasion.fresh = object.kind !== 'Pod' && policy.ruleSets.some(({ byId }) => byId.has('image-signature'));
      const faults: Subject['faults'] = containersOnly
        ? (_, fault) => fault.container !== undefined || fault.field.length === 0
        : undefined;
      return this.run(occasion, (facts) => evaluate(policy, { object, stage: 'validate', pod, faults }, facts));
    }
    const rules = (rule: string): boolean => !pinsImages(rule);
    return this.run(occasion, (facts) => {
      const old = new Set<string>();
      evaluate(
        policy,
        { object: oldObject!, stage: 'inspect', pod, rules, faults: (rule, fault) => !old.add(identify(rule, fault)) },
        facts,
      );
      return evaluate(
        policy,
        { object, stage: 'inspect', pod, rules, faults: (rule, fault) => !old.has(identify(rule, fault)) },
        facts,
      );
    });
  }

  /** The mutating webhook's defaults, as `defaulted` findings in the order of their edits. */
  mend(request: Request): Cached<Finding[]> {
    const { object, oldObject, namespace, deadline } = request;
    const { judge, link, replacement, pod, containersOnly, newImage } = this.scope(request);
    const isPod = groupKind(object) === '/Pod';
    if (
      judge === 'nothing' ||
      (isPod && judge === 'introduced') ||
      !this.policy.knows(groupKind(object)) ||
      (oldObject && object.metadata?.deletionTimestamp)
    )
      return [];
    const subject: Subject = {
      object,
      stage: 'mutate',
      pod: isPod ? (newImage ?? pod) : false,
      rules: newImage && pinsImages,
      faults: undefined,
    };
    if (containersOnly) subject.faults = (_, fault) => fault.container !== undefined;
    return this.run({ object, oldObject, namespace, link, replacement, deadline, fresh: false }, (facts) =>
      evaluate(this.policy, subject, facts),
    );
  }

  /** The digest of each image that a revision's Pods would have pinned, but for those in `known`. */
  resolveRevision(request: Request, known: ReadonlyMap<string, string>): Cached<Map<string, string>> {
    const { object, namespace, deadline } = request;
    requireShape(this.policy, object);
    const link = this.policy.controllers.linkSetBy(request.user, object);
    const subject: Subject = {
      object,
      stage: 'validate',
      rules: pinsImages,
      pod: ({ container }) => !known.has(container.image ?? ''),
      defaultsOnly: true,
    };
    const found = this.run(
      { object, namespace, link, replacement: link !== undefined, deadline, fresh: true },
      (facts) => evaluate(this.policy, subject, facts),
    );
    return after(
      found,
      (findings) =>
        new Map(
          findings.flatMap(({ image, edits }) =>
            edits!.map(({ value }) => [image!, parseImage(value as string)!.digest!] as const),
          ),
        ),
    );
  }

  /** Whether a failure to judge this request should deny it. */
  enforcesIn(namespace: string): boolean {
    const labels = namespace === '' ? {} : this.sources.cluster.namespaceLabels(namespace);
    if (!(labels instanceof Promise)) return this.policy.rulesFor(namespace, labels ?? {}).enforced.length > 0;
    labels.catch(() => undefined);
    return this.policy.enforces;
  }

  private scope(request: Request): ReturnType<typeof scopeOf> {
    const { operation, subResource, object } = request;
    const judged = (operation === 'CREATE' || operation === 'UPDATE') && (!subResource || object.kind === 'Pod');
    if (judged && object.kind !== 'ControllerRevision') requireShape(this.policy, object);
    const scope = scopeOf(this.policy, request);
    if (scope.judge !== 'nothing' && object.kind === 'ControllerRevision') requireShape(this.policy, object);
    return scope;
  }

  private run(occasion: Occasion, pass: (facts: GatheredFacts) => Finding[]): Cached<Finding[]> {
    const facts = new GatheredFacts(this.policy, this.sources, occasion);
    return facts.waiting.settle(() => {
      const findings = facts.begin() ? pass(facts) : [];
      const denial = facts.clusterFailure && findings.find(({ outcome }) => outcome === 'deny');
      if (denial) denial.message += ` (a read of the cluster failed too: ${facts.clusterFailure})`;
      return findings;
    });
  }

  private unknownKind(object: KubeObject, { namespace }: GatheredFacts): Finding[] {
    const { mode } = this.policy.rulesFor(namespace.name, namespace.labels);
    if (mode === 'off') return [];
    return [
      {
        rule: 'unknown-kind',
        outcome: outcomeOf(mode === 'enforce' ? mode : 'warn'),
        team: teamOf(this.policy, object, namespace.labels),
        kind: object.kind,
        namespace: namespace.name,
        name: nameOf(object),
        path: 'kind',
        message: `kind ${object.kind} of ${object.apiVersion} is sent to Gatehouse, but no rule knows it, so it cannot be called compliant`,
        fix: "add it to the policy's workloads, or take it out of the webhook's registration",
        field: ['kind'],
        mode,
      },
    ];
  }
}
