import { compileGlobs, valueAt, type Labels } from '@gatehouse/kube';
import type { RuleSet, RuleSetCompiler } from './rule-sets.ts';
import type { LabelSelector, OverrideRow } from './schema.ts';

export type RuleSetFinder = (namespace: string, labels: Labels | undefined) => RuleSet;

const MAX_COMBINATIONS = 1000;

function selects(
  { matchLabels = {}, matchExpressions = [] }: LabelSelector,
  label: (key: string) => string | undefined,
): boolean {
  return (
    Object.entries(matchLabels).every(([key, value]) => label(key) === value) &&
    matchExpressions.every(({ key, operator, values }) => {
      const value = label(key);
      const found = value !== undefined && (!values?.length || values.includes(value));
      return found === (operator === 'In' || operator === 'Exists');
    })
  );
}

/** Every matching override applies, in order, so for each rule the last one that speaks of it wins. */
export function compileOverrides(
  rows: readonly OverrideRow[],
  teamLabel: string,
  compiler: RuleSetCompiler,
): { ruleSets: RuleSet[]; find: RuleSetFinder } {
  const ruleSets = [compiler.compile([]), ...rows.map((_, index) => compiler.compile([index]))];
  const combinations = new Map<string, RuleSet>();
  const namespaces = rows.map((row) => compileGlobs(row.namespaces ?? ['*']));

  const find: RuleSetFinder = (namespace, labels) => {
    if (rows.length === 0 || namespace === '') return ruleSets[0]!;
    const label = (key: string): string | undefined =>
      key === 'kubernetes.io/metadata.name' ? namespace : ((valueAt(labels, [key]) ?? undefined) as string | undefined);
    const matching = rows.flatMap(({ teams, namespaceSelector }, index) => {
      // Without the namespace's labels, a selector such as DoesNotExist would match by accident.
      if ((teams ?? namespaceSelector) && !labels) return [];
      const matches =
        namespaces[index]!(namespace) &&
        (!teams || teams.includes(label(teamLabel) || 'unowned')) &&
        (!namespaceSelector || selects(namespaceSelector, label));
      return matches ? index : [];
    });
    if (matching.length <= 1) return ruleSets[(matching[0] ?? -1) + 1]!;
    const key = matching.join();
    if (combinations.size >= MAX_COMBINATIONS) combinations.clear();
    if (!combinations.has(key)) combinations.set(key, compiler.compile(matching));
    return combinations.get(key)!;
  };
  return { ruleSets, find };
}
