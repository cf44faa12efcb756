export { checkRule, exampleObject, type RuleCase, type RuleResult } from './harness.ts';
export { PLACEHOLDER_IMAGE } from './image-checks.ts';
export type * from './image-facts.ts';
export { imagePattern } from './options.ts';
export { CHECKS, checksPods, defineRule, severityOf } from './rule.ts';
export type * from './rule.ts';
export { builtInRules } from './rules/index.ts';
export {
  aboutImage,
  coversKind,
  kindsOf,
  runRule,
  TooManyFaults,
  type ConfiguredRule,
  type PlacedFault,
  type RuleInput,
} from './run-rule.ts';
