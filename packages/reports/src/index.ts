export {
  countOutcomes,
  plural,
  publicFinding,
  type CheckResult,
  type FileError,
  type FileFinding,
} from './check-result.ts';
export { formatCheck, type CheckFormat } from './check-formats.ts';
export { formatError, formatNote } from './check-text.ts';
export { junitOf } from './junit.ts';
export { formatPage, type PageFormat } from './page-formats.ts';
export type { Block, Cell, Link, Page } from './page.ts';
