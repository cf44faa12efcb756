import { groupBy } from '@gatehouse/kube';
import { suggest } from '@gatehouse/policy';
import { ChoiceError } from './choice-error.ts';
import type { Entry, Survey } from './survey.ts';

export interface ReportOptions {
  /** Report on this team's objects alone. */
  team?: string;
}

/** Teams in alphabetical order, with the unowned last. */
export function byTeam<Item extends { team: string }>(items: readonly Item[]): [string, Item[]][] {
  return [...groupBy(items, ({ team }) => team)].sort(
    ([a], [b]) => Number(a === 'unowned') - Number(b === 'unowned') || (a < b ? -1 : 1),
  );
}

/** One team's objects, or everyone's. A misspelt team is an error, since an empty report would look like a clean one. */
export function entriesOf({ entries }: Survey, team: string | undefined): Entry[] {
  if (team === undefined) return entries;
  const own = entries.filter((entry) => entry.team === team);
  if (own.length > 0) return own;
  const teams = byTeam(entries).map(([name]) => name);
  throw new ChoiceError('unknown-team', `no object belongs to the team ${team}${suggest(team, teams)}`);
}
