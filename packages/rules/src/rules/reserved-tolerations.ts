import * as z from 'zod';
import { valueAt, type PodSpec } from '@gatehouse/kube';
import { groups, isMember } from '../options.ts';
import { defineRule } from '../rule.ts';

type Toleration = NonNullable<PodSpec['tolerations']>[number];

/** A toleration with no key tolerates every taint. */
function tolerates({ key }: Toleration, reserved: string): boolean {
  return !key || key === reserved;
}

function reachOf(toleration: Toleration): string {
  return JSON.stringify(['key', 'operator', 'value', 'effect'].map((field) => valueAt(toleration, [field]) || ''));
}

export const reservedTolerations = defineRule({
  id: 'reserved-tolerations',
  summary: 'Only members of `groups` give a Pod a toleration for the taints in `keys`.',
  why: 'A taint keeps nodes for some workloads only as long as the others cannot tolerate it. Whoever may edit a workload that has the toleration can still release it, so keep such workloads in their own namespace.',
  example: {
    options: { keys: ['gpu'], groups: ['ml'] },
    given: { request: { groups: ['developers'] } },
    fails: { spec: { tolerations: [{ key: 'gpu', operator: 'Exists' }] } },
    passes: { spec: { tolerations: [{ key: 'spot', operator: 'Exists' }] } },
  },
  options: z.strictObject({
    keys: z.array(z.string().min(1)).min(1).describe("The taints' keys"),
    groups: groups.describe('The groups that may. An empty list means nobody'),
  }),
  checkPod({ spec }, report, context) {
    const { keys, groups: allowed } = context.options;
    // A controller's Pod has the tolerations of its template, whose author was asked. An operator in `controllers` is trusted.
    if (context.replacement) return;
    for (const key of keys) {
      if (!spec.tolerations?.some((toleration) => tolerates(toleration, key))) continue;
      const { request } = context;
      const before = (valueAt(request?.oldObject, [...context.podField, 'spec', 'tolerations']) ?? []) as Toleration[];
      const had = new Set(before.map(reachOf));
      const index = spec.tolerations.findIndex((one) => tolerates(one, key) && !had.has(reachOf(one)));
      if (index < 0 || (request && isMember(request, allowed))) continue;
      report({
        field: ['spec', 'tolerations', index],
        problem: `tolerates the taint ${key}, which is reserved${allowed.length > 0 ? ` for ${allowed.join(' and ')}` : ''}`,
        fix: spec.tolerations[index]!.key ? 'remove it' : 'give it the key of the taint that it is meant for',
        about: key,
      });
    }
  },
});
