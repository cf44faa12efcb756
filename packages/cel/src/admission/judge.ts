import type { KubeObject, PodView } from '@gatehouse/kube';
import type { Fault, RuleContext } from '@gatehouse/rules';
import { Budget } from '../language/cost.ts';
import { Evaluation, type Failure } from './evaluation.ts';
import type { Expressions } from './expressions.ts';
import { aboutWhole, distinct, faultsOf, isOverBudget } from './faults.ts';
import type { Place } from './identity.ts';
import { matchesNamespace, matchesObject, matchesRules } from './match.ts';
import { passOf, type Verdict } from './passes.ts';
import type { AdmissionPolicy, Binding } from './resources.ts';
import { Subject } from './subject.ts';

export interface CompiledPolicy {
  spec: AdmissionPolicy['spec'];
  expressions: Expressions;
  bindings: readonly (Binding & { warnOnly: boolean })[];
  readsWholeNamespace: boolean;
  readsOldObject: boolean;
}

/** Each policy has these to itself, so that one that uses up the shared steps does not make the others deny. */
const RESERVED_STEPS = 10_000;

const NEEDS_NAMESPACE: Fault = {
  field: [],
  problem: 'may be refused for the namespace that it is in, which is not known here',
  fix: 'add its Namespace to the input',
  about: '(namespace)',
  unchecked: true,
};

const NO_PARAMS: Fault = {
  field: [],
  problem: 'cannot be checked',
  fix: 'failed to configure binding: no params found for policy binding with `Deny` parameterNotFoundAction',
};

/** One policy's verdict on one subject, under each of its bindings. */
class Judgement {
  readonly #faults: Fault[] = [];
  /** Whether a request could be refused for something that is not known here. */
  #needsRequest = false;
  /** Whether a fault arose only because the request is an update, which the old object cannot answer for. */
  #refusesUpdate = false;
  readonly #reserve = new Budget(RESERVED_STEPS);
  readonly #policy: CompiledPolicy;
  readonly #subject: Subject;
  readonly #context: RuleContext;
  readonly #isTemplate: boolean;

  constructor(policy: CompiledPolicy, context: RuleContext, template: PodView | undefined) {
    this.#policy = policy;
    this.#subject = new Subject(context, template);
    this.#context = context;
    this.#isTemplate = template !== undefined;
  }

  get place(): Place {
    const { written, groupKind, subResource } = this.#subject;
    return {
      object: written,
      groupKind,
      podField: this.#isTemplate ? [] : this.#context.podField,
      isDebug: subResource === 'ephemeralcontainers',
    };
  }

  verdict(): Verdict {
    for (const binding of this.#policy.bindings) this.#apply(binding);
    const faults = distinct(this.#faults);
    // A refusal that is sure without the request is worth more than a note that one is lacking.
    const isUndecided = this.#needsRequest && faults.length === 0;
    return { faults, dependsOnRequest: this.#subject.hasReadRequest || this.#refusesUpdate || isUndecided };
  }

  #apply(binding: CompiledPolicy['bindings'][number]): void {
    const subject = this.#subject;
    const { spec, readsOldObject } = this.#policy;
    const matches = binding.matchResources ? [spec.matchConstraints, binding.matchResources] : [spec.matchConstraints];
    const matchesOn = (operation: string): boolean => matches.every((match) => matchesRules(match, subject, operation));
    const applies = matchesOn(subject.operation);
    const isOffline = !this.#isTemplate && !this.#context.arrival.operation;
    const updateMayDiffer = isOffline && (readsOldObject || !applies) && matchesOn('UPDATE');
    if (!(applies || updateMayDiffer)) return;
    const selected = matches.map((match) => matchesObject(match, subject));
    if (selected.includes(undefined)) return;
    const inNamespace = matches.map((match) => matchesNamespace(match, subject));
    if (inNamespace.includes(false)) return;
    this.#needsRequest ||= updateMayDiffer;
    if (!applies) return;
    for (const fault of this.#faultsUnder(binding)) {
      this.#refusesUpdate ||=
        subject.operation === 'UPDATE' && (selected.includes('oldObject') || !matchesOn('CREATE'));
      this.#faults.push(inNamespace.includes(undefined) ? NEEDS_NAMESPACE : { ...fault, warnOnly: binding.warnOnly });
    }
  }

  #faultsUnder({ params }: Binding): Fault[] {
    if (!params) return this.#faultsWith(null);
    const { namespace } = this.#subject;
    const found = params.objects.filter(
      ({ metadata }) => !params.inOwnNamespace || (metadata?.namespace ?? namespace) === namespace,
    );
    if (found.length > 0 || !params.required) return found.flatMap((object) => this.#faultsWith(object));
    return this.#policy.spec.failurePolicy === 'Ignore' ? [] : [{ ...NO_PARAMS, about: aboutWhole(this.place) }];
  }

  #faultsWith(params: KubeObject | null): Fault[] {
    const { spec, expressions, readsWholeNamespace } = this.#policy;
    const pass = passOf(this.#context);
    const evaluation = new Evaluation(expressions, this.#subject, params, readsWholeNamespace);
    const failures = pass.evaluation.run(() => evaluation.failures(spec.failurePolicy === 'Ignore'), this.#reserve);
    return failures.flatMap((failure: Failure) => {
      if (failure.lacks === 'namespace') return NEEDS_NAMESPACE;
      if (failure.lacks === 'request') this.#needsRequest = true;
      const isIgnored = failure.lacks || (typeof failure.outcome !== 'string' && spec.failurePolicy === 'Ignore');
      return isIgnored ? [] : faultsOf(failure, evaluation, this.place, pass.review.tracing);
    });
  }
}

/** Even `failurePolicy: Ignore` does not admit this, or an object could be padded to escape a policy. */
function tooCostly(place: Place): Fault {
  return {
    field: [],
    problem: 'takes more steps to check than Gatehouse allows the admission policies',
    fix: 'make it smaller, or ask your platform team to simplify the policy',
    about: aboutWhole(place),
  };
}

function verdictOf(policy: CompiledPolicy, context: RuleContext, template: PodView | undefined): Verdict {
  const judgement = new Judgement(policy, context, template);
  const { exhausted } = passOf(context).review;
  try {
    if (!exhausted.has(policy)) return judgement.verdict();
  } catch (error) {
    if (!isOverBudget(error)) throw error;
    exhausted.add(policy);
  }
  return { faults: [tooCostly(judgement.place)], dependsOnRequest: false };
}

export function judge(policy: CompiledPolicy, context: RuleContext, template?: PodView): readonly Fault[] {
  const verdicts = passOf(context).review.verdictsOn(context.object);
  const verdict = verdicts.get(policy) ?? verdictOf(policy, context, template);
  // The Namespace may be the very fact that the next pass waits for.
  if (!policy.readsWholeNamespace) verdicts.set(policy, verdict);
  // Reading it is what ties the findings to the request, or makes the verdict unchecked where there is none.
  if (verdict.dependsOnRequest) void context.request;
  return verdict.faults;
}
