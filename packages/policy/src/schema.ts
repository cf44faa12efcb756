import * as z from 'zod';
import { exceptionSchema } from './exceptions/schema.ts';
import { selectorSchema } from './selector-schema.ts';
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
    admissionPolicies: z
      .array(text)
      .describe('Files or folders of ValidatingAdmissionPolicies, their bindings and parameters'),
  })
  .partial();

export type PolicyFile = z.output<typeof policyFileSchema>;
export type RuleSettings = z.output<typeof ruleSettings>;
export type OverrideRow = z.output<typeof overrideSchema>;
export type ControllerRow = NonNullable<PolicyFile['controllers']>[number];
export type WorkloadRow = NonNullable<PolicyFile['workloads']>[number];
