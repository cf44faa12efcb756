import * as z from 'zod';
import { findCredential } from '../credentials.ts';
import { compileGlobs } from '@gatehouse/kube';
import { defineRule } from '../rule.ts';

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
  checkContainer({ env }, report, { options }) {
    env?.forEach(({ name, value }, index) => {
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
