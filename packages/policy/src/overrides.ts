import { compileGlobs, selects, withNameLabel, type Labels } from '@gatehouse/kube';
import type { RuleSet, RuleSetCompiler } from './rule-sets.ts';
import type { OverrideRow } from './schema.ts';

export type RuleSetFinder = (namespace: string, labels: Labels | undefined) => RuleSet;

const MAX_KEPT_COMBINATIONS = 1000;

/** Every matching override applies, in order, so for each rule the last one that speaks of it wins. */
export function compileOverrides(
  rows: readonly OverrideRow[],
  teamLabel: string,
  compiler: RuleSetCompiler,
): { ruleSets: RuleSet[]; find: RuleSetFinder; dependsOnLabels: (namespace: string) => boolean } {
  const ruleSets = [compiler.compile([]), ...rows.map((_, index) => compiler.compile([index]))];
  const combinations = new Map<string, RuleSet>();
  const namespaces = rows.map((row) => compileGlobs(row.namespaces ?? ['*']));

  const find: RuleSetFinder = (namespace, known) => {
    if (rows.length === 0 || namespace === '') return ruleSets[0]!;
    const labels = known && withNameLabel(namespace, known);
    const matching = rows.flatMap(({ teams, namespaceSelector }, index) => {
      // Without the namespace's labels, a selector such as DoesNotExist would match by accident.
      const matches =
        namespaces[index]!(namespace) &&
        (!teams || (labels && teams.includes(labels[teamLabel] || 'unowned'))) &&
        (!namespaceSelector || (labels && selects(namespaceSelector, labels)));
      return matches ? index : [];
    });
    if (matching.length <= 1) return ruleSets[(matching[0] ?? -1) + 1]!;
    const key = matching.join();
    if (combinations.size >= MAX_KEPT_COMBINATIONS) combinations.clear();
    if (!combinations.has(key)) combinations.set(key, compiler.compile(matching));
    return combinations.get(key)!;
  };
  const dependsOnLabels = (namespace: string): boolean =>
    namespace !== '' &&
    rows.some((row, index) => (row.teams ?? row.namespaceSelector) && namespaces[index]!(namespace));
  return { ruleSets, find, dependsOnLabels };
}
