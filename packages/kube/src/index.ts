export { builtInKinds, coversResource, isResourceOf, isResourcePattern, pluralOf } from './built-in-kinds.ts';
export { podOfTemplate, withServerDefaults } from './server-defaults/index.ts';
export { withCreationDefaults } from './creation-defaults.ts';
export { applyEdit, Draft, formatPath, inSequence, valueAt, type Edit, type FieldPath } from './edit.ts';
export { compileGlob, compileGlobs, globsOverlap, type Matcher } from './glob.ts';
export { groupBy } from './group-by.ts';
export { mirroredName, withBothNames, withOriginalName, type Mirrors } from './image-mirrors.ts';
export { compileImagePattern, type ImageMatcher } from './image-pattern.ts';
export { isDigest, parseImage, type ImageReference } from './image-reference.ts';
export type * from './kubernetes.ts';
export { memoize } from './memo.ts';
export { namespaceOf } from './namespace-of.ts';
export { ObjectIndex } from './object-index.ts';
export { isWrite, OPERATIONS, POD_CONNECTIONS, POD_UPDATES, type Operation } from './operations.ts';
export { holderOf, imagesOf, type ImageView } from './pod-images.ts';
export { amountOf, parseQuantity } from './quantity.ts';
export { NAME_LABEL, selectorsOverlap, selects, withNameLabel } from './selector.ts';
export { checkObjectShape, checkPodShape, isMapping } from './shape.ts';
export {
  controllerOf,
  groupKind,
  isPod,
  nameOf,
  runsOnce,
  templatePaths,
  viewPod,
  type ContainerView,
  type PodView,
} from './workload.ts';
