import { oneLine } from '@gatehouse/policy';
import { escapeMarkdown } from './escape.ts';
import { pageAsHtml } from './html.ts';
import {
  isNumeric,
  splitAtFold,
  valueOf,
  type Block,
  type Cell,
  type List,
  type Page,
  type PageFormat,
  type Table,
} from './page.ts';

export type { PageFormat };

/** One longer value pushes only its own row to the right. */
const MAX_PADDED_WIDTH = 72;

function tableAsText(table: Table, shown: Cell[][]): string[] {
  const rows = [table.columns, ...shown].map((row) => row.map((cell) => oneLine(String(valueOf(cell)))));
  const widths = table.columns.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]!.length), 0),
  );
  const pad = (cell: string, column: number): string =>
    isNumeric(table, column)
      ? cell.padStart(widths[column]!)
      : cell.padEnd(Math.min(widths[column]!, MAX_PADDED_WIDTH));
  return rows.map((row) => `  ${row.map(pad).join('  ').trimEnd()}`);
}

function listAsText({ title, code }: List, shown: string[]): string[] {
  const lines = shown.map((item) => (code ? `  ${oneLine(item, Infinity)}` : `  - ${oneLine(item)}`));
  return title ? [oneLine(title), ...lines] : lines;
}

function foldText<Item>(block: List | Table, items: Item[], write: (shown: Item[]) => string[]): string {
  const [shown, { length }] = splitAtFold(items, block);
  const flags = oneLine(block.unfoldWith ?? '--format markdown or html');
  return [...write(shown), ...(length > 0 ? [`  ... and ${length} more (${flags} shows all)`] : [])].join('\n');
}

function blockAsText(block: Block): string | undefined {
  switch (block.type) {
    case 'heading':
      return `== ${oneLine(block.text)}`;
    case 'text':
      return oneLine(block.text);
    case 'yaml':
      return block.text.trimEnd().replace(/^/gm, '    ');
    case 'list':
      return foldText(block, block.items, (shown) => listAsText(block, shown));
    case 'table':
      return foldText(block, block.rows, (shown) => tableAsText(block, shown));
    case 'curve':
      return undefined;
  }
}

function tableAsMarkdown(table: Table, rows: Cell[][]): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  return [
    line(table.columns.map(escapeMarkdown)),
    line(table.columns.map((_, column) => (isNumeric(table, column) ? '--:' : '---'))),
    ...rows.map((cells) => line(cells.map((cell) => escapeMarkdown(String(valueOf(cell)))))),
  ].join('\n');
}

function listAsMarkdown({ code }: List, items: string[]): string {
  // Only a line that holds nothing but backticks ends a fence, and a line of YAML is never that.
  const lines = items.map((item) => (code ? oneLine(item, Infinity) : `- ${escapeMarkdown(item)}`)).join('\n');
  return code ? `\`\`\`yaml\n${lines}\n\`\`\`` : lines;
}

function foldMarkdown<Item>(block: List | Table, items: Item[], write: (part: Item[]) => string): string {
  const [shown, folded] = splitAtFold(items, block);
  if (folded.length === 0) return write(shown);
  return `${write(shown)}\n\n<details><summary>${folded.length} more</summary>\n\n${write(folded)}\n\n</details>`;
}

function blockAsMarkdown(block: Block): string | undefined {
  switch (block.type) {
    case 'heading':
      return `## ${escapeMarkdown(block.text)}`;
    case 'text':
      return block.own ? block.text : escapeMarkdown(block.text);
    case 'yaml':
      return `\`\`\`yaml\n${block.text}\`\`\``;
    case 'list': {
      const title = block.title ? `### ${escapeMarkdown(block.title)}\n\n` : '';
      return title + foldMarkdown(block, block.items, (part) => listAsMarkdown(block, part));
    }
    case 'table':
      return foldMarkdown(block, block.rows, (part) => tableAsMarkdown(block, part));
    case 'curve':
      return undefined;
  }
}

export function formatPage({ title, blocks: all }: Page, format: PageFormat): string {
  const blocks = all.filter(({ formats }) => formats?.includes(format) ?? true);
  if (format === 'html') return pageAsHtml({ title, blocks });
  const parts =
    format === 'text'
      ? [oneLine(title), ...blocks.map(blockAsText)]
      : [`# ${escapeMarkdown(title)}`, ...blocks.map(blockAsMarkdown)];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
