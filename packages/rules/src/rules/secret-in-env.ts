import * as z from 'zod';
import { findCredential } from '../credentials.ts';
import { isPastLimit, MAX_SETTINGS, mayBePastLimit } from '../credentials/limit.ts';
import { compileGlobs } from '@gatehouse/kube';
import { defineRule } from '../rule.ts';

const FEW_CONTAINERS = 4;

export const secretInEnv = defineRule({
  id: 'secret-in-env',
  summary: 'Credentials are not written into `env`.',
  why: 'Everyone who can read the workload, or its Git history, can read them. A value that could also be harmless, such as the name of a Secret, only warns.',
  severity: 'high',
  example: {
    fails: { env: [{ name: 'DB_PASSWORD', value: 'hunter2' }] },
    passes: { env: [{ name: 'DB_PASSWORD', valueFrom: { secretKeyRef: { name: 'db', key: 'password' } } }] },
  },
  defaultOn: true,
  options: z.strictObject({
    ignore: z
      .array(z.string())
      .default([])
      .describe('Variables that hold no secret; * is a wildcard')
      .transform(compileGlobs),
  }),
  checkContainer({ env }, report, { options, pod }) {
    // Measuring a Pod of many containers once for each of them would not be linear.
    const isMeasured = pod.containers.length > FEW_CONTAINERS || mayBePastLimit(pod);
    env?.forEach((variable, index) => {
      const { name, value } = variable;
      if (value && isMeasured && isPastLimit(variable, pod)) {
        if (options.ignore(name ?? '')) return;
        return report({
          field: ['env', index, 'value'],
          problem: `is not read, since ${name} takes the Pod past ${MAX_SETTINGS} settings that may hold a credential`,
          fix: 'move it to a ConfigMap or a Secret',
          about: name,
        });
      }
      const credential = value && findCredential(name ?? '', value);
      if (credential && !options.ignore(name ?? '')) {
        const doubtful = credential.certainty === 'doubtful';
        report({
          field: ['env', index, 'value'],
          problem: `gives ${name} ${credential.description}`,
          fix: `${doubtful ? 'if it is one, ' : ''}move it to a Secret, and use valueFrom.secretKeyRef`,
          about: name,
          warnOnly: doubtful,
        });
      }
    });
  },
});
