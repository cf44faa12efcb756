export type * from './service.ts';
export type { LookupErrorCode } from './lookup-error.ts';
export { createImageService } from './image-service.ts';
