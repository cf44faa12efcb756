import { escapeMarkup, escapeWholeMarkup } from './escape.ts';
import { curveAsSvg } from './html-curve.ts';
import { SCRIPT } from './html-script.ts';
import { STYLE } from './html-style.ts';
import { tableAsHtml } from './html-table.ts';
import { splitAtFold, type Block, type List, type Page } from './page.ts';

/** With fewer headings than this, a page needs no links to them. */
const MIN_CONTENTS = 4;

function listAsHtml(list: List): string {
  const itemAsHtml = (item: string): string =>
    list.code ? `<code>${escapeWholeMarkup(item)}</code>` : escapeMarkup(item);
  const write = (items: string[]): string =>
    `<ul>${items.map((item) => `<li>${itemAsHtml(item)}</li>`).join('\n')}</ul>`;
  const closed = (summary: string, items: string[]): string =>
    `<details><summary>${escapeMarkup(summary)}</summary>${write(items)}</details>`;
  if (list.title) return closed(list.title, list.items);
  const [shown, folded] = splitAtFold(list.items, list);
  return write(shown) + (folded.length > 0 ? closed(`${folded.length} more`, folded) : '');
}

function blockAsHtml(block: Block, index: number): string {
  switch (block.type) {
    case 'heading':
      return `<h2 id="part-${index}">${escapeMarkup(block.text)}</h2>`;
    case 'text':
      return `<p>${escapeMarkup(block.text)}</p>`;
    case 'yaml':
      return `<pre>${block.text.split('\n').map(escapeMarkup).join('\n')}</pre>`;
    case 'list':
      return listAsHtml(block);
    case 'table':
      return tableAsHtml(block);
    case 'curve':
      return curveAsSvg(block);
  }
}

function contentsOf(blocks: readonly Block[]): string {
  const links = blocks.flatMap((block, index) =>
    block.type === 'heading' ? [`<a href="#part-${index}">${escapeMarkup(block.text)}</a>`] : [],
  );
  return links.length >= MIN_CONTENTS ? `<nav aria-label="Contents">${links.join('\n')}</nav>` : '';
}

/** The browser runs this one script and this one style sheet, and loads nothing. */
function contentSecurityPolicy(): string {
  // Loaded here, so that commands which write no page do not pay for it at start-up.
  const { hash } = process.getBuiltinModule('node:crypto');
  const only = (source: string): string => `'sha256-${hash('sha256', source, 'base64')}'`;
  return `default-src 'none'; script-src ${only(SCRIPT)}; style-src ${only(STYLE)}; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;
}

/** One file that makes no request. Where its script may not run, it shows every row and no filters. */
export function pageAsHtml({ title, blocks }: Page): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy()}">
<title>${escapeMarkup(title)}</title><style>${STYLE}</style><script>${SCRIPT}</script></head>
<body><h1>${escapeMarkup(title)}</h1>${contentsOf(blocks)}
${blocks.map(blockAsHtml).join('\n')}
</body></html>
`;
}
