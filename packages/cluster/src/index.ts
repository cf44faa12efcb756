export { manageCertificates, type CertificateSettings, type ServingCertificate } from './certificates/manager.ts';
export { ClusterClient, ClusterError, orAbsent, pathOf } from './client.ts';
export { outline, readFacts } from './read-facts.ts';
export { watchClusterFacts, type WatchedFacts } from './watched-facts.ts';
export { findKind, unregisteredKinds, type ServedKind } from './registration.ts';
