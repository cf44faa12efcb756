/**
 * Folds and filters a page's tables in the browser. It only sets classes and text, and holds nothing from a report.
 * A table's filters stand in the address, as in `#findings?team=shop`, so that links and the back button work.
 */
export const SCRIPT = `
'use strict';
document.documentElement.classList.add('live');

function setUp(section) {
  const form = section.querySelector('form');
  const footer = section.querySelector('footer');
  const [more, all] = footer.children;
  const menus = [...section.querySelectorAll('select')];
  const rows = [...section.querySelector('tbody').rows];
  const fold = Number(section.dataset.fold);
  const count = (number) => number.toLocaleString('en');
  const texts = [];
  const textOf = (row, index) => (texts[index] ??= [...row.cells].map((cell) => cell.textContent).join(' ').toLowerCase());
  let limit = fold;

  function show() {
    const chosen = menus.filter((menu) => menu.selectedIndex > 0).map((menu) => ['data-' + menu.name, String(menu.selectedIndex)]);
    // A link may name a value that this report does not have. It matches nothing.
    const isKnown = menus.every((menu) => menu.selectedIndex >= 0);
    const words = form?.elements.text.value.toLowerCase().match(/\\S+/g) ?? [];
    let matches = 0;
    rows.forEach((row, index) => {
      const isMatch =
        isKnown &&
        chosen.every(([name, tag]) => row.getAttribute(name).split(' ').includes(tag)) &&
        words.every((word) => textOf(row, index).includes(word));
      if (isMatch) matches++;
      row.classList.toggle('unmatched', !isMatch);
      row.classList.toggle('folded', !isMatch || matches > limit);
    });
    footer.hidden = matches <= limit;
    more.hidden = matches <= limit + fold;
    more.textContent = 'Show ' + fold + ' more';
    all.textContent = 'Show all ' + count(matches);
    if (form) form.querySelector('output').textContent = count(matches) + ' of ' + count(rows.length) + ' rows match';
  }

  function filter(values) {
    for (const field of [...menus, form.elements.text]) {
      const value = values.get(field.name) ?? '';
      if (field.value !== value || value === '') field.value = value;
    }
    // A table that shrank would pull the page from under the pointer.
    section.classList.add('chosen');
    limit = fold;
    show();
  }

  function filterAndRemember(fields) {
    const values = new URLSearchParams(fields.filter(([, value]) => value !== ''));
    filter(values);
    history.replaceState(null, '', '#' + section.id + '?' + values);
  }

  more.addEventListener('click', () => { limit += fold; show(); });
  all.addEventListener('click', () => { limit = Infinity; show(); });
  form?.addEventListener('input', () => filterAndRemember([...new FormData(form)]));
  form?.addEventListener('reset', () => filterAndRemember([]));
  form?.addEventListener('submit', (event) => event.preventDefault());
  show();
  return { section, filter };
}

addEventListener('DOMContentLoaded', () => {
  const tables = [...document.querySelectorAll('section')].map(setUp);
  function follow() {
    const [, id, query] = location.hash.match(/^#([^?]+)\\?(.*)$/) ?? [];
    const table = tables.find(({ section }) => section.id === id);
    table?.filter(new URLSearchParams(query));
    table?.section.scrollIntoView();
  }
  addEventListener('hashchange', follow);
  // A click on the link that is already in the address changes no hash.
  addEventListener('click', ({ target }) => target.closest('a')?.hash === location.hash && follow());
  follow();
});
`;
