import { escapeMarkup, escapeWholeMarkup } from './escape.ts';
import { HEAT_LEVELS } from './html-style.ts';
import { isNumeric, valueOf, type Cell, type Link, type RichCell, type Table } from './page.ts';

/** More columns of numbers than this do not fit side by side, so a heat map goes on in another table. */
const MAX_HEAT_COLUMNS = 32;
/** With more columns of numbers than this, their names are written upright. */
const MAX_LEVEL_HEADINGS = 12;
/** So they are if a word would break. This many letters of a wide font fit across the columns of numbers at 1,280 px. */
const LETTERS_ACROSS = 108;

/** A longer upright name takes two lines, which is all that a column has room for. */
const MAX_UPRIGHT_LINE = 32;

type Tags = Record<string, string[]>;

function hrefOf({ table, filters }: Link): string {
  return escapeWholeMarkup(`#${table}?${new URLSearchParams(filters).toString()}`);
}

/** A browser breaks a line at a space or a hyphen, so it would break a long field path or image anywhere. */
function withBreaks(html: string): string {
  return html.replace(/\S{24,}/g, (word) => word.replace(/(?<=[\w\]])[./](?=[a-z])/gi, '$&<wbr>'));
}

function needsUprightHeadings([, ...names]: readonly string[]): boolean {
  const fits = (word: string): boolean => word.length * names.length <= LETTERS_ACROSS;
  return names.length > MAX_LEVEL_HEADINGS || !names.every((name) => name.split(/(?<=-)/).every(fits));
}

function contentOf(cell: Cell): string {
  const { value, link, severity, detail, code }: RichCell = typeof cell === 'object' ? cell : { value: cell };
  let html = code ? `<code>${escapeWholeMarkup(String(value))}</code>` : withBreaks(escapeMarkup(String(value)));
  if (severity) html = `<span class="severity ${escapeMarkup(severity)}">${html}</span>`;
  if (link) html = `<a href="${hrefOf(link)}">${html}</a>`;
  return detail ? `${html} <small>${withBreaks(escapeMarkup(detail))}</small>` : html;
}

function uprightHeading(name: string): string {
  if (name.length <= MAX_UPRIGHT_LINE) return escapeMarkup(name);
  const middle = name.lastIndexOf('-', name.length * 0.6) + 1 || name.length >> 1;
  return `${escapeMarkup(name.slice(0, middle))}<br>${escapeMarkup(name.slice(middle))}`;
}

/** The values of each tag, in alphabetical order. Rows refer to them by number, which keeps the file small. */
function menusOf(tags: readonly Tags[]): Map<string, Map<string, number>> {
  const order = new Intl.Collator('en', { numeric: true });
  return new Map(
    Object.keys(tags[0] ?? {}).map((name) => {
      const values = [...new Set(tags.flatMap((own) => own[name]!))].sort((a, b) => order.compare(a, b));
      return [name, new Map(values.map((value, index) => [value, index + 1]))];
    }),
  );
}

function filtersAsHtml(menus: ReturnType<typeof menusOf>): string {
  const fields = [...menus].map(([name, values]) => {
    const options = [...values.keys()].map(
      (value) => `<option value="${escapeMarkup(value)}">${escapeMarkup(value)}</option>`,
    );
    return `<label><span>${name}</span><select name="${name}"><option value="">all</option>${options.join('')}</select></label>`;
  });
  return `<form role="search">${fields.join('\n')}
<label ><span>text</span><input type="search" name="text" autocomplete="off"></label>
<button type="reset">Clear</button><output></output></form>`;
}

function sectionOf(table: Table, hottest: number): string {
  const { columns, rows, heat, widths, filter, fold = Infinity } = table;
  const isUpright = heat && needsUprightHeadings(columns);
  const menus = menusOf(filter?.tags ?? []);
  const align = columns.map((_, column) => (isNumeric(table, column) ? ' class="number"' : ''));
  const cellAsHtml = (cell: Cell, column: number): string => {
    const value = valueOf(cell);
    if (!heat || typeof value !== 'number') return `<td${align[column]}>${contentOf(cell)}</td>`;
    const level = Math.ceil(HEAT_LEVELS * Math.sqrt(value / hottest));
    return value === 0 ? '<td></td>' : `<td class="number heat-${level}">${contentOf(cell)}</td>`;
  };
  const tagsAsHtml = (row: number): string =>
    [...menus]
      .map(([name, values]) => ` data-${name}="${filter!.tags[row]![name]!.map((tag) => values.get(tag)).join(' ')}"`)
      .join('');
  const head = columns.map(
    (name, column) =>
      `<th scope="col"${widths ? ` width="${widths[column]}%"` : ''}${align[column]}><span>${isUpright && column > 0 ? uprightHeading(name) : escapeMarkup(name)}</span></th>`,
  );
  const body = rows.map(
    (cells, row) =>
      `<tr${row < fold ? '' : ' class="folded"'}${tagsAsHtml(row)}>${cells.map(cellAsHtml).join('')}</tr>`,
  );
  const classes = [heat && 'heat', isUpright && 'upright', widths && 'fixed'];
  return `<section${filter ? ` id="${filter.id}"` : ''} data-fold="${fold}">${filter ? filtersAsHtml(menus) : ''}
<table class="${classes.filter(Boolean).join(' ')}"><thead><tr>${head.join('')}</tr></thead><tbody>
${body.join('\n')}
</tbody></table><footer hidden><button type="button">Show more</button> <button type="button">Show all</button></footer></section>`;
}

export function tableAsHtml(table: Table): string {
  if (!table.heat) return sectionOf(table, 0);
  const hottest = table.rows
    .flatMap((row) => row.slice(1))
    .reduce((most: number, cell) => Math.max(most, Number(valueOf(cell))), 1);
  const parts = Math.ceil((table.columns.length - 1) / MAX_HEAT_COLUMNS);
  const size = Math.ceil((table.columns.length - 1) / parts);
  return Array.from({ length: parts }, (_, part) => {
    const cut = <Item>(row: Item[]): Item[] => [row[0]!, ...row.slice(1 + part * size, 1 + (part + 1) * size)];
    return sectionOf({ ...table, columns: cut(table.columns), rows: table.rows.map(cut) }, hottest);
  }).join('\n');
}
