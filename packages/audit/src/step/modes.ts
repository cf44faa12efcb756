// The modes that a step writes.
import { isMapping, type Edit } from '@gatehouse/kube';
import type { Mode, Policy, PolicySource } from '@gatehouse/policy';
import type { Draft } from './draft.ts';

export interface ModeRequest {
  policy: Policy;
  /** The rules to enforce. */
  rules: readonly string[];
  /** The rules that could not be checked, which keep their modes. */
  held: readonly string[];
  compile: (sources: readonly PolicySource[]) => Promise<Policy>;
}

/** The top `mode: off` also switches rules off, and a rule that only an override names has no mode here to keep. */
function isLastStep({ policy, rules, held }: ModeRequest): boolean {
  const { byId, observed } = policy.ruleSets[0]!;
  return (
    policy.content.mode !== 'off' &&
    held.every((id) => byId.has(id)) &&
    observed.every(({ rule: { id } }) => rules.includes(id) || held.includes(id))
  );
}

/** Enforces the rules. The last step does so by the top mode, so that a rule that is added later is enforced too. */
export async function withModes(start: Draft, request: ModeRequest): Promise<Draft> {
  const { policy, rules, held, compile } = request;
  const { mode, podSecurity } = policy.content;
  const general = [
    { field: ['mode'], value: mode },
    { field: ['podSecurity', 'mode'], value: podSecurity?.mode },
  ].filter(({ value }) => isLastStep(request) && (value === 'warn' || value === 'audit'));
  const draft = start.withSettings(general.map(({ field }) => ({ field, value: 'enforce' })));
  const reached = (draft === start ? policy : await compile(draft.sources)).ruleSets[0]!.byId;
  const edits = [...policy.ruleSets[0]!.byId].flatMap(([id, active]): Edit[] => {
    const value: Mode = rules.includes(id) && !held.includes(id) ? 'enforce' : active.mode;
    const field = isMapping(draft.setting(['rules', id])) ? ['rules', id, 'mode'] : ['rules', id];
    return reached.get(id)?.mode === value ? [] : [{ field, value }];
  });
  return draft.withSettings(edits);
}
