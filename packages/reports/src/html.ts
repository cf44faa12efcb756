import { escapeMarkup } from './escape.ts';
import { isNumeric, type Block, type Cell, type Curve, type Page, type Table } from './page.ts';

const STYLE = `
:root { color-scheme: light dark; --line: #8884; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 1080px; margin: 2rem auto; padding: 0 1rem; }
h1 { margin-bottom: .25rem; } h2 { font-size: 1.15rem; margin: 1.75rem 0 .5rem; } p { margin: .4rem 0; }
.scroll { overflow-x: auto; } table { border-collapse: collapse; width: 100%; font-size: 14px; }
th, td { padding: .3rem .6rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { vertical-align: bottom; } .number { text-align: right; font-variant-numeric: tabular-nums; }
.heat .number { text-align: center; } .heat th { font-size: 12px; }
svg { width: 100%; font-size: 13px; } svg text { fill: currentColor; } svg line { stroke: var(--line); }`;
const COLOURS = ['#1a8754', '#3d7edb', '#d9480f'];

function tableAsHtml(table: Table): string {
  const hottest = table.heat
    ? table.rows.flat().reduce((most: number, cell) => Math.max(most, typeof cell === 'number' ? cell : 0), 1)
    : 0;
  const align = (column: number): string => (isNumeric(table, column) ? ' class="number"' : '');
  const shade = (cell: Cell): string =>
    hottest && typeof cell === 'number' && cell > 0
      ? ` style="background: rgb(232 89 12 / ${(0.12 + (0.6 * cell) / hottest).toFixed(2)})"`
      : '';
  const head = table.columns
    .map((name, column) => `<th scope="col"${align(column)}>${escapeMarkup(name)}</th>`)
    .join('');
  const rows = table.rows.map(
    (row) =>
      `<tr>${row.map((cell, column) => `<td${align(column)}${shade(cell)}>${hottest && cell === 0 ? '' : escapeMarkup(String(cell))}</td>`).join('')}</tr>`,
  );
  return `<div class="scroll"><table${hottest ? ' class="heat"' : ''}><thead><tr>${head}</tr></thead><tbody>\n${rows.join('\n')}\n</tbody></table></div>`;
}

function curveAsSvg({ steps, series }: Curve): string {
  const [left, right, top, bottom] = [70, 1040, 40, 230];
  const tick = Math.ceil(Math.max(1, ...series.flatMap(({ values }) => values)) / 4);
  const x = (step: number): number => Math.round(left + ((right - left) * step) / Math.max(1, steps.length - 1));
  const y = (value: number): number => Math.round(bottom - ((bottom - top) * value) / (4 * tick));
  const grid = [0, 1, 2, 3, 4].map(
    (n) =>
      `<line x1="${left}" x2="${right}" y1="${y(n * tick)}" y2="${y(n * tick)}"/><text x="${left - 10}" y="${y(n * tick) + 4}" text-anchor="end">${n * tick}</text>`,
  );
  const labels = steps.map(
    (name, step) =>
      `<text transform="translate(${x(step)} ${bottom + 18}) rotate(-25)" text-anchor="end">${escapeMarkup(name)}</text>`,
  );
  const lines = series.map(({ name, values }, index) => {
    const dots = values.map(
      (value, step) =>
        `<circle cx="${x(step)}" cy="${y(value)}" r="4"><title>${escapeMarkup(name)}: ${value}</title></circle>`,
    );
    const legend = `<circle cx="${left + index * 200}" cy="14" r="5"/><text x="${left + 12 + index * 200}" y="19">${escapeMarkup(name)}</text>`;
    const points = values.map((value, step) => `${x(step)},${y(value)}`).join(' ');
    return `<g fill="${COLOURS[index]}"><polyline points="${points}" fill="none" stroke="${COLOURS[index]}" stroke-width="2.5"/>${dots.join('')}${legend}</g>`;
  });
  return `<svg viewBox="0 0 1080 330" role="img" aria-label="Rollout curve">${[...grid, ...labels, ...lines].join('\n')}</svg>`;
}

function blockAsHtml(block: Block): string {
  if (block.type === 'table') return tableAsHtml(block);
  if (block.type === 'curve') return curveAsSvg(block);
  if (block.type === 'list')
    return `<ul>${block.items.map((item) => `<li>${escapeMarkup(item)}</li>`).join('\n')}</ul>`;
  const tag = { heading: 'h2', text: 'p', yaml: 'pre' }[block.type];
  return `<${tag}>${block.text
    .split('\n')
    .map(escapeMarkup)
    .join(block.type === 'yaml' ? '\n' : ' ')}</${tag}>`;
}

/** One file, with no script and no request to anywhere. */
export function pageAsHtml({ title, blocks }: Page): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeMarkup(title)}</title><style>${STYLE}</style></head>
<body><h1>${escapeMarkup(title)}</h1>
${blocks.map(blockAsHtml).join('\n')}
</body></html>
`;
}
