export type * from './admission/resources.ts';
export { admissionRule } from './admission/rule.ts';
export { UnusableField } from './admission/unusable-field.ts';
