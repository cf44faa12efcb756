import type { Severity } from '@gatehouse/rules';

export type PageFormat = 'text' | 'markdown' | 'html';

/** Leads to a table's rows that have these tags. The key `text` searches the rows' words. */
export interface Link {
  table: string;
  filters: Record<string, string>;
}

/** A cell with more than a value. Text and Markdown print only the value. */
export interface RichCell {
  value: string | number;
  link?: Link;
  severity?: Severity;
  /** A second, quieter line. */
  detail?: string;
  /** The value is to be copied, so it is never cut short. */
  code?: boolean;
}

/** One place in a table. */
export type Cell = string | number | RichCell;

interface Foldable {
  /** Show this many at first. HTML and Markdown unfold the rest on a click, and text says how to see it. */
  fold?: number;
  /** For text: the flags that show all, if there is a better way than another format. */
  unfoldWith?: string;
}

export interface Table extends Foldable {
  type: 'table';
  columns: string[];
  rows: Cell[][];
  /** Shade each number by its size, where the format can. */
  heat?: boolean;
  /** Each column's share of the page in HTML, in percent. */
  widths?: number[];
  /** In HTML, a menu for each key of `tags`, which has one item for each row, and a search box. */
  filter?: { id: string; tags: Record<string, string[]>[] };
}

export interface List extends Foldable {
  type: 'list';
  items: string[];
  /** HTML shows only the title of a list that has one, until it is clicked. */
  title?: string;
  /** The items are lines of YAML to be copied. */
  code?: boolean;
}

/** Drawn only in HTML, so the same figures must also stand in a table. Its points are numbered from 0. */
export interface Curve {
  type: 'curve';
  steps: string[];
  series: { name: string; values: number[] }[];
}

/** Text is escaped in every format, unless it is `own`: written by a rule's author, with `code` in backticks. */
export type Block = ({ type: 'heading' | 'text' | 'yaml'; text: string; own?: boolean } | List | Table | Curve) & {
  /** The formats that show it. Unless set, all do. */
  formats?: readonly PageFormat[];
};

/** A report, before it has a format. */
export interface Page {
  title: string;
  blocks: Block[];
}

export function valueOf(cell: Cell): string | number {
  return typeof cell === 'object' ? cell.value : cell;
}

export function isNumeric({ rows }: Table, column: number): boolean {
  return typeof valueOf(rows[0]?.[column] ?? '') === 'number';
}

/** What is shown at first, and what is folded away. */
export function splitAtFold<Item>(items: Item[], { fold = Infinity }: Foldable): [shown: Item[], folded: Item[]] {
  return [items.slice(0, fold), items.slice(fold)];
}
