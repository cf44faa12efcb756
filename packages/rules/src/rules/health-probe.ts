import * as z from 'zod';
import { PLACEHOLDER_IMAGE } from '../image-checks.ts';
import { hasRelayedProbe } from '../relayed-probes.ts';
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
  checkContainer(container, report, { object, pod, view, options }) {
    if (view.type === 'init' || view.type === 'ephemeral' || (runsOnce(pod) && !options.includeJobs)) return;
    // The injector that fills in the image brings the probes too, and the Pod is checked when it has them.
    if (pod.isTemplate && container.image === PLACEHOLDER_IMAGE) return;
    const has = (probe: 'readiness' | 'liveness' | 'startup'): boolean =>
      Boolean(container[`${probe}Probe`]) || (probe === 'readiness' && hasRelayedProbe(container, pod, object));
    if (!options.require && !has('liveness') && !has('readiness')) {
      report({ field: ['readinessProbe'], problem: 'is not set', fix: 'add a readinessProbe or a livenessProbe' });
    }
    for (const probe of options.require ?? []) {
      if (!has(probe)) report({ field: [`${probe}Probe`], problem: 'is not set', fix: 'add one', about: probe });
    }
  },
});
