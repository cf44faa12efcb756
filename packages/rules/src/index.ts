export { applyEdit, formatPath, valueAt, type Edit, type FieldPath } from './edit.ts';
export { isDigest, parseImage, type ImageReference } from './image-reference.ts';
export type * from './kubernetes.ts';
export { defineRule } from './rule.ts';
export type * from './rule.ts';
export { runRule, type PlacedFault, type RuleTarget } from './run-rule.ts';
export { controllerOf, groupKind, templatePaths, viewPod, type ContainerView, type PodView } from './workload.ts';
