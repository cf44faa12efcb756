import * as z from 'zod';
import { groups, isMember } from '../options.ts';
import { defineRule } from '../rule.ts';

const WAYS_IN = ['exec', 'attach', 'ephemeralcontainers'];

export const execAccess = defineRule({
  id: 'exec-access',
  summary: 'Only members of `groups` exec into a Pod, attach to it or give it a debug container.',
  why: "A shell in a Pod reads its Secrets and changes what it does, and leaves no trace in the workload's history.",
  severity: 'high',
  example: {
    options: { groups: ['on-call'] },
    given: { request: { operation: 'CONNECT', subResource: 'exec', groups: ['developers'] } },
    fails: { metadata: { name: 'web' } },
    passes: { metadata: { name: 'web' } },
    passesGiven: { request: { operation: 'CONNECT', subResource: 'exec', groups: ['on-call'] } },
  },
  kinds: ['/Pod'],
  operations: ['CONNECT'],
  subResources: WAYS_IN,
  checksDebugRequests: true,
  skipsWrites: true,
  options: z.strictObject({ groups: groups.describe('The groups that may. An empty list means nobody') }),
  exemptGroups: (options) => options.groups,
  checkObject(_, report, { request, options }) {
    if (!request || !WAYS_IN.includes(request.subResource) || isMember(request, options.groups)) return;
    report({
      field: [],
      problem: `may not be entered by ${request.user}, through ${request.subResource}`,
      fix: `use kubectl logs${options.groups.length > 0 ? `, or ask someone in ${options.groups.join(' or ')}` : ''}`,
      about: request.subResource,
    });
  },
});
