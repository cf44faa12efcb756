// The inventory as part of a page: totals first, so that it can be read however many rows the policy has.
import { groupBy } from '@gatehouse/kube';
import { plural, type Block } from '@gatehouse/reports';
import { FOLD, heading, text } from './blocks.ts';
import { STATUSES, type ExceptionUse } from './inventory.ts';

const ORDER = STATUSES.flatMap((status) => (status === 'idle' ? ['in use', status] : [status]));

function statusesOf({ status }: ExceptionUse): string[] {
  return status.length > 0 ? status : ['in use'];
}

function byAttention(a: ExceptionUse, b: ExceptionUse): number {
  const rank = (use: ExceptionUse): number => Math.min(...statusesOf(use).map((status) => ORDER.indexOf(status)));
  const end = ({ expires }: ExceptionUse): number => (expires ? Date.parse(expires) : Number.MAX_SAFE_INTEGER);
  return rank(a) - rank(b) || end(a) - end(b);
}

function totalsOf(uses: readonly ExceptionUse[]): Block[] {
  const byStatus = groupBy(uses.flatMap(statusesOf), (status) => status);
  const statuses = ORDER.filter((status) => byStatus.has(status)).map(
    (status) => `${byStatus.get(status)!.length} ${status}`,
  );
  const ends = uses.flatMap(({ expires, status }) => (expires && !status.includes('expired') ? [expires] : [])).sort();
  const months = [...groupBy(ends, (date) => date.slice(0, 7))].map(([month, own]) => `${own.length} in ${month}`);
  return [
    text(`${plural(uses.length, 'exception')}: ${statuses.join(', ')}.`),
    ...(months.length > 0 ? [text(`Still to expire: ${months.join(', ')}.`)] : []),
  ];
}

export function inventoryBlocks(unsorted: readonly ExceptionUse[]): Block[] {
  if (unsorted.length === 0) return [];
  const uses = unsorted.toSorted(byAttention);
  return [
    heading('Exceptions'),
    ...totalsOf(uses),
    {
      type: 'table',
      columns: ['For', 'Covers', 'Owner', 'Expires', 'Objects', 'Findings', 'Status', 'Rules'],
      rows: uses.map((use) => [
        use.target,
        use.covers,
        use.owner ?? '',
        use.expires ?? '',
        use.objects,
        use.findings,
        [...statusesOf(use), ...use.narrowing].join(', '),
        use.rules.join(', '),
      ]),
      fold: FOLD.table,
      formats: ['text', 'markdown'],
    },
    {
      type: 'table',
      columns: ['For', 'Covers', 'Owner', 'Expires', 'Objects', 'Findings', 'Status'],
      widths: [24, 21, 12, 9, 7, 7, 20],
      rows: uses.map((use) => [
        { value: use.target, detail: use.reason },
        { value: use.covers, detail: use.rules.join(', ') },
        use.owner ?? '',
        use.expires ?? '',
        use.objects,
        use.findings,
        { value: statusesOf(use).join(', '), detail: use.narrowing.join(', ') },
      ]),
      fold: FOLD.table,
      filter: {
        id: 'exceptions',
        tags: uses.map((use) => ({ team: use.teams, rule: use.rules, covers: [use.covers], status: statusesOf(use) })),
      },
      formats: ['html'],
    },
  ];
}
