// The small blocks that the audit's and the plan's pages are made of.
import type { Block, Cell, PageFormat } from '@gatehouse/reports';
import type { Severity } from '@gatehouse/rules';

/** How many items or rows are shown at first. */
export const FOLD = { code: 3, list: 10, table: 20, filtered: 50 };

export function text(line: string): Block {
  return { type: 'text', text: line };
}

export function heading(line: string): Block {
  return { type: 'heading', text: line };
}

export function section(title: string, items: string[]): Block[] {
  return items.length > 0 ? [heading(title), { type: 'list', items, fold: FOLD.list }] : [];
}

export function onlyIn(formats: readonly PageFormat[], blocks: Block[]): Block[] {
  return blocks.map((block) => ({ ...block, formats }));
}

export function severityCell(severity: Severity): Cell {
  return { value: severity, severity };
}
