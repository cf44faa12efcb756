import * as z from 'zod';
import { builtInRules, type Rule } from '@gatehouse/rules';
import { modeSchema, policyFileSchema } from './schema.ts';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

function toJsonSchema(schema: z.ZodType): JsonSchema {
  const generated = z.toJSONSchema(schema, { io: 'input', target: 'draft-7', unrepresentable: 'any' });
  return JSON.parse(JSON.stringify({ ...generated, $schema: undefined })) as JsonSchema;
}

/** A rule's options, by name. */
export function optionSchemas(rule: Rule): Record<string, JsonSchema> {
  return rule.options ? ((toJsonSchema(rule.options).properties ?? {}) as Record<string, JsonSchema>) : {};
}

/** For editors and the chart. Nothing is required of a rule here, since another policy file may supply it. */
export function policyJsonSchema(): JsonSchema {
  const mode = toJsonSchema(modeSchema);
  const settings = builtInRules.map((rule): [string, JsonSchema] => {
    const options = optionSchemas(rule);
    for (const { list, path } of rule.files ?? []) {
      const item = options[list]!.items as JsonSchema;
      item.properties = { ...item.properties, [path]: { type: 'string' } };
    }
    const object: JsonSchema = { type: 'object', properties: { mode, ...options }, additionalProperties: false };
    return [rule.id, { description: rule.summary, anyOf: [mode, object, { type: 'null' }] }];
  });
  const schema = toJsonSchema(policyFileSchema);
  schema.properties!.rules = { type: 'object', properties: Object.fromEntries(settings) };
  const override = (schema.properties!.overrides as JsonSchema).items as JsonSchema;
  override.properties!.rules = { type: 'object' };
  return schema;
}
