export const OPERATIONS = ['CREATE', 'UPDATE', 'DELETE', 'CONNECT'] as const;
export type Operation = (typeof OPERATIONS)[number];

/** The subresources through which a Pod's spec is updated. */
export const POD_UPDATES: readonly string[] = ['ephemeralcontainers', 'resize'];
/** The subresources through which someone connects to a Pod. */
export const POD_CONNECTIONS: readonly string[] = ['exec', 'attach', 'portforward'];

export function isWrite(operation: string): boolean {
  return operation === 'CREATE' || operation === 'UPDATE';
}
