// Others write to the configurations too: Helm, a cloud's enforcer, and replicas of another policy or release.
import { createHash } from 'node:crypto';
import { isMapping, isWrite, NAME_LABEL } from '@gatehouse/kube';
import { REVISION_ANNOTATION } from '../installation/last-good.ts';
import type { Configuration, Entry, Requirement } from './configuration.ts';

/** The chart sets it. Without it, as after a rollback to release 0.1.0, the entries are Helm's. */
const OWNER_LABEL = 'gatehouse/entries';
const DIGEST_ANNOTATION = 'gatehouse/entries-digest';

export function isLeftToReplicas({ metadata }: Configuration): boolean {
  return metadata?.labels?.[OWNER_LABEL] === 'replicas';
}

/** Helm's rollback to release 0.1.0 removes no entry that a replica wrote, and that release can judge only writes. */
export function withoutLeftovers(live: Configuration): Entry[] {
  const entries = live.webhooks ?? [];
  if (isLeftToReplicas(live) || revisionOf(live) === undefined) return entries;
  return entries.filter(({ rules = [] }) => rules.every(({ operations }) => operations.every(isWrite)));
}

/** Ours are those that list namespaces by name. AKS, for one, appends its own and would put them back for ever. */
export function foreignRequirements({ namespaceSelector: { matchExpressions = [] } }: Entry): Requirement[] {
  const isOurs = ({ key, operator }: Requirement, index: number): boolean =>
    key === NAME_LABEL && (operator === 'In' || index === 0);
  return matchExpressions.filter((requirement, index) => !isOurs(requirement, index));
}

/** A digest of what replicas write in entries. It leaves out the CA, others' selectors and fields of a newer API. */
export function digestOf(entries: readonly Entry[] = []): string {
  const written = entries.map((entry) => {
    const { matchLabels, matchExpressions = [] } = entry.namespaceSelector;
    const foreign = foreignRequirements(entry);
    return [
      [entry.name, entry.admissionReviewVersions, entry.sideEffects, entry.matchPolicy, entry.failurePolicy],
      [entry.timeoutSeconds, entry.reinvocationPolicy, entry.clientConfig.service, entry.objectSelector],
      [entry.rules, entry.matchConditions, matchLabels, matchExpressions.filter((one) => !foreign.includes(one))],
    ];
  });
  const text = JSON.stringify(written, (_, value: unknown) =>
    isMapping(value) ? Object.entries(value).sort() : value,
  );
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

export function withForeignRequirements(wanted: readonly Entry[], live: readonly Entry[] = []): Entry[] {
  return wanted.map((entry) => {
    const before = live.find(({ name }) => name === entry.name);
    const matchExpressions = [
      ...entry.namespaceSelector.matchExpressions!,
      ...(before ? foreignRequirements(before) : []),
    ];
    return { ...entry, namespaceSelector: { ...entry.namespaceSelector, matchExpressions } };
  });
}

export function annotationsFor(live: Configuration, revision: string, entries: readonly Entry[]): object {
  return { ...live.metadata?.annotations, [REVISION_ANNOTATION]: revision, [DIGEST_ANNOTATION]: digestOf(entries) };
}

export function revisionOf({ metadata }: Configuration): string | undefined {
  return metadata?.annotations?.[REVISION_ANNOTATION];
}

/** Whether the entries are still as a replica wrote them. */
export function isIntact(live: Configuration): boolean {
  return live.metadata?.annotations?.[DIGEST_ANNOTATION] === digestOf(live.webhooks);
}

/**
 * Whether a replica on the policy `own` may write entries. One on the newest policy always may. While that one does
 * not load, those on the last good one may, unless some replica has registered the newest.
 */
export function mayWrite(own: string, revisions: { newest?: string; lastGood?: string; registered?: string }): boolean {
  const { newest, lastGood, registered } = revisions;
  return own === newest || (own === lastGood && (newest === undefined || registered !== newest));
}

/**
 * `managedFields` in which nobody owns the entries; undefined if that is so already. A server-side apply that sets
 * them, as Helm 4's rollback to release 0.1.0 does, then meets no conflict.
 */
export function disownEntries({ metadata }: Configuration): object[] | undefined {
  const managers = (metadata as { managedFields?: { fieldsV1?: Record<string, unknown> }[] }).managedFields ?? [];
  if (!managers.some(({ fieldsV1 }) => fieldsV1?.['f:webhooks'])) return undefined;
  return managers.map((manager) => ({ ...manager, fieldsV1: { ...manager.fieldsV1, 'f:webhooks': undefined } }));
}
