// What commands can learn of an installation through the API server. It loads none of the webhook server.
export { readConfigurations, type Configuration, type Entry, type Side } from '../registration/configuration.ts';
export { foreignRequirements } from '../registration/shared-entries.ts';
export { findInstallation, orForbidden, type FoundInstallation } from './find.ts';
export type { Installation, Settings } from './installation.ts';
export { readLastGood } from './last-good.ts';
export { readReplicas, type PolicySummary, type Replica, type ReplicaStatus, type Sample } from './replica-status.ts';
export { readIndex, readStoredPolicy, StoredPolicyError, type StoredPolicy } from './stored-policy.ts';
export { writeFiles } from './unpack.ts';
export { verifyInstallation } from './verify.ts';
