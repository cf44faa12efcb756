// Takes findings out of a row. Nothing here ever makes a row cover more.
import { groupBy } from '@gatehouse/kube';
import {
  compareEntry,
  containerOfKey,
  entryOf,
  listFindings,
  reachesNode,
  ruleOfEntry,
  type Finding,
  type Policy,
} from '@gatehouse/policy';
import { oneOrList, tidy, withoutLesserAmounts, type Row } from './row.ts';

/** Whether the survey would have shown a finding of this rule. `key` is one of a row's `findings`; none means anywhere. */
export type CouldCheck = (rule: string, key?: string) => boolean;

/** A row with a name needs an image only where a finding reaches the node. */
function imagesNeeded({ name, images }: Row, findings: Record<string, string[]>, policy: Policy): Row['images'] {
  if (!name || !images) return images;
  const onNode = (entry: string): boolean => reachesNode(policy.rules.find(({ id }) => id === ruleOfEntry(entry))!);
  const keys = Object.keys(findings).filter((key) => findings[key]!.some(onNode));
  const needed = Object.entries(images).filter(([container]) =>
    keys.some((key) => (containerOfKey(key) ?? container) === container),
  );
  return needed.length > 0 ? Object.fromEntries(needed) : undefined;
}

function mapEntries(row: Row, policy: Policy, change: (entry: string, key: string) => string[]): Row | undefined {
  const lists = Object.entries(row.findings!)
    .map(([key, entries]) => [key, withoutLesserAmounts(entries.flatMap((entry) => change(entry, key)))] as const)
    .filter(([, entries]) => entries.length > 0);
  const findings = Object.fromEntries(lists);
  return lists.length > 0 ? tidy({ ...row, findings, images: imagesNeeded(row, findings, policy) }) : undefined;
}

/** The part of a row that is for the chosen rules, if there is any. */
export function withRules(row: Row, policy: Policy, isChosen: (rule: string) => boolean): Row | undefined {
  if (!row.rules) return mapEntries(row, policy, (entry) => (isChosen(ruleOfEntry(entry)) ? [entry] : []));
  return row.rules.some(isChosen) ? { ...row, rules: row.rules.filter(isChosen) } : undefined;
}

/** Drops the containers that are gone, and the repositories that a container has moved away from. */
function withImagesInUse(row: Row, findings: readonly Finding[]): Row {
  const inUse = new Map(Object.entries(listFindings(findings, true).images ?? {}));
  const images = Object.entries(row.images!).flatMap(([container, listed]) => {
    const used = [listed].flat().filter((repository) => [inUse.get(container)].flat().includes(repository));
    return inUse.has(container) ? [[container, used.length > 0 ? oneOrList(used) : listed] as const] : [];
  });
  return images.length > 0 ? { ...row, images: Object.fromEntries(images) } : row;
}

/** The row without what its target has fixed, and with each amount brought down to today's. Undefined if nothing is left. */
export function withoutFixed(
  row: Row,
  findings: readonly Finding[],
  couldCheck: CouldCheck,
  policy: Policy,
): Row | undefined {
  const byRule = groupBy(findings, ({ rule }) => rule);
  if (row.rules) return withRules(row, policy, (rule) => byRule.has(rule) || !couldCheck(rule));
  const byThing = groupBy(findings, (finding) => `${finding.container} ${entryOf({ ...finding, amount: undefined })}`);
  let checkedAll = true;
  const left = mapEntries(row, policy, (entry, key) => {
    if (!couldCheck(ruleOfEntry(entry), key)) {
      checkedAll = false;
      return [entry];
    }
    const at = (thing: string): Finding[] | undefined => byThing.get(`${containerOfKey(key)} ${thing}`);
    const same = at(entry) ?? at(entry.replace(/ up to \S+$/, '')) ?? [];
    return same.some((finding) => compareEntry(entry, finding) !== 'same') ? [entry] : same.map(entryOf);
  });
  return left?.name && left.images && checkedAll ? withImagesInUse(left, findings) : left;
}
