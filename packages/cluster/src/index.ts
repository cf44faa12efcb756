export { ClusterClient, pathOf } from './client.ts';
export { ClusterError, orAbsent, type ClusterErrorCode } from './cluster-error.ts';
export { outline } from './facts.ts';
export { readFacts } from './read-facts.ts';
export { Refusal } from './refusal.ts';
export { watchClusterFacts, type WatchedFacts } from './watched-facts.ts';
export { findKind, groupOf, type ServedKind } from './discovery.ts';
