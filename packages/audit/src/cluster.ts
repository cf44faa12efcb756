// What needs the cluster client, apart from the rest so that planning from files does not load it.
export { findOperatorUsers } from './operators.ts';
export { writePolicyReports } from './policy-reports.ts';
export { EXCLUDED_NAMESPACES, scanCluster, type ScanOptions } from './scan.ts';
