import type { Configuration } from './configuration.ts';
import type { Resource, Resources } from './entries.ts';
import type { Need } from './needs.ts';

/** The rules that would look enforced, though the validating configuration sends none of a kind that they name. */
export function unreachableRules(
  needs: readonly Need[],
  resources: Resources,
  { webhooks = [] }: Configuration,
): { rule: string; kind: string }[] {
  const sent = webhooks.flatMap(({ rules }) => rules ?? []);
  const has = (list: string[], item: string): boolean => list.includes(item) || list.includes('*');
  const isSent = ({ group, resource }: Resource, { operation, subResource }: Need): boolean =>
    sent.some(
      (rule) =>
        has(rule.operations, operation) &&
        has(rule.apiGroups, group) &&
        (subResource ? rule.resources.includes(`${resource}/${subResource}`) : has(rule.resources, resource)),
    );
  const unreachable = needs
    .filter((need) => need.side === 'validating' && !resources.get(need.kind)?.some((served) => isSent(served, need)))
    .map(({ namedBy: rule, kind }) => [`${rule} ${kind}`, { rule, kind }] as const);
  return [...new Map(unreachable).values()];
}
