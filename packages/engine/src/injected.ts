import { valueAt, type KubeObject } from '@gatehouse/kube';

const LISTS = ['f:containers', 'f:initContainers', 'f:ephemeralContainers'];

const keyOf = (container: string): string => `k:${JSON.stringify({ name: container })}`;

/**
 * Whether a webhook added a container. The API server writes the requester's entry in `managedFields` before it calls any
 * webhook, so the entry lists every container that was sent and no other. With no such entry, nothing counts as injected.
 */
export function isInjectedInto(pod: KubeObject, container: string): boolean {
  const entries = valueAt(pod, ['metadata', 'managedFields']);
  const specs = Array.isArray(entries) ? entries.map((entry) => valueAt(entry, ['fieldsV1', 'f:spec'])) : [];
  const key = keyOf(container);
  return (
    specs.some((spec) => valueAt(spec, ['f:containers'])) &&
    !specs.some((spec) => LISTS.some((list) => valueAt(spec, [list, key])))
  );
}

/** The `managedFields` of a Pod whose requester sent these containers, as far as `isInjectedInto` reads them. */
export function managedFieldsFor(sent: readonly string[]): object[] {
  return [{ fieldsV1: { 'f:spec': { 'f:containers': Object.fromEntries(sent.map((name) => [keyOf(name), {}])) } } }];
}
