export type Cell = string | number;

export interface Table {
  type: 'table';
  columns: string[];
  rows: Cell[][];
  /** Shade each number by its size, where the format can. */
  heat?: boolean;
}

/** Drawn only in HTML, so the same figures must also stand in a table. */
export interface Curve {
  type: 'curve';
  steps: string[];
  series: { name: string; values: number[] }[];
}

/** Text is escaped in every format, unless it is `own`: written by a rule's author, with `code` in backticks. */
export type Block =
  | { type: 'heading' | 'text' | 'yaml'; text: string; own?: boolean }
  | { type: 'list'; items: string[] }
  | Table
  | Curve;

/** A report, before it has a format. */
export interface Page {
  title: string;
  blocks: Block[];
}

export function isNumeric({ rows }: Table, column: number): boolean {
  return typeof rows[0]?.[column] === 'number';
}
