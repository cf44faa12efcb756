import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { withCreationDefaults } from '@gatehouse/kube';
import { arbitraryPods } from '../harness/arbitrary-pods.ts';
import { webhooks } from '../harness/in-process.ts';

const limits = [{ type: 'Container', default: { memory: '256Mi' }, min: { cpu: '50m' } }];
const everyDefault = {
  podSecurity: { level: 'restricted' },
  rules: {
    'resource-limits': { default: { memory: '512Mi' } },
    'read-only-root-filesystem': { default: true },
    'run-as-non-root': { default: true },
    'restricted-capabilities': { default: true },
    'always-pull': {},
  },
};

it.each([
  ['the default policy', {}, []],
  ['every default', everyDefault, []],
  ['a LimitRange', everyDefault, limits],
])(
  'with %s: the patch applies, a second pass is empty, and a template and check get the verdict of the Pod',
  async (_, policy, limits) => {
    const { admit, engine } = await webhooks(policy, {
      objects: [{ apiVersion: 'v1', kind: 'LimitRange', spec: { limits } }],
    });
    const verdicts = new Set();
    await fc.assert(
      fc.asyncProperty(arbitraryPods('registry.example/app:1'), async ({ metadata, spec }) => {
        const written = { apiVersion: 'v1', kind: 'Pod', metadata: { ...metadata, namespace: 'shop' }, spec };
        const first = await admit(withCreationDefaults(written, limits));
        expect(await admit(first.object)).toMatchObject({ patch: undefined, denied: first.denied });
        const deployment = {
          apiVersion: 'apps/v1',
          kind: 'Deployment',
          metadata: { namespace: 'shop' },
          spec: { template: { metadata, spec } },
        };
        expect(await admit(deployment)).toMatchObject({ patch: undefined, denied: first.denied });
        const { findings } = await engine.assess(written, 'shop');
        expect([...new Set(findings.filter(({ outcome }) => outcome === 'deny').map(({ rule }) => rule))]).toEqual(
          first.denied,
        );
        verdicts.add(first.allowed);
      }),
      { seed: 7, numRuns: 150 },
    );
    expect(verdicts.size).toBe(2);
  },
);
