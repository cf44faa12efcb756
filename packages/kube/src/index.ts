export { withCreationDefaults } from './creation-defaults.ts';
export { applyEdit, Draft, formatPath, valueAt, type Edit, type FieldPath } from './edit.ts';
export { compileGlob, compileGlobs, type Matcher } from './glob.ts';
export { groupBy } from './group-by.ts';
export { compileImagePattern, type ImageMatcher } from './image-pattern.ts';
export { isDigest, parseImage, type ImageReference } from './image-reference.ts';
export type * from './kubernetes.ts';
export { memoize } from './memo.ts';
export { amountOf, parseQuantity } from './quantity.ts';
export { checkObjectShape, checkPodShape, isMapping } from './shape.ts';
export {
  controllerOf,
  groupKind,
  runsOnce,
  templatePaths,
  viewPod,
  type ContainerView,
  type PodView,
} from './workload.ts';
