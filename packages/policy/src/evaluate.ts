import {
  Draft,
  formatPath,
  groupKind,
  parseImage,
  valueAt,
  viewPod,
  withCreationDefaults,
  type Container,
  type FieldPath,
  type KubeObject,
  type PodTemplate,
  type PodView,
} from '@gatehouse/kube';
import {
  RuleRunner,
  type ImageFacts,
  type Lookup,
  type PlacedFault,
  type SignatureOptions,
  type SignatureVerdict,
  type Signer,
} from '@gatehouse/rules';
import { chooseException, suppressesDefault } from './coverage.ts';
import type { Exception } from './exceptions.ts';
import { dropSuperseded, outcomeOf, type Finding, type Outcome } from './finding.ts';
import type { Policy } from './policy.ts';
import { appliesTo, type ActiveRule, type RuleSet } from './rule-sets.ts';
import { nameOf, teamOf, type Facts, type Subject } from './subject.ts';

const IMAGE = ['image'];

/** One object's pass through the rules. It is also the rules' way to the registry, which it bars to some images. */
class Evaluation implements ImageFacts {
  private readonly findings: Finding[] = [];
  private superseded: Map<Finding, readonly string[]> | undefined;
  private readonly policy: Policy;
  private readonly subject: Subject;
  private readonly facts: Facts;
  private readonly ruleSet: RuleSet;
  private readonly kind: string;
  private readonly podField: FieldPath | undefined;
  private readonly draft: Draft<KubeObject>;
  private readonly runner: RuleRunner;
  private readonly writtenPod: unknown;
  private pod: PodView | undefined;
  private currentRule = '';
  private team: string | undefined;

  constructor(policy: Policy, subject: Subject, facts: Facts) {
    this.policy = policy;
    this.subject = subject;
    this.facts = facts;
    const { namespace, limitRanges, replacement } = facts;
    const { teams, podSecurityVersion } = policy;
    this.ruleSet = policy.rulesFor(namespace.name, namespace.labels);
    this.kind = groupKind(subject.object);
    this.podField = policy.templatePaths.get(this.kind);
    this.writtenPod = this.podField && valueAt(subject.object, this.podField);
    this.draft = new Draft(subject.object);
    this.runner = new RuleRunner(
      { object: subject.object, namespace, replacement, limitRanges, teams, podSecurityVersion, images: this },
      this.podField ?? [],
    );
    this.view();
  }

  /** Enforced rules see only enforced defaults, as the real Pod will. The others then see what enforcing them would add. */
  run(): Finding[] {
    const { enforced, observed } = this.ruleSet;
    const { stage } = this.subject;
    if (stage !== 'inspect' && (stage !== 'validate' || this.podField?.length)) this.mend(enforced);
    if (stage === 'mutate' || this.subject.defaultsOnly) return this.findings;
    this.judge(enforced);
    if (stage !== 'inspect') this.mend(observed);
    this.judge(observed);
    return this.superseded ? dropSuperseded(this.findings, this.superseded) : this.findings;
  }

  private view(): void {
    const { podField, subject } = this;
    let pod =
      podField && subject.pod !== false ? (valueAt(this.draft.root, podField) as PodTemplate | undefined) : undefined;
    if (!pod?.spec) return;
    const isTemplate = podField!.length > 0;
    if (isTemplate || subject.stage === 'assess') pod = withCreationDefaults(pod, this.facts.limitRanges);
    this.pod = viewPod(pod, isTemplate);
    if (subject.pod) this.pod.containers = this.pod.containers.filter(subject.pod);
  }

  private faultsOf(active: ActiveRule): readonly PlacedFault[] {
    const { rule } = active;
    const { rules, faults: keep } = this.subject;
    if (rules && !rules(rule.id)) return [];
    this.currentRule = rule.id;

    let faults: readonly PlacedFault[];
    try {
      faults = this.runner.run(rule, active.options, this.draft.root, appliesTo(active, this.kind), this.pod);
    } catch (error) {
      const plugin = this.policy.pluginOf.get(rule.id);
      const problem = `could not be checked, because ${plugin ? `the plugin ${plugin}` : 'the rule'} failed: ${error instanceof Error ? error.message : String(error)}`;
      faults = [{ field: [], problem, fix: 'tell your platform team' }];
    }
    return keep ? faults.filter((fault) => keep(rule.id, fault)) : faults;
  }

  private mend(rules: readonly ActiveRule[]): void {
    for (const active of rules) {
      if (!active.defaults) continue;
      const before = this.findings.length;
      for (const fault of this.faultsOf(active)) {
        if (!this.takesDefault(active, fault)) continue;
        this.record(active, fault, 'defaulted').edits = fault.default!.map((edit) => this.draft.apply(edit));
      }
      if (this.findings.length > before) this.view();
    }
  }

  private takesDefault(active: ActiveRule, fault: PlacedFault): boolean {
    if (!fault.default || !active.defaults) return false;
    const { podField, subject } = this;
    if (subject.stage !== 'assess' && active.mode === 'enforce') {
      // A template is never patched, so its defaults are still to come; any other default had its turn in the mutating webhook.
      const touched = fault.default.length > 0 ? fault.default : [fault];
      const inTemplate =
        !!podField?.length && touched.some(({ field }) => podField.every((step, index) => field[index] === step));
      if (inTemplate !== (subject.stage === 'validate')) return false;
    }
    return !suppressesDefault(this.exceptionsFor(active.rule.id, fault.container?.container), this.facts);
  }

  private judge(rules: readonly ActiveRule[]): void {
    for (const active of rules) {
      for (const fault of this.faultsOf(active)) {
        // A default that has no edits was recorded without being applied.
        if (fault.default?.length === 0 && this.subject.stage !== 'inspect' && this.takesDefault(active, fault))
          continue;
        const finding = this.record(active, fault, outcomeOf(active.mode, fault));
        const coverage = chooseException(this.exceptionsFor(active.rule.id, fault.container?.container), this.facts);
        if (!coverage) continue;
        finding.exception = coverage.exception.index;
        if (coverage.lapsed) finding.message += ` (its exception expired on ${coverage.exception.row.expires})`;
        finding.outcome = !coverage.lapsed ? 'excepted' : finding.outcome === 'deny' ? 'warn' : finding.outcome;
      }
    }
  }

  private exceptionsFor(rule: string, container: Container | undefined): Exception[] {
    const { policy, facts } = this;
    if (policy.exceptions.all.length === 0) return [];
    const containers = container ? [container] : (this.pod?.containers.map((view) => view.container) ?? []);
    return policy.exceptions.matching(rule, facts.namespace.name, containers, () => facts.workload());
  }

  private record({ rule, mode }: ActiveRule, fault: PlacedFault, outcome: Outcome): Finding {
    const { object } = this.subject;
    const { field, fix, lookupFailed } = fault;
    const path = formatPath(field);
    const finding: Finding = {
      rule: rule.id,
      outcome,
      team: (this.team ??= teamOf(this.policy, object, this.facts.namespace.labels)),
      kind: object.kind,
      namespace: this.facts.namespace.name,
      name: nameOf(object),
      container: fault.container?.container.name,
      path,
      message: `${path || 'the object'} ${fault.problem}`,
      fix,
      field,
      image: fault.container && (valueAt(valueAt(this.writtenPod, fault.container.field), IMAGE) as string | undefined),
      mode,
      edits: undefined,
      exception: undefined,
      lookupFailed,
    };
    this.findings.push(finding);
    if (fault.supersededBy && outcome !== 'defaulted') (this.superseded ??= new Map()).set(finding, fault.supersededBy);
    return finding;
  }

  needsSignature(container: Container): boolean {
    const active = this.ruleSet.byId.get('image-signature');
    const image = parseImage(container.image ?? '');
    if (active?.mode !== 'enforce' || !image || this.isExcepted('image-signature', container)) return false;
    return (active.options as SignatureOptions).signers.some((signer) => signer.images.matches(image));
  }

  digest(container: Container): Lookup<string> {
    return this.withheld(container) ?? this.facts.digest(container);
  }

  signature(container: Container, signer: Signer): Lookup<SignatureVerdict> {
    return this.withheld(container) ?? this.facts.signature(container, signer);
  }

  private isExcepted(rule: string, container: Container): boolean {
    return chooseException(this.exceptionsFor(rule, container), this.facts) !== undefined;
  }

  private withheld(container: Container): { state: 'withheld'; cause: string } | undefined {
    const allowed = this.ruleSet.byId.get('allowed-registries');
    const image = allowed?.mode === 'enforce' && parseImage(container.image ?? '');
    const { allow } = (allowed?.options ?? {}) as { allow?: SignatureOptions['unsigned'] };
    if (image && !allow!.matches(image) && !this.isExcepted('allowed-registries', container)) {
      return { state: 'withheld', cause: 'its registry is not allowed' };
    }
    // An admission need not wait for an answer that cannot change it. An audit does ask, to find unused exceptions.
    if (this.subject.stage === 'assess') return undefined;
    const coverage = chooseException(this.exceptionsFor(this.currentRule, container), this.facts);
    return coverage && !coverage.lapsed && coverage.exception.row.covers === 'all'
      ? { state: 'withheld', cause: 'an exception covers it' }
      : undefined;
  }
}

/** Runs the rules in force on an object that has passed `requireShape`. The object is not changed. */
export function evaluate(policy: Policy, subject: Subject, facts: Facts): Finding[] {
  return new Evaluation(policy, subject, facts).run();
}
