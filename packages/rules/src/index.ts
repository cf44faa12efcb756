export { PLACEHOLDER_IMAGE } from './container-image.ts';
export { checkRule, exampleObject, type RuleCase, type RuleResult } from './harness.ts';
export { imagePattern } from './options.ts';
export { defineRule } from './rule.ts';
export type * from './rule.ts';
export type { SignatureOptions } from './rules/image-signature.ts';
export { builtInRules } from './rules/index.ts';
export { coversKind, kindsOf, RuleRunner, type PlacedFault } from './run-rule.ts';
