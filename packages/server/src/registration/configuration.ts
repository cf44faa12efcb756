import { orAbsent, pathOf, type ClusterClient } from '@gatehouse/cluster';
import type { KubeObject } from '@gatehouse/kube';

export type Side = 'mutating' | 'validating';

/** Mutating comes first, so that a new rule's default is registered before the check that expects it. */
export const SIDES: readonly Side[] = ['mutating', 'validating'];

export interface Requirement {
  key: string;
  operator: string;
  values?: string[];
}

export interface ResourceRule {
  operations: string[];
  apiGroups: string[];
  apiVersions: string[];
  resources: string[];
  scope: string;
}

/** One item of a configuration's `webhooks`. */
export interface Entry {
  name: string;
  admissionReviewVersions: string[];
  sideEffects: string;
  matchPolicy: string;
  failurePolicy: 'Fail' | 'Ignore';
  timeoutSeconds: number;
  reinvocationPolicy?: string;
  clientConfig: { service?: { namespace: string; name: string; port: number; path: string }; caBundle?: string };
  namespaceSelector: { matchLabels?: Record<string, string>; matchExpressions?: Requirement[] };
  objectSelector: object;
  rules?: ResourceRule[];
  matchConditions?: { name: string; expression: string }[];
}

export interface Configuration extends KubeObject {
  webhooks?: Entry[];
}

export function configurationPath(side: Side, name: string): string {
  return pathOf('admissionregistration.k8s.io/v1', `${side}webhookconfigurations`, undefined, name);
}

/** Both configurations of this name. One that does not exist is undefined. */
export async function readConfigurations(
  client: ClusterClient,
  name: string,
): Promise<Record<Side, Configuration | undefined>> {
  const [mutating, validating] = await Promise.all(
    SIDES.map((side) => client.read<Configuration>(configurationPath(side, name)).catch(orAbsent)),
  );
  return { mutating, validating };
}

/** Sets fields by their JSON Pointers, in one step, and only in the version that was read. It never creates one. */
export function changeConfiguration(
  client: ClusterClient,
  side: Side,
  { metadata }: Configuration,
  fields: Record<string, unknown>,
): Promise<Configuration> {
  const body = Object.entries({ '/metadata/resourceVersion': metadata!.resourceVersion, ...fields }).map(
    ([path, value]) => ({ op: 'add', path, value }),
  );
  return client.call<Configuration>(configurationPath(side, metadata!.name!), { method: 'PATCH', body });
}
