import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { PolicyError } from '@gatehouse/policy';
import { engineOf, pod, PRIVILEGED, TAG, workload } from './fixtures.ts';

const OPTIONS = {
  privileged: [{}],
  'latest-tag': [{}],
  'image-digest': [{}, { default: false }],
  'resource-limits': [{}, { require: ['cpu'] }, { max: { memory: '1Mi' } }],
  'public-load-balancer': [
    { provider: 'gcp' },
    { provider: 'other', annotation: 'a', value: 'b' },
    { annotation: 'a', value: 'b' },
  ],
};
const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

function policies(modes) {
  const mode = fc.constantFrom(...modes);
  const setting = (options) =>
    fc.tuple(fc.constantFrom(...options), sometimes(mode)).map(([own, mode]) => ({ ...own, mode }));
  const rules = fc.record(
    Object.fromEntries(Object.entries(OPTIONS).map(([id, options]) => [id, sometimes(setting(options))])),
  );
  const scope = fc.constantFrom(
    { namespaces: ['shop'] },
    { namespaces: ['s*'] },
    { namespaces: ['*p'] },
    { namespaces: ['other'] },
    { teams: ['shop'] },
    { teams: ['unowned'] },
    { namespaceSelector: { matchExpressions: [{ key: 'tier', operator: 'NotIn', values: ['a'] }] } },
  );
  const override = fc
    .tuple(scope, sometimes(mode), sometimes(rules))
    .map(([own, mode, rules]) => ({ ...own, mode, rules }));
  return fc.record({
    mode,
    rules,
    podSecurity: sometimes(fc.record({ mode })),
    overrides: fc.array(override, { maxLength: 4 }),
  });
}

const objects = [
  pod({ container: { ...PRIVILEGED, image: 'registry.example/app', resources: {} } }),
  workload('Deployment', { container: { ...PRIVILEGED, image: TAG } }),
  { apiVersion: 'v1', kind: 'Service', spec: { type: 'LoadBalancer' } },
  { apiVersion: 'a.example/v1', kind: 'Widget' },
];

/** Reviews each object under each policy that loads. An error in a review fails the property. */
async function explore(arbitrary, mayDeny) {
  const seen = { refused: 0, denying: 0, quiet: 0 };
  await fc.assert(
    fc.asyncProperty(arbitrary, fc.constantFrom({}, { team: 'shop' }, { tier: 'a' }), async (content, labels) => {
      const loaded = await engineOf(content, { labels }).catch((error) => error);
      if (loaded instanceof PolicyError) return void seen.refused++;
      const answers = await Promise.all(objects.map((object) => loaded.admit(object)));
      expect(answers.flatMap(({ findings }) => findings).filter(({ rule }) => rule === 'not-checked')).toEqual([]);
      const acts = answers.some(({ denied, edits }) => denied.length + edits.length > 0);
      if (!mayDeny(loaded.engine.policy)) expect(acts).toBe(false);
      seen[acts ? 'denying' : 'quiet']++;
    }),
    { seed: 11, numRuns: 400 },
  );
  return seen;
}

it('a policy that loads never throws in a review, and denies only if it says that it enforces', async () => {
  const seen = await explore(policies(['off', 'audit', 'warn', 'enforce']), ({ enforces }) => enforces);
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
});

it('a policy that observes, and says enforce nowhere, never denies or patches', async () => {
  const observing = policies(['off', 'audit', 'warn']).filter(({ mode }) => mode !== 'off');
  expect((await explore(observing, () => false)).quiet).toBeGreaterThan(200);
});
