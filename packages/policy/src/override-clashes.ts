import { isDeepStrictEqual } from 'node:util';
import { globsOverlap, selectorsOverlap, type LabelSelector } from '@gatehouse/kube';
import type { Rule } from '@gatehouse/rules';
import { PolicyError, problemAt } from './issues.ts';
import type { Layer } from './layers.ts';
import type { RuleSetCompiler } from './rule-sets.ts';
import type { OverrideRow } from './schema.ts';

const MAX_COMBINATIONS = 20_000;

function selectorOf({ teams, namespaceSelector }: OverrideRow, teamLabel: string): LabelSelector {
  // The team `unowned` is the absence of the label, which an `In` cannot say, so it is taken to narrow nothing.
  const byTeam =
    teams && !teams.includes('unowned') ? [{ key: teamLabel, operator: 'In' as const, values: teams }] : [];
  return { ...namespaceSelector, matchExpressions: [...(namespaceSelector?.matchExpressions ?? []), ...byTeam] };
}

/** Whether one namespace could match both. */
function mayMeet(a: OverrideRow, b: OverrideRow, teamLabel: string): boolean {
  const shareTeam = !a.teams || !b.teams || a.teams.some((team) => b.teams!.includes(team));
  return (
    shareTeam &&
    (a.namespaces ?? ['*']).some((one) => (b.namespaces ?? ['*']).some((other) => globsOverlap(one, other))) &&
    selectorsOverlap(selectorOf(a, teamLabel), selectorOf(b, teamLabel))
  );
}

function requireOptionsFit(rule: Rule, layer: Layer, teamLabel: string, compiler: RuleSetCompiler): void {
  const rows = layer.content.overrides!;
  const settingsOf = (overrides: number[]): unknown => compiler.settingsOf(rule.id, overrides);
  // Each combination keeps only the overrides whose options still show, so that many that set one key stay few.
  const combinations = new Map<string, number[]>();
  for (const [index, row] of rows.entries()) {
    if (!Object.keys(row.rules?.[rule.id] ?? {}).some((key) => key !== 'mode')) continue;
    for (const earlier of [[], ...combinations.values()]) {
      if (!earlier.every((other) => mayMeet(rows[other]!, row, teamLabel))) continue;
      const settings = settingsOf([...earlier, index]);
      let kept = [...earlier, index];
      for (const other of earlier) {
        const without = kept.filter((each) => each !== other);
        if (isDeepStrictEqual(settingsOf(without), settings)) kept = without;
      }
      try {
        compiler.optionsOf(rule, kept);
      } catch (error) {
        const others = kept.slice(0, -1).map((other) => layer.where(['overrides', other]));
        throw new PolicyError(
          `${(error as Error).message}, in a namespace that also matches the override at ${others.join(' and ')}`,
          { cause: error },
        );
      }
      combinations.set(kept.join(), kept);
      if (combinations.size > MAX_COMBINATIONS) {
        const problem = `its overrides can combine in more than ${MAX_COMBINATIONS} ways, which is too many to check; narrow them`;
        throw new PolicyError(problemAt(layer, ['overrides', index, 'rules', rule.id], problem));
      }
    }
  }
}

/** Overrides that are each valid can give a rule options that clash. That is refused at load, so that no review meets it. */
export function requireOverridesFit(layer: Layer, teamLabel: string, compiler: RuleSetCompiler): void {
  for (const rule of compiler.rules) requireOptionsFit(rule, layer, teamLabel, compiler);
}
