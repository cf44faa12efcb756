// The two passes. They know nothing of requests or webhooks, change no argument, and do no I/O.
import { Draft, inSequence, isWrite, type KubeObject } from '@gatehouse/kube';
import { runRule, TooManyFaults, type PlacedFault, type Rule, type RuleInput } from '@gatehouse/rules';
import { findCoverage, holdsBackDefault } from './exceptions/coverage.ts';
import { reachesNode } from './exceptions/fit.ts';
import { describeExpiry, describeNearMiss } from './exceptions/notes.ts';
import { FactError, type Facts } from './facts.ts';
import { FAILED, type Finding } from './finding.ts';
import { LIMITS, tooMany } from './limits.ts';
import { gateFinding, newFinding } from './new-finding.ts';
import type { ActiveRule } from './rule-sets.ts';
import { requireShape } from './shape.ts';
import { inputOf, isInPart, type Target } from './target.ts';

/** A rule that fails has not shown the object to be compliant, so its error is a fault. */
function faultsOf(
  active: ActiveRule,
  input: RuleInput,
  room: number,
  { policy }: Facts,
): PlacedFault[] | TooManyFaults {
  try {
    return runRule(active, input, room);
  } catch (error) {
    if (error instanceof FactError) throw error;
    if (error instanceof TooManyFaults) return error;
    const plugin = policy.pluginOf.get(active.rule.id);
    const cause = error instanceof Error ? error.message : String(error);
    const problem = `could not be checked, because ${plugin ? `the plugin ${plugin}` : 'the rule'} failed: ${cause}`;
    return [{ field: [], problem, fix: 'tell your platform team', about: FAILED }];
  }
}

/** The API server would refuse a plugin's bad patch with an error that names neither Gatehouse nor the plugin. */
function requireSoundDefault(
  { rule }: ActiveRule,
  defaulted: KubeObject,
  faults: readonly PlacedFault[],
  { policy }: Facts,
): void {
  const plugin = policy.pluginOf.get(rule.id);
  if (!plugin) return;
  try {
    JSON.stringify(faults.map((fault) => fault.default));
    requireShape(policy, defaulted);
  } catch (error) {
    throw new Error(`the default of the plugin ${plugin} is not valid: ${(error as Error).message}`, { cause: error });
  }
}

/**
 * Applies the rules' defaults in order, so that each rule sees those before it. Gives the new object, and a `defaulted`
 * finding with its edits for each default. Whatever is left without one is for `judge` to report.
 */
export function applyDefaults(
  rules: readonly ActiveRule[],
  target: Target,
  facts: Facts,
): { object: KubeObject; findings: Finding[] } {
  const draft = new Draft(target.object);
  const findings: Finding[] = [];
  let input: RuleInput | undefined;
  for (const active of rules) {
    if (!active.mayDefault) continue;
    input ??= inputOf({ object: draft.root, part: target.part }, facts);
    const faults = faultsOf(active, input, LIMITS.findings - findings.length, facts);
    if (faults instanceof TooManyFaults) break;
    const seen = input;
    const taken = faults.filter(
      (fault) =>
        fault.default?.length &&
        isInPart(target, seen.podField, fault.default) &&
        !holdsBackDefault(active.rule, fault, seen, facts),
    );
    if (taken.length === 0) continue;
    const edits = inSequence(
      draft.root,
      taken.flatMap((fault) => fault.default!),
    );
    for (const fault of taken) {
      const finding = newFinding(active.rule.id, active.mode, fault, target.object, facts);
      finding.outcome = 'defaulted';
      finding.edits = edits.splice(0, fault.default!.length).flatMap((edit) => (edit ? draft.apply(edit) : []));
      findings.push(finding);
    }
    requireSoundDefault(active, draft.root, taken, facts);
    input = undefined;
  }
  return { object: draft.root, findings };
}

/** What an exception for this fault would have to say. */
function termsOf(
  rule: Rule,
  { container, field }: PlacedFault,
  { pod, podField }: RuleInput,
  facts: Facts,
): Partial<Finding> {
  const isInPod = pod !== undefined && !container && podField.every((step, index) => field[index] === step);
  const written = isInPod
    ? pod.containers.map((view) => view.container).filter(({ name }) => !facts.isInjected(name))
    : undefined;
  return {
    reachesNode: reachesNode(rule),
    injected: container && facts.isInjected(container.container.name),
    podImages: written && Object.fromEntries(written.map(({ name, image }) => [name, image ?? ''])),
  };
}

function judgeFault({ rule, mode }: ActiveRule, fault: PlacedFault, input: RuleInput, facts: Facts): Finding {
  const finding = newFinding(rule.id, mode, fault, input.object, facts);
  if (fault.defaultedOnline && !holdsBackDefault(rule, fault, input, facts))
    return Object.assign(finding, { outcome: 'defaulted', offline: true });
  if (!facts.atAdmission) Object.assign(finding, termsOf(rule, fault, input, facts));
  const coverage = findCoverage(rule, fault, input, facts);
  finding.exception = coverage?.exception.index;
  if (coverage?.expired) {
    finding.note = describeExpiry(coverage.exception);
    if (finding.outcome === 'deny') finding.outcome = 'warn';
  } else if (coverage) finding.outcome = 'excepted';
  else if (finding.outcome === 'deny') finding.note = describeNearMiss(rule, fault, input, facts);
  return finding;
}

/** What the rules find in the object as it is, each with the outcome that its mode and the exceptions give it. */
export function judge(rules: readonly ActiveRule[], target: Target, facts: Facts): Finding[] {
  const findings: Finding[] = [];
  if (rules.length === 0) return findings;
  const input = inputOf(target, facts);
  const writes = isWrite(input.request?.operation ?? 'CREATE');
  for (const active of rules) {
    if (writes && active.rule.skipsWrites && !active.rule.subResources?.includes(input.arrival.subResource)) continue;
    const faults = faultsOf(active, input, LIMITS.findings - findings.length, facts);
    if (faults instanceof TooManyFaults) {
      // The findings that were not kept may be anything, so an exception for those that were cannot admit the object.
      const fault = tooMany('findings');
      fault.problem += `; the last were of the rule ${active.rule.id}`;
      return [gateFinding('too-large', active.mode === 'enforce', fault, target.object, facts), ...findings];
    }
    for (const fault of faults) findings.push(judgeFault(active, fault, input, facts));
  }
  return findings;
}
