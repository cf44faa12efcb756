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
  expect(html).toContain('<title>shop: 4</title>');
  expect(html).toMatch(/<td class="number" style="background[^>]+>120</);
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
