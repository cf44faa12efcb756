import * as z from 'zod';
import { providers, requireAnnotation, type Provider } from '../load-balancers.ts';
import { defineRule } from '../rule.ts';

const names = Object.keys(providers) as (keyof typeof providers)[];

export const publicLoadBalancer = defineRule({
  id: 'public-load-balancer',
  summary: 'LoadBalancer Services are internal.',
  why: 'One missing annotation puts a Service on the internet.',
  severity: 'high',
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
      internalClasses: z
        .array(z.string().min(1))
        .default([])
        .describe('Load balancer classes of other controllers that are always internal'),
    })
    .refine(
      ({ provider = 'other', annotation, value }) =>
        provider === 'other' ? annotation && value : !annotation && !value,
      { error: 'needs either a provider, or an annotation and a value' },
    ),
  checkObject(service, report, { options: { provider = 'other', annotation, value, internalClasses } }) {
    const spec = service.spec as { type?: string; loadBalancerClass?: string } | undefined;
    const annotations = service.metadata?.annotations ?? {};
    const cloud: Provider | undefined = provider === 'other' || provider === 'none' ? undefined : providers[provider];
    if (spec?.type !== 'LoadBalancer') return cloud?.checkOtherType?.(annotations).forEach(report);
    if (provider === 'none')
      return report({ field: ['spec', 'type'], problem: 'is LoadBalancer', fix: 'use ClusterIP, behind an Ingress' });
    const loadBalancerClass = spec.loadBalancerClass ?? '';
    if (internalClasses.includes(loadBalancerClass)) return;
    if (!cloud) return requireAnnotation(annotations, annotation!, value!).forEach(report);
    const faults = cloud.checkLoadBalancer(annotations, loadBalancerClass);
    if (faults) return faults.forEach(report);
    report({
      field: ['spec', 'loadBalancerClass'],
      problem: `is ${loadBalancerClass}, which is not known to be internal`,
      fix: "remove it, or have it added to the rule's internalClasses",
      about: loadBalancerClass,
    });
  },
});
