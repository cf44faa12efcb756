export type { Logger } from 'pino';
export { createLog } from './log.ts';
export { Metrics } from './metrics.ts';
export { countModes, findEnding, findRelaxed, type RelaxedNamespace } from './policy-summary.ts';
export type { Decision, Review, Webhook } from './review.ts';
export { createApp, type Gate } from './app.ts';
export { close, createStatusServer, createWebhookServer, listen } from './servers.ts';
