import { expect, it } from 'vitest';
import { tableAsHtml } from '../src/html-table.ts';

it('a long path may break after each dot, and stays text', () => {
  expect(tableAsHtml({ columns: ['A'], rows: [['spec.containers[0].limits<b> is 0.5']] })).toContain(
    'spec.<wbr>containers[0].<wbr>limits&#60;b&#62; is 0.5',
  );
});

it.each([
  ['host-path', false],
  ['host-namespaces', true],
])('eleven headings such as %s stand upright: %s', (name, isUpright) => {
  const html = tableAsHtml({
    heat: true,
    columns: ['Team', ...Array(11).fill(name)],
    rows: [['a', ...Array(11).fill(1)]],
  });
  expect(html.includes('upright')).toBe(isUpright);
});
