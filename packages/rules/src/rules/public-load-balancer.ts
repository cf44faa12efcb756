import * as z from 'zod';
import { annotated, providers } from '../load-balancers.ts';
import { defineRule } from '../rule.ts';

const names = Object.keys(providers) as (keyof typeof providers)[];

export const publicLoadBalancer = defineRule({
  id: 'public-load-balancer',
  summary: 'LoadBalancer Services are internal.',
  why: 'One missing annotation puts a Service on the internet.',
  example: {
    options: { provider: 'gcp' },
    fails: { apiVersion: 'v1', kind: 'Service', spec: { type: 'LoadBalancer' } },
    passes: {
      apiVersion: 'v1',
      kind: 'Service',
      metadata: { annotations: { 'networking.gke.io/load-balancer-type': 'Internal' } },
      spec: { type: 'LoadBalancer' },
    },
  },
  kinds: ['/Service'],
  options: z
    .strictObject({
      provider: z
        .enum([...names, 'other', 'none'])
        .optional()
        .describe('Whose annotations count; `none` refuses every LoadBalancer'),
      annotation: z.string().optional().describe('For any other provider: the annotation that makes it internal'),
      value: z.string().optional().describe("That annotation's value"),
    })
    .refine(
      ({ provider = 'other', annotation, value }) =>
        provider === 'other' ? annotation && value : !annotation && !value,
      { error: 'needs either a provider, or an annotation and a value' },
    ),
  checkObject(service, report, { options: { provider = 'other', annotation, value } }) {
    const spec = service.spec as { type?: string; loadBalancerClass?: string } | undefined;
    if (spec?.type !== 'LoadBalancer') return;
    if (provider === 'none')
      return report({ field: ['spec', 'type'], problem: 'is LoadBalancer', fix: 'use ClusterIP, behind an Ingress' });
    const annotations = service.metadata?.annotations ?? {};
    const exposure =
      provider === 'other'
        ? annotated(annotations, annotation!, value!)
        : providers[provider](annotations, spec.loadBalancerClass ?? '');
    if (exposure.internal) return;
    if (spec.loadBalancerClass?.endsWith('-legacy') && provider === 'gcp') {
      return report({
        field: ['spec', 'loadBalancerClass'],
        problem: 'is an external class',
        fix: 'use an internal one',
      });
    }
    report({
      field: ['metadata', 'annotations', exposure.annotation],
      problem: 'does not make the load balancer internal',
      fix: `set it to "${exposure.value}"`,
    });
  },
});
