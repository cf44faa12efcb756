import { expect, it } from 'vitest';
import { formatPage } from '../src/index.ts';

const pageOf = (text) => ({
  title: 'Plan',
  blocks: [
    { type: 'heading', text },
    { type: 'text', text },
    { type: 'list', items: [text] },
    {
      type: 'table',
      heat: true,
      columns: [text, 'Count'],
      rows: [
        [text, 7],
        ['b', 120],
      ],
    },
    { type: 'curve', steps: [text, 'next'], series: [{ name: text, values: [0, 4] }] },
  ],
});

it('text lines its columns up, with numbers to the right', () => {
  expect(formatPage(pageOf('shop'), 'text')).toBe(
    'Plan\n\n== shop\n\nshop\n\n  - shop\n\n  shop  Count\n  shop      7\n  b       120\n',
  );
});

it('Markdown has a table with numbers to the right', () => {
  expect(formatPage(pageOf('shop'), 'markdown')).toBe(
    '# Plan\n\n## shop\n\nshop\n\n- shop\n\n| shop | Count |\n| --- | --: |\n| shop | 7 |\n| b | 120 |\n',
  );
});

it('HTML draws the curve, and may load nothing', () => {
  const html = formatPage(pageOf('shop'), 'html');
  expect(html).toContain('<title>shop after next: 4</title>');
  expect(html).toMatch(/<td class="number heat-2">7<[^]*<td class="number heat-6">120</);
  expect(html).toContain("default-src 'none'");
});

it.each([
  ['html', '<i>"a"</i>&', '&#60;i&#62;&#34;a&#34;&#60;/i&#62;&#38;', 9],
  ['markdown', 'a|[b](c)\n# <i>', 'a\\|\\[b\\](c) \\# \\<i\\>', 5],
  ['text', 'a\n\x1b[2Jb', 'a  [2Jb', 5],
])("%s escapes a user's text in every kind of block", (format, text, escaped, places) => {
  const output = formatPage(pageOf(text), format);
  expect(output).not.toContain(text);
  expect(output.split(escaped).length - 1).toBe(places);
});

it("a rule author's own text keeps its Markdown", () => {
  expect(
    formatPage({ title: 'Rules', blocks: [{ type: 'text', text: 'Sets `a`.', own: true }] }, 'markdown'),
  ).toContain('Sets `a`.');
});

const formatted = (format, ...blocks) => formatPage({ title: 'Plan', blocks }, format);

it.each([
  ['text', '  - a\n  - b\n  ... and 1 more (--format markdown or html shows all)\n'],
  ['markdown', '- a\n- b\n\n<details><summary>1 more</summary>\n\n- c\n\n</details>\n'],
  ['html', '<li>b</li></ul><details><summary>1 more</summary><ul><li>c</li></ul></details>'],
])('%s folds a long list, with a way to see the rest', (format, expected) => {
  expect(formatted(format, { type: 'list', items: ['a', 'b', 'c'], fold: 2 })).toContain(expected);
  expect(formatted(format, { type: 'list', items: ['a', 'b'], fold: 2 })).not.toMatch(/\d more/);
});

it('the folded part of a Markdown table is a table too', () => {
  expect(formatted('markdown', { type: 'table', columns: ['N'], rows: [[1], [2]], fold: 1 })).toContain(
    '<summary>1 more</summary>\n\n| N |\n| --: |\n| 2 |\n\n</details>',
  );
});

it.each(['text', 'markdown', 'html'])(
  '%s never cuts a row that is to be copied, and keeps it on one line',
  (format) => {
    const long = 'x'.repeat(5000);
    expect(formatted(format, { type: 'list', code: true, items: [`- ${long}\n\`\`\`end`] })).toContain(
      `- ${long} \`\`\`end`,
    );
  },
);

it('a block shows only in its formats', () => {
  const block = { type: 'text', text: 'Only here', formats: ['markdown'] };
  expect(['text', 'markdown', 'html'].filter((format) => formatted(format, block).includes('Only here'))).toEqual([
    'markdown',
  ]);
});

it('a heat map too wide for a page goes on in another table, with no column lost', () => {
  const rules = Array.from({ length: 41 }, (_, n) => `rule-${n}`);
  const html = formatted('html', {
    type: 'table',
    heat: true,
    columns: ['Team', ...rules],
    rows: [['shop', ...rules.map(() => 1)]],
  });
  expect([html.match(/<table/g).length, html.match(/>shop</g).length, html.match(/rule-\d+/g)]).toEqual([2, 2, rules]);
});

it("a user's text is escaped in the title, in rich cells and in filters", () => {
  const text = '"><i>';
  const cell = { value: text, detail: text, code: true, link: { table: 'rows', filters: { team: text } } };
  const table = { type: 'table', columns: ['A'], rows: [[cell]], filter: { id: 'rows', tags: [{ team: [text] }] } };
  for (const format of ['html', 'markdown'])
    expect(
      formatPage({ title: text, blocks: [table, { type: 'list', title: text, items: [] }] }, format),
    ).not.toContain('<i>');
});
