import * as z from 'zod';
import { groups, isMember } from '../options.ts';
import { defineRule } from '../rule.ts';

const namespace = (team: string): { apiVersion: string; kind: string; metadata: object } => ({
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: { name: 'shop', labels: { team } },
});

export const immutableLabels = defineRule({
  id: 'immutable-labels',
  summary: 'The labels in `keys` are not added, changed or removed once an object exists.',
  why: "Overrides go by a namespace's labels, so whoever can change them can choose their own rules.",
  severity: 'high',
  example: {
    options: { keys: ['team'] },
    given: { request: { oldObject: namespace('shop') } },
    fails: namespace('platform'),
    passes: namespace('shop'),
  },
  kinds: ['/Namespace'],
  options: z.strictObject({
    keys: z.array(z.string().min(1)).min(1).describe('The labels'),
    kinds: z.array(z.string()).min(1).optional().describe('The kinds whose labels are held. Unless set: Namespace'),
    groups: groups.default([]).describe('Groups whose members may change them'),
    allowAdding: z.boolean().default(false).describe('Whether anyone may add one that the object does not have yet'),
  }),
  checkObject({ metadata }, report, { request, options }) {
    if (!request?.oldObject || isMember(request, options.groups)) return;
    for (const key of options.keys) {
      const [before, after] = [request.oldObject.metadata?.labels?.[key], metadata?.labels?.[key]];
      if (before === after || (before === undefined && options.allowAdding)) continue;
      report({
        field: ['metadata', 'labels', key],
        problem:
          before === undefined ? 'may not be added to an object that exists' : `was ${before}, and may not change`,
        fix: `leave it as it was${options.groups.length > 0 ? `, or ask someone in ${options.groups.join(' or ')}` : ''}`,
        about: key,
      });
    }
  },
});
