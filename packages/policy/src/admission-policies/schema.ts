// An unknown key is refused, as the API server refuses it: a misspelt one would leave a policy weaker than it looks.
import * as z from 'zod';
import { selectorSchema } from '../selector-schema.ts';

const text = z.string().min(1);
const texts = z.array(z.string()).min(1);
const named = z.array(z.strictObject({ name: text, expression: text })).optional();
const actions = z.array(z.enum(['Deny', 'Warn', 'Audit'])).min(1);

const resourceRules = z.array(
  z.strictObject({
    apiGroups: texts,
    apiVersions: texts,
    resources: z
      .array(z.string().regex(/^([a-z\d.-]+|\*)(\/([a-z-]+|\*))?$/, { error: 'must be a resource, such as pods' }))
      .min(1),
    operations: z.array(z.enum(['CREATE', 'UPDATE', 'DELETE', 'CONNECT', '*'])).min(1),
    resourceNames: z.array(text).optional(),
    scope: z.enum(['Cluster', 'Namespaced', '*']).optional(),
  }),
);

const matchResources = z
  .strictObject({
    resourceRules,
    excludeResourceRules: resourceRules,
    namespaceSelector: selectorSchema,
    objectSelector: selectorSchema,
    matchPolicy: z.enum(['Exact', 'Equivalent']),
  })
  .partial();

const metadata = z.object({
  name: z
    .string()
    .regex(/^[a-z\d]([a-z\d.-]{0,251}[a-z\d])?$/, { error: 'must be lower-case words joined by hyphens or dots' }),
  annotations: z.record(z.string(), z.unknown()).optional(),
});

const spec = z.strictObject({
  matchConstraints: matchResources.extend({ resourceRules: resourceRules.min(1) }),
  matchConditions: named,
  variables: named,
  validations: z
    .array(
      z.strictObject({
        expression: text,
        message: z.string().optional(),
        messageExpression: z.string().optional(),
        reason: text.optional(),
      }),
    )
    .min(1),
  auditAnnotations: z.array(z.strictObject({ key: text, valueExpression: text })).optional(),
  failurePolicy: z.enum(['Fail', 'Ignore']).optional(),
});

export const policySchema = z.object({
  metadata,
  spec: spec.extend({ paramKind: z.strictObject({ apiVersion: text, kind: text }).optional() }),
});

const switchSchema = z.strictObject({ enabled: z.boolean().optional() });

export const kyvernoPolicySchema = z.object({
  metadata,
  spec: spec.extend({
    validationActions: actions.optional(),
    evaluation: z
      .strictObject({ mode: z.literal('Kubernetes'), admission: switchSchema, background: switchSchema })
      .partial()
      .optional(),
    autogen: z
      .strictObject({
        podControllers: z.strictObject({ controllers: z.array(text).optional() }),
        validatingAdmissionPolicy: switchSchema,
      })
      .partial()
      .optional(),
    webhookConfiguration: z.unknown().optional(),
  }),
});

export const bindingSchema = z.object({
  spec: z.strictObject({
    policyName: text,
    validationActions: actions,
    matchResources: matchResources.optional(),
    paramRef: z
      .strictObject({
        name: text,
        namespace: text,
        selector: selectorSchema,
        parameterNotFoundAction: z.enum(['Allow', 'Deny']),
      })
      .partial()
      .refine(({ name, selector }) => !name !== !selector, { error: 'needs a name or a selector, and not both' })
      .optional(),
  }),
});
