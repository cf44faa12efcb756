import { oneLine } from '@gatehouse/policy';
import { escapeMarkdown } from './escape.ts';
import { pageAsHtml } from './html.ts';
import { isNumeric, type Block, type Page, type Table } from './page.ts';

function tableAsText(table: Table): string {
  const rows = [table.columns, ...table.rows].map((row) => row.map((cell) => oneLine(String(cell))));
  const widths = table.columns.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]!.length), 0),
  );
  const pad = (cell: string, column: number): string =>
    isNumeric(table, column) ? cell.padStart(widths[column]!) : cell.padEnd(Math.min(widths[column]!, 60));
  return rows.map((row) => `  ${row.map(pad).join('  ').trimEnd()}`).join('\n');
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
      return block.items.map((item) => `  - ${oneLine(item)}`).join('\n');
    case 'table':
      return tableAsText(block);
    case 'curve':
      return undefined;
  }
}

function blockAsMarkdown(block: Block): string | undefined {
  const row = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  switch (block.type) {
    case 'heading':
      return `## ${escapeMarkdown(block.text)}`;
    case 'text':
      return block.own ? block.text : escapeMarkdown(block.text);
    case 'yaml':
      return `\`\`\`yaml\n${block.text}\`\`\``;
    case 'list':
      return block.items.map((item) => `- ${escapeMarkdown(item)}`).join('\n');
    case 'table':
      return [
        row(block.columns.map(escapeMarkdown)),
        row(block.columns.map((_, column) => (isNumeric(block, column) ? '--:' : '---'))),
        ...block.rows.map((cells) => row(cells.map((cell) => escapeMarkdown(String(cell))))),
      ].join('\n');
    case 'curve':
      return undefined;
  }
}

export type PageFormat = 'text' | 'markdown' | 'html';

export function formatPage(page: Page, format: PageFormat): string {
  if (format === 'html') return pageAsHtml(page);
  const parts =
    format === 'text'
      ? [page.title, ...page.blocks.map(blockAsText)]
      : [`# ${page.title}`, ...page.blocks.map(blockAsMarkdown)];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
