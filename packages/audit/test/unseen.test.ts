import { expect, it } from 'vitest';
import { describeUnseen, Survey } from '../src/index.ts';

it.each([
  [[], 'shop/wiki, shop/blog, data/etl'],
  [[['data', { name: 'seed' }]], 'shop/wiki, shop/blog'],
  [[['shop', { name: 'wiki-migrate' }]], 'shop/blog, data/etl'],
  [[['shop', { name: 'wiki-migrate', labels: { 'app.kubernetes.io/instance': 'blog' } }]], 'shop/wiki, data/etl'],
])('with the hooks %j, those of %s are unseen', (hooks, releases) => {
  const survey = new Survey();
  for (const release of ['shop/wiki', 'shop/blog', 'data/etl']) survey.helmReleases.add(release);
  survey.hooks.push(...hooks.map(([namespace, metadata]) => ({ namespace, object: { metadata } })));
  expect(describeUnseen(survey, { cluster: true, manifests: true }).join()).toContain(`run, of ${releases}.`);
});
