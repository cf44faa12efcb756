import * as z from 'zod';
import { imagePattern } from '@gatehouse/rules';
import { selectorSchema } from '../selector-schema.ts';

const text = z.string().min(1);
const names = z.array(text).min(1);

const fields = z.strictObject({
  rules: names.optional().describe('The rules whose findings it covers. With users or groups, it may be ["*"]'),
  findings: z
    .record(text, names)
    .optional()
    .describe("For covers: known. By container, or under Pod or the object's kind"),
  images: z
    .record(text, z.union([imagePattern, z.array(imagePattern).min(1)]))
    .optional()
    .describe('For covers: known. The image repositories of each container'),
  namespace: z.union([text, names]).optional(),
  namespaceSelector: selectorSchema.optional(),
  kind: text.optional().describe('The kind of the top-level workload'),
  name: text.optional().describe('The name of the top-level workload'),
  container: text.optional(),
  image: imagePattern.optional(),
  command: z.union([z.string(), z.array(z.string())]).optional(),
  injected: z.boolean().optional().describe('true: only a container that a webhook added'),
  users: names.optional().describe('Only the requests of these users, or of `groups`'),
  groups: names.optional(),
  reason: text.optional(),
  owner: text.optional(),
  expires: z.iso
    .date({ error: 'must be a date such as 2027-06-30' })
    .optional()
    .describe('The last day covered, in UTC'),
  covers: z.enum(['all', 'running', 'known']).default('all'),
});

export type ExceptionRow = z.output<typeof fields>;

/** The key of a row that is wrong, if any, and what is wrong with it. */
function problemIn(row: ExceptionRow): [key: (keyof ExceptionRow)[], problem: string] | undefined {
  const byRequester = row.users ?? row.groups;
  const byImage = row.image ?? row.images;
  const inNamespace = row.namespace ?? row.namespaceSelector;
  if (row.covers === 'known') {
    if (!row.findings) return [['findings'], 'is required, since the row covers known findings'];
    if (row.rules) return [['rules'], 'cannot stand beside findings, which name their own rules'];
    if (!row.reason && !row.expires) return [[], 'needs expires, or a reason why its findings may stay'];
    if (!row.name && !inNamespace && !row.injected && !byRequester)
      return [[], 'needs a namespace (which may be "*"), since anyone can run its images in their own'];
  } else {
    if (row.findings ?? row.images) return [[row.findings ? 'findings' : 'images'], 'needs covers: known'];
    if (!row.rules) return [['rules'], 'is required'];
    if (!row.reason) return [['reason'], 'is required'];
    if (row.rules.includes('*') && !byRequester) return [['rules'], 'may be "*" only in a row with users or groups'];
  }
  if (row.injected && !byImage) return [[], 'needs an image, since tenants can often choose what an injector adds'];
  if (!row.name && !byImage && !byRequester) return [[], 'needs a name (which may be "*"), an image, users or groups'];
  if (row.name && !inNamespace && !byRequester && !/^(Cluster|Namespace$)/.test(row.kind ?? ''))
    return [[], 'needs a namespace (which may be "*"), since anyone can reuse a name in their own'];
  if (row.covers === 'running' && !row.expires) return [[], 'needs expires, since it covers running'];
  return undefined;
}

export const exceptionSchema = fields.superRefine((row, context) => {
  const [path, message] = problemIn(row) ?? [];
  if (path) context.addIssue({ code: 'custom', path, message });
});
