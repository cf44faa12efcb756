import { formatPath, groupKind, nameOf, valueAt, type KubeObject, type Labels } from '@gatehouse/kube';
import type { PlacedFault } from '@gatehouse/rules';
import type { Facts } from './facts.ts';
import { outcomeOf, type Finding, type Mode } from './finding.ts';
import type { Policy } from './policy.ts';

/** The findings that Gatehouse makes itself. No rule has these ids, so no exception can name them. */
export const GATE_RULES = ['unknown-kind', 'too-large', 'not-checked'] as const;

/** The object's label, else its template's, else its namespace's. */
export function teamOf(policy: Policy, object: KubeObject, namespaceLabels: Labels | undefined): string {
  const field = ['metadata', 'labels', policy.teams.label];
  const team =
    valueAt(object, field) ||
    valueAt(valueAt(object, policy.templatePaths.get(groupKind(object)) ?? []), field) ||
    valueAt(namespaceLabels, [policy.teams.label]);
  return typeof team === 'string' && team ? team : 'unowned';
}

type Setting = Pick<Facts, 'policy' | 'namespace'> & Partial<Pick<Facts, 'request'>>;

/** A fault as a finding, with the outcome of its rule's mode. */
export function newFinding(
  rule: string,
  mode: Mode,
  fault: PlacedFault,
  object: KubeObject,
  { policy, namespace, request }: Setting,
): Finding {
  const { field, fix, about, amount, failure, supersededBy } = fault;
  const path = formatPath(field);
  return {
    rule,
    container: fault.container?.container.name,
    about,
    amount,
    milderThan: fault.milderThan,
    occurrence: fault.occurrence,
    outcome: outcomeOf(mode, fault),
    // An update that is refused has not changed the team.
    team: teamOf(policy, (fault.onRequest && request?.oldObject) || object, namespace.labels),
    kind: object.kind,
    namespace: namespace.name,
    name: nameOf(object),
    path,
    message: `${path || 'the object'} ${fault.problem}`,
    fix,
    field,
    image: fault.image?.written ?? fault.container?.container.image,
    mode,
    edits: undefined,
    offline: undefined,
    exception: undefined,
    failure,
    supersededBy,
    onRequest: fault.onRequest,
    note: undefined,
  };
}

/** Says why an object cannot be called compliant. That denies it only where something is enforced. */
export function gateFinding(
  rule: (typeof GATE_RULES)[number],
  denies: boolean,
  fault: Pick<PlacedFault, 'field' | 'problem' | 'fix'>,
  object: KubeObject,
  setting: Setting,
): Finding {
  return newFinding(rule, denies ? 'enforce' : 'warn', { ...fault, about: '' }, object, setting);
}
