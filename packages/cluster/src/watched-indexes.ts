import { ObjectIndex } from '@gatehouse/kube';
import { pathOf, type ClusterClient } from './client.ts';
import { ClusterError } from './cluster-error.ts';
import { findKind } from './discovery.ts';
import type { Cached, Reads } from './facts.ts';
import { follow } from './watch.ts';

/** How long an index stays in use while its watch cannot be started again. */
const MAX_STALE_MS = 60_000;
/** Nearly all of a page is thrown away, so small pages keep the heap small. */
const PAGE_SIZE = 40;

/** The index of one kind, kept by a watch. */
class WatchedIndex {
  /** Resolves when the first list has ended, well or badly. */
  readonly tried: Promise<void>;
  readonly fields: readonly string[];
  failure: { error: Error; since: number } | undefined;
  private readonly controller = new AbortController();
  private index: ObjectIndex | undefined;

  constructor(
    client: ClusterClient,
    kind: string,
    fields: readonly string[],
    onError: (error: Error) => void,
    signal: AbortSignal,
  ) {
    this.fields = fields;
    this.tried = new Promise((resolve) => {
      void follow<ObjectIndex>(
        client,
        {
          async path() {
            const [served] = await findKind(client, await client.apiVersions(), kind);
            return served && pathOf(served.apiVersion, served.resource);
          },
          metadataOnly: fields.every((field) => field.startsWith('metadata.')),
          pageSize: PAGE_SIZE,
          create: () => new ObjectIndex(fields),
          put: (index, object) => index.set(object, object.metadata!.namespace ?? ''),
          remove: (index, { metadata }) => index.delete(metadata!.namespace ?? '', metadata!.name!),
          onChange: (index) => {
            [this.index, this.failure] = [index, undefined];
            resolve();
          },
          onError: (error) => {
            this.failure = { error, since: this.failure?.since ?? performance.now() };
            onError(error);
            resolve();
          },
        },
        AbortSignal.any([signal, this.controller.signal]),
      );
    });
  }

  /** A kind that cannot be read rejects with the cause, and is never taken to have no objects. */
  get(): Cached<ObjectIndex> {
    const { index, failure } = this;
    const isForbidden = failure?.error instanceof ClusterError && failure.error.code === 'forbidden';
    if (failure && (!index || isForbidden || performance.now() - failure.since > MAX_STALE_MS))
      return Promise.reject(failure.error);
    return index ?? this.tried.then(() => this.get());
  }

  stop(): void {
    this.controller.abort();
  }
}

/** Keeps an index of each kind that the policy's rules read. A policy that reads none starts no watch. */
export class WatchedIndexes {
  private readonly client: ClusterClient;
  private readonly onError: (error: Error) => void;
  private readonly signal: AbortSignal;
  private byKind = new Map<string, WatchedIndex>();

  constructor(client: ClusterClient, onError: (error: Error) => void, signal: AbortSignal) {
    this.client = client;
    this.onError = onError;
    this.signal = signal;
  }

  /** Takes up a policy's `reads`, and keeps each index that has all the fields. Resolves when each kind has been tried. */
  async read(reads: Reads): Promise<void> {
    const earlier = this.byKind;
    const next = new Map(
      [...reads].map(([kind, fields]) => {
        const kept = earlier.get(kind);
        const serves = kept && fields.every((field) => kept.fields.includes(field));
        return [kind, serves ? kept : new WatchedIndex(this.client, kind, fields, this.onError, this.signal)];
      }),
    );
    // A kind that the earlier policy read keeps its index until the new one is ready.
    this.byKind = new Map([...next, ...earlier]);
    await Promise.all([...next.values()].map(({ tried }) => tried));
    this.byKind = next;
    for (const [kind, index] of earlier) if (next.get(kind) !== index) index.stop();
  }

  objectsOf(kind: string): Cached<ObjectIndex> {
    return this.byKind.get(kind)?.get() ?? Promise.reject(new Error('the policy changed during the review'));
  }
}
