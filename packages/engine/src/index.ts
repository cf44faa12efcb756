export type { Case } from './classify.ts';
export { Engine, type Assessment } from './engine.ts';
export { inOrder } from './in-order.ts';
export type { Request, Sources } from './request.ts';
export { REVISION_KINDS } from './revisions.ts';
export { isInjectedInto, managedFieldsFor } from './injected.ts';
