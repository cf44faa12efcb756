import * as z from 'zod';
import { defineRule, type Fault } from '../rule.ts';

const FAULT: Fault = { field: [], problem: 'is in the namespace default', fix: "give it your team's namespace" };

export const defaultNamespace = defineRule({
  id: 'default-namespace',
  summary: 'No workload is in the namespace `default`.',
  why: 'That namespace belongs to no team, and what lands there has usually lost its namespace by mistake.',
  severity: 'low',
  example: {
    given: { namespace: 'default' },
    fails: { metadata: { name: 'web' } },
    passes: { metadata: { name: 'web' } },
    passesGiven: { namespace: 'shop' },
  },
  options: z.strictObject({
    kinds: z.array(z.string()).optional().describe('Other kinds to keep out of it, such as Service'),
  }),
  checkPod(_, report, { namespace }) {
    if (namespace.name === 'default') report(FAULT);
  },
  checkObject({ kind, metadata }, report, { namespace, podField }) {
    const hasPod = podField.length > 0 || kind === 'Pod';
    // Kubernetes keeps these there itself.
    const isBuiltIn = ['Service kubernetes', 'ServiceAccount default', 'ConfigMap kube-root-ca.crt'].includes(
      `${kind} ${metadata?.name}`,
    );
    if (namespace.name === 'default' && !hasPod && !isBuiltIn && kind !== 'Namespace') report(FAULT);
  },
});
