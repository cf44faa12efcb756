// Findings for what the rules cannot be run on.
import { groupKind, type KubeObject } from '@gatehouse/kube';
import {
  FactError,
  findExcess,
  gateFinding,
  ShapeError,
  type Facts,
  type Finding,
  type Target,
} from '@gatehouse/policy';

/** What to answer in place of the rules' findings, if the object is of an unknown kind or is past a limit. */
export function refusalToJudge({ object, part }: Target, facts: Facts): Finding[] | undefined {
  const { policy, rules } = facts;
  const enforces = rules.enforced.length > 0;
  if (!policy.knows(groupKind(object))) {
    const fault = {
      field: ['kind'],
      problem: `${object.kind} of ${object.apiVersion} is sent to Gatehouse, but no rule knows it, so it cannot be called compliant`,
      fix: "add it to the policy's workloads, or take it out of the webhook's registration",
    };
    return rules.mode === 'off'
      ? []
      : [gateFinding('unknown-kind', enforces && rules.mode === 'enforce', fault, object, facts)];
  }
  const excess = part === 'outside-template' ? undefined : findExcess(policy, object);
  return excess && (rules.byId.size === 0 ? [] : [gateFinding('too-large', enforces, excess, object, facts)]);
}

export function notChecked(
  error: unknown,
  denies: boolean,
  object: KubeObject,
  setting: Pick<Facts, 'policy' | 'namespace'>,
): Finding {
  const cause = error instanceof Error ? error.message : String(error);
  const isTooLarge = (error as { code?: unknown } | undefined)?.code === 'too-large';
  const fault = { field: [], problem: `could not be checked: ${cause}`, fix: 'tell your platform team' };
  if (error instanceof FactError) fault.fix = 'try again, and tell your platform team if it lasts';
  if (error instanceof ShapeError) Object.assign(fault, { problem: `is invalid: ${cause}`, fix: 'correct that field' });
  if (isTooLarge) fault.fix = 'make it smaller';
  // The name is text in a valid object, and this one may not be valid.
  const { name, generateName } = object.metadata ?? {};
  const named = typeof (name || generateName || '') === 'string' ? object : { ...object, metadata: undefined };
  return gateFinding(isTooLarge ? 'too-large' : 'not-checked', denies, fault, named, setting);
}
