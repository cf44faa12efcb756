import * as z from 'zod';
import { valueAt } from '@gatehouse/kube';
import { defineRule } from '../rule.ts';

const CLASS = ['metadata', 'annotations', 'kubernetes.io/ingress.class'];
const SCHEME = ['metadata', 'annotations', 'alb.ingress.kubernetes.io/scheme'];

export const publicIngress = defineRule({
  id: 'public-ingress',
  summary: 'Ingresses use an internal class.',
  why: 'An Ingress with no class goes to the default controller, which is often the public one.',
  example: {
    options: { allow: ['internal'] },
    fails: { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', spec: { ingressClassName: 'public' } },
    passes: { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', spec: { ingressClassName: 'internal' } },
  },
  kinds: ['networking.k8s.io/Ingress'],
  options: z.strictObject({ allow: z.array(z.string()).describe('The internal ingress classes') }),
  checkObject(ingress, report, { options: { allow } }) {
    const fix = allow.length > 0 ? `set it to ${allow.join(' or ')}` : 'remove the Ingress';
    // Controllers differ on which of the two wins, so both must be allowed.
    const given = [['spec', 'ingressClassName'], CLASS].filter((field) => valueAt(ingress, field));
    if (given.length === 0) report({ field: ['spec', 'ingressClassName'], problem: 'is not set', fix });
    for (const field of given) {
      const name = valueAt(ingress, field) as string;
      if (!allow.includes(name))
        report({ field, problem: `is ${name}, which is not an internal class`, fix, about: name });
    }
    if (valueAt(ingress, SCHEME) === 'internet-facing')
      report({
        field: SCHEME,
        problem: 'is internet-facing',
        fix: 'set it to internal',
        about: 'internet-facing scheme',
      });
  },
});
