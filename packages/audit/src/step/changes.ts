// What a plan did to its rows, for telling the user.
import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '@gatehouse/kube';
import type { Policy } from '@gatehouse/policy';
import type { Draft } from './draft.ts';
import { slotOf, targetKey, type Row } from './row.ts';

export interface RowCounts {
  added: number;
  changed: number;
  removed: number;
  holdingReleases: number;
}

/** What a workload, a series or a sidecar may no longer have. */
export interface Dropped {
  target: string;
  /** Whether it has no row left. */
  isRemoved: boolean;
  items: string[];
}

export function countRows(before: Draft, after: Draft): RowCounts {
  const bySlot = ({ rows }: Draft): Map<string, Row> => new Map(rows.map(({ row }) => [slotOf(row), row]));
  const [old, current] = [bySlot(before), bySlot(after)];
  const kept = [...current].filter(([key]) => old.has(key));
  return {
    added: current.size - kept.length,
    changed: kept.filter(([key, row]) => !isDeepStrictEqual(old.get(key), row)).length,
    removed: before.rows.length - kept.length,
    holdingReleases: after.rows.filter(({ row }) => row.covers === 'running').length,
  };
}

function itemsOf({ rules, findings = {}, images = {} }: Row): string[] {
  return (
    rules ?? [
      ...Object.entries(findings).flatMap(([key, entries]) => entries.map((entry) => `${entry} in ${key}`)),
      ...Object.entries(images).flatMap(([key, names]) => [names].flat().map((name) => `image ${name} in ${key}`)),
    ]
  );
}

/** `policy` is that of `before`. A finding that only moved to its target's other row was not dropped. */
export function findDropped(before: Draft, after: Draft, policy: Policy): Dropped[] {
  const current = groupBy(after.rows, ({ row }) => targetKey(row));
  return [...groupBy(before.rows, ({ row }) => targetKey(row))].flatMap(([key, old]) => {
    const left = new Set(current.get(key)?.flatMap(({ row }) => itemsOf(row)));
    const items = [...new Set(old.flatMap(({ row }) => itemsOf(row)))].filter((item) => !left.has(item));
    const { target } = policy.exceptions.all[old[0]!.exception]!;
    return items.length > 0 ? [{ target, isRemoved: !current.has(key), items }] : [];
  });
}
