import * as z from 'zod';
import { PLACEHOLDER_IMAGE } from '../image-checks.ts';
import { hasRelayedProbe } from '../relayed-probes.ts';
import { defineRule } from '../rule.ts';
import { runsOnce, type Container } from '@gatehouse/kube';

type Probe = 'readiness' | 'liveness' | 'startup';

export const healthProbe = defineRule({
  id: 'health-probe',
  summary: 'Long-running containers have a health probe.',
  why: 'With no probe, a broken release counts as healthy and replaces the working one. Where the first container has a probe, later ones that declare no port need none, unless `require` is set.',
  severity: 'low',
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
    const has = (probe: Probe, one = container): boolean =>
      Boolean(one[`${probe}Probe`]) || (probe === 'readiness' && hasRelayedProbe(one, pod, object));
    const isProbed = (one: Container): boolean => has('liveness', one) || has('readiness', one);
    // A proxy or a log shipper beside the main container takes no traffic, and if it crashes the Pod is unready anyway.
    const onlyAssists = view.type === 'app' && !container.ports?.length && isProbed(pod.spec.containers![0]!);
    if (!options.require && !onlyAssists && !isProbed(container)) {
      report({ field: ['readinessProbe'], problem: 'is not set', fix: 'add a readinessProbe or a livenessProbe' });
    }
    for (const probe of options.require ?? []) {
      if (!has(probe)) report({ field: [`${probe}Probe`], problem: 'is not set', fix: 'add one', about: probe });
    }
  },
});
