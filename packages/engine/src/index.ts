export { Engine, type Assessment } from './engine.ts';
export type { Sources } from './gathered-facts.ts';
export { recordedDigests, REVISION_KINDS } from './revisions.ts';
export type { Request } from './scope.ts';
export { after, inOrder } from './waiting.ts';
