import * as z from 'zod';
import { defineRule } from '../rule.ts';
import { runsOnce } from '@gatehouse/kube';

export const healthProbe = defineRule({
  id: 'health-probe',
  summary: 'Long-running containers have a health probe.',
  why: 'With no probe, a broken release counts as healthy and replaces the working one.',
  example: {
    fails: { ports: [{ containerPort: 8080 }] },
    passes: { readinessProbe: { httpGet: { path: '/ready', port: 8080 } } },
  },
  defaultOn: true,
  options: z.strictObject({
    require: z
      .array(z.enum(['readiness', 'liveness', 'startup']))
      .min(1)
      .optional()
      .describe('Probes that must all be set. Unless set: readiness or liveness'),
    includeJobs: z.boolean().default(false).describe('Also ask Pods that run to completion'),
  }),
  checkContainer(container, report, { pod, view, options }) {
    if (view.type === 'init' || view.type === 'ephemeral' || (runsOnce(pod) && !options.includeJobs)) return;
    if (!options.require && !container.readinessProbe && !container.livenessProbe) {
      report({ field: ['readinessProbe'], problem: 'is not set', fix: 'add a readinessProbe or a livenessProbe' });
    }
    for (const probe of options.require ?? []) {
      if (!container[`${probe}Probe`])
        report({ field: [`${probe}Probe`], problem: 'is not set', fix: 'add one', about: probe });
    }
  },
});
