import type { Rule } from '@gatehouse/rules';
import { findMisspelt } from './issues.ts';
import type { PolicyFile } from './schema.ts';

/** This list is fixed, so that a new built-in rule does not widen what a policy's `*` means. */
const USUAL_KINDS = [
  '/Service',
  'networking.k8s.io/Ingress',
  'rbac.authorization.k8s.io/Role',
  'rbac.authorization.k8s.io/ClusterRole',
];

/** The kinds other than workloads that `*` stands for: the usual ones, and those that the policy's own authors name. */
export function usualKinds(content: PolicyFile, builtIn: readonly Rule[], plugins: readonly Rule[]): string[] {
  const open = [...builtIn.filter(({ kinds, skipsWrites }) => kinds?.includes('*') && !skipsWrites), ...plugins];
  const inOptions = [content, ...content.overrides!].flatMap(({ rules }) =>
    open.flatMap(({ id }) => rules?.[id]?.kinds ?? []),
  );
  const named = [...plugins.flatMap(({ kinds }) => kinds ?? []), ...inOptions];
  return [...new Set([...USUAL_KINDS, ...named])].filter(
    (kind): kind is string => typeof kind === 'string' && kind !== '*',
  );
}

/** For each `group/Kind`: every field that these rules read of other objects. */
export function readsOf(rules: Iterable<Rule>): Map<string, string[]> {
  const reads = new Map<string, string[]>();
  for (const rule of new Set(rules))
    for (const [kind, fields] of Object.entries(rule.reads ?? {}))
      reads.set(kind, [...new Set([...(reads.get(kind) ?? []), ...fields])].sort());
  return reads;
}

/** A kind that can never match would leave its rule looking enforced. `known` are kinds as `group/Kind`. */
export function problemInKind(written: string, known: readonly string[]): string | undefined {
  if (written === '*') return undefined;
  const [kind = '', group] = String(written).split('/').reverse();
  const singular = known
    .map((each) => each.replace(/.*\//, ''))
    .find((each) => [each, `${each}s`, `${each}es`].some((form) => form.toLowerCase() === kind.toLowerCase()));
  if (singular && singular !== kind && !known.some((each) => each.endsWith(`/${kind}`)))
    return `${written} is not a kind; did you mean ${singular}?`;
  const meant = group
    ? undefined
    : findMisspelt(
        kind,
        known.map((each) => each.replace(/.*\//, '')),
      );
  if (meant) return `${written} is not a kind; did you mean ${meant}?`;
  const isValid = /^([a-z\d.-]*\/)?[A-Za-z][\w-]*$/.test(written) && !/^(core|v\d+)$/.test(group ?? '');
  return isValid ? undefined : `${written} must be written as Kind, as group/Kind, or as /Kind for the core group`;
}
