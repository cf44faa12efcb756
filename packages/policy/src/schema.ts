import * as z from 'zod';
import { imagePattern } from '@gatehouse/rules';
import { workloadsSchema } from './workloads.ts';

/** YAML, and so Helm, reads a bare `off` as false. */
export const modeSchema = z.literal(['off', 'audit', 'warn', 'enforce', false]).transform((mode) => mode || 'off');

const text = z.string().min(1);
const names = z.array(text).min(1);

/** A mode alone is short for `{ mode }`. The other keys are the rule's options, which its own schema checks. */
const ruleSettings = z.record(
  z.string(),
  z.preprocess(
    (setting) => (typeof setting === 'object' ? (setting ?? {}) : { mode: setting }),
    z.looseObject({ mode: modeSchema.optional() }),
  ),
);

const selectorSchema = z.strictObject({
  matchLabels: z.record(z.string(), z.string()).optional(),
  matchExpressions: z
    .array(
      z
        .strictObject({
          key: text,
          operator: z.enum(['In', 'NotIn', 'Exists', 'DoesNotExist']),
          values: z.array(z.string()).optional(),
        })
        .refine(({ operator, values }) => operator.endsWith('In') === Boolean(values?.length), {
          error: 'In and NotIn need values; Exists and DoesNotExist take none',
        }),
    )
    .optional(),
});

const overrideSchema = z
  .strictObject({
    teams: names.optional().describe("Teams, by their namespace's label"),
    namespaces: names.optional().describe('Namespace names; * is a wildcard'),
    namespaceSelector: selectorSchema.optional(),
    mode: modeSchema.optional().describe('Replaces the mode of every active rule'),
    rules: ruleSettings.optional(),
  })
  .refine((override) => override.teams ?? override.namespaces ?? override.namespaceSelector, {
    error: 'needs teams, namespaces or namespaceSelector',
  });

const exceptionSchema = z
  .strictObject({
    rules: names,
    namespace: text.optional(),
    kind: text.optional().describe('The kind of the top-level workload'),
    name: text.optional().describe('The name of the top-level workload'),
    container: text.optional(),
    image: imagePattern.optional(),
    command: z.union([z.string(), z.array(z.string())]).optional(),
    reason: text,
    owner: text.optional(),
    expires: z.iso
      .date({ error: 'must be a date such as 2027-06-30' })
      .optional()
      .describe('The last day covered, in UTC'),
    covers: z.enum(['all', 'running']).default('all'),
  })
  .refine((row) => row.name ?? row.image, { error: 'needs a name (which may be "*") or an image' })
  .refine((row) => !row.name || row.namespace || /^(Cluster|Namespace$)/.test(row.kind ?? ''), {
    error: 'needs a namespace (which may be "*"), since anyone can reuse a name in their own',
  })
  .refine((row) => row.covers === 'all' || row.expires, { error: 'needs expires, since it covers running' });

/** One policy file. Nothing has a default here, so that a later file changes only what it names. */
export const policyFileSchema = z
  .strictObject({
    version: z.literal(1, { error: 'must be 1, the only version that this release reads' }),
    mode: modeSchema.describe('The mode of each rule that names none'),
    mutation: z.boolean().describe('false: no patches, so missing fields and tags are plain findings'),
    teams: z.strictObject({ label: text, allowed: names }).partial(),
    podSecurity: z
      .strictObject({
        level: z.enum(['privileged', 'baseline', 'restricted']),
        version: z.string().regex(/^(latest|v1\.3[0-7])$/, { error: 'must be latest, or from v1.30 to v1.37' }),
        mode: modeSchema,
      })
      .partial(),
    rules: ruleSettings,
    overrides: z.array(overrideSchema),
    registries: z
      .strictObject({
        insecure: z.array(text).describe('Hosts that may be reached over plain HTTP or on loopback'),
        mirrors: z.record(z.string(), text).describe('Registry host to the host[/prefix] that is asked in its place'),
        certificateAuthorities: z.array(text).describe('PEM text, or files of it'),
      })
      .partial(),
    exceptions: z.array(exceptionSchema),
    controllers: z.array(z.strictObject({ user: text, kinds: names, pin: z.boolean().default(false) })),
    workloads: workloadsSchema,
    help: text.describe('Ends every refusal'),
    plugins: z.array(text),
  })
  .partial();

export type PolicyFile = z.output<typeof policyFileSchema>;
export type RuleSettings = z.output<typeof ruleSettings>;
export type OverrideRow = z.output<typeof overrideSchema>;
export type ExceptionRow = z.output<typeof exceptionSchema>;
export type ControllerRow = NonNullable<PolicyFile['controllers']>[number];
export type WorkloadRow = NonNullable<PolicyFile['workloads']>[number];
