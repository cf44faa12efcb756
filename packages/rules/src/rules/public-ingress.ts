import * as z from 'zod';
import { valueAt, type KubeObject } from '@gatehouse/kube';
import { defineRule, type Report } from '../rule.ts';

const CLASS = ['metadata', 'annotations', 'kubernetes.io/ingress.class'];
const alb = (key: string): string[] => ['metadata', 'annotations', `alb.ingress.kubernetes.io/${key}`];

/** The AWS Load Balancer Controller serves public and internal Ingresses under one class. */
function checkAlb(ingress: KubeObject, report: Report): void {
  const fix = 'set it to internal';
  for (const key of ['scheme', 'frontend-nlb-scheme']) {
    if (valueAt(ingress, alb(key)) === 'internet-facing')
      report({ field: alb(key), problem: 'is internet-facing', fix, about: `internet-facing ${key}` });
  }
  const group = valueAt(ingress, alb('group.name')) as string | undefined;
  if (group && valueAt(ingress, alb('scheme')) == null) {
    const problem = `is not set, so any Ingress in the group ${group} can make this one public`;
    report({ field: alb('scheme'), problem, fix, about: `group ${group}` });
  }
}

export const publicIngress = defineRule({
  id: 'public-ingress',
  summary: 'Ingresses use an internal class.',
  why: 'An Ingress with no class goes to the default controller, which is often the public one.',
  severity: 'high',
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
    checkAlb(ingress, report);
  },
});
