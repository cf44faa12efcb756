import type { Labels } from '@gatehouse/kube';
import type { Policy, RuleSet } from '@gatehouse/policy';

/** Namespaces, as one entry can select them: by their labels, and by names or globs. */
export interface Place {
  matchLabels?: Labels;
  namespaces?: readonly string[];
}

/** Each place is an entry, which the API server compares with every request. */
const MAX_PLACES = 20;

/**
 * The places that take in every namespace where one of these rules is on, or undefined if one may be on anywhere. A selector's
 * `matchExpressions` narrow nothing, because other controllers edit those of an entry.
 */
export function placesOf(
  rules: readonly string[],
  { ruleSets: [top, ...overridden], content, teams }: Policy,
): Place[] | undefined {
  const hasRule = ({ byId }: RuleSet): boolean => rules.some((rule) => byId.has(rule));
  if (hasRule(top!)) return undefined;
  const places = content.overrides!.flatMap((row, index): Place[] => {
    if (!hasRule(overridden[index]!)) return [];
    const ofTeams =
      row.teams?.includes('unowned') === false ? row.teams.map((team) => ({ [teams.label]: team })) : [{}];
    return ofTeams.map((labels) => {
      const matchLabels = { ...row.namespaceSelector?.matchLabels, ...labels };
      return { matchLabels: Object.keys(matchLabels).length > 0 ? matchLabels : undefined, namespaces: row.namespaces };
    });
  });
  const named = places.filter(({ matchLabels }) => !matchLabels);
  if (named.some(({ namespaces }) => !namespaces)) return undefined;
  const merged = [
    ...(named.length > 0 ? [{ namespaces: named.flatMap(({ namespaces }) => namespaces!) }] : []),
    ...places.filter(({ matchLabels }) => matchLabels),
  ];
  return merged.length <= MAX_PLACES ? merged : undefined;
}
