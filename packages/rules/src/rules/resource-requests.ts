import * as z from 'zod';
import type { ResourceList } from '@gatehouse/kube';
import { quantities } from '../options.ts';
import { fitsLimitRanges } from '../resource-bounds.ts';
import { defineRule } from '../rule.ts';

const SMALL = { cpu: '10m', memory: '32Mi' };

export const resourceRequests = defineRule({
  id: 'resource-requests',
  summary: 'Containers request CPU and memory.',
  why: 'The scheduler packs a Pod with no requests anywhere, and it is the first to be evicted.',
  severity: 'low',
  example: { fails: { resources: {} }, passes: { resources: { requests: { cpu: '100m', memory: '128Mi' } } } },
  default: 'Requests 10m of CPU and 32Mi of memory, or the given values.',
  defaultOn: true,
  options: z.strictObject({
    default: z
      .union([z.boolean(), quantities])
      .default(true)
      .describe('false, or the requests to set')
      .transform((given): ResourceList => (given === false ? {} : { ...SMALL, ...(given === true ? {} : given) })),
  }),
  checkContainer({ resources }, report, context) {
    if (context.view.type === 'ephemeral') return;
    const shared = context.pod.spec.resources;
    for (const name of ['cpu', 'memory']) {
      // The API server copies a limit into a missing request.
      if (
        (resources?.requests?.[name] ??
          resources?.limits?.[name] ??
          shared?.requests?.[name] ??
          shared?.limits?.[name]) != null
      )
        continue;
      const field = ['resources', 'requests', name];
      const value = context.options.default[name];
      const fits = value !== undefined && fitsLimitRanges(context, name, value);
      report({
        field,
        problem: 'is not set',
        fix: 'set it to what the container usually needs',
        about: name,
        default: fits ? [{ field, value }] : undefined,
      });
    }
  },
});
