// Reads a collection to its end, though the API server is busy or the list outlives its snapshot.
import { setTimeout as sleep } from 'node:timers/promises';
import type { KubeObject } from '@gatehouse/kube';
import { ClusterError } from './cluster-error.ts';
import { Refusal } from './refusal.ts';

/** kubectl retries a 429 as often. */
const MAX_RETRIES = 10;
const FIRST_WAIT_MS = 100;
const MAX_WAIT_MS = 30_000;
const MAX_RESTARTS = 5;

export interface ObjectList {
  apiVersion: string;
  kind: string;
  metadata: { continue?: string; resourceVersion: string };
  items: KubeObject[] | null;
}

export function isThrottled({ status }: ClusterError): boolean {
  return status === 429;
}

/** Tries a read again while `mayPass` says that its error may pass, and waits as long as the API server asks. */
export async function retrying<Result>(
  read: () => Promise<Result>,
  mayPass: (error: ClusterError) => boolean,
  signal?: AbortSignal,
): Promise<Result> {
  for (let retries = 0; ; retries++) {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof ClusterError) || !mayPass(error) || retries === MAX_RETRIES || signal?.aborted)
        throw error;
      const asked = error instanceof Refusal ? error.retryAfterSeconds : undefined;
      const wait = asked ? asked * 1000 : FIRST_WAIT_MS * 2 ** retries;
      await sleep(Math.min(wait, MAX_WAIT_MS), undefined, { signal });
    }
  }
}

function keyOf({ metadata }: KubeObject): string {
  return `${metadata?.namespace}/${metadata?.name}`;
}

/**
 * Gives once each object that exists throughout. The next page is fetched while the caller works on this one.
 * A token expires after about five minutes. The API server then gives a fresh one; where it does not, the list restarts.
 */
export async function* readPages(fetchPage: (token?: string) => Promise<ObjectList>): AsyncGenerator<ObjectList> {
  const seen = new Set<string>();
  let restarts = 0;
  const fetchOrResume = (token?: string, isFresh = false): Promise<ObjectList> =>
    fetchPage(token).catch((error: unknown) => {
      if (!token || !(error instanceof Refusal) || error.status !== 410) throw error;
      if (error.freshToken && !isFresh) return fetchOrResume(error.freshToken, true);
      if (++restarts > MAX_RESTARTS) throw error;
      return fetchPage();
    });
  let resourceVersion: string | undefined;
  for (let next: Promise<ObjectList> | undefined = fetchOrResume(); next;) {
    const page: ObjectList = await next;
    const items = restarts > 0 ? (page.items ?? []).filter((item) => !seen.has(keyOf(item))) : page.items;
    next = page.metadata.continue ? fetchOrResume(page.metadata.continue) : undefined;
    next?.catch(() => undefined);
    if (next) for (const item of items ?? []) seen.add(keyOf(item));
    // A watch from a later page's version would miss the changes to the earlier pages.
    resourceVersion ??= page.metadata.resourceVersion;
    yield { ...page, metadata: { ...page.metadata, resourceVersion }, items };
  }
}
