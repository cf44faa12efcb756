export type * from './service.ts';
export { createImageService } from './image-service.ts';
