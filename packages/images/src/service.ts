import type { ImageReference } from '@gatehouse/kube';
import type { SignatureVerdict, Signer } from '@gatehouse/rules';
import type { LookupErrorCode } from './lookup-error.ts';

/** The policy's `registries`, with files already read. */
export interface RegistrySettings {
  /** Hosts, with their ports, that may be reached over plain HTTP or on loopback. */
  insecure: readonly string[];
  /** Registry host to the `host[/prefix]` that is asked in its place. */
  mirrors: Readonly<Record<string, string>>;
  /** PEM certificates to trust beside the system's. */
  certificateAuthorities: readonly string[];
}

/** The pull secrets of one Pod. */
export interface PullSecrets {
  /** Equal for two requests only if they hold the same secrets. Empty for none. */
  readonly key: string;
  /** The JSON text of each `.dockerconfigjson` or `.dockercfg`, in order. `fresh` skips any cache, as after a 401. */
  read(fresh: boolean): Promise<readonly string[]>;
}

/** A look-up never throws or rejects: a failure is an answer, with a cause that a tenant may read. */
export type Answer<Value> =
  { state: 'known'; value: Value } | { state: 'failed'; code: LookupErrorCode; cause: string };

/**
 * A cached answer is returned at once, not as a promise, which keeps a warm review synchronous. A look-up is shared
 * by all who wait for it and has its own time limit; a caller with a nearer deadline stops waiting.
 */
export interface ImageService {
  /** `fresh` is for a new revision, which must not take a digest from before the tag moved. */
  digest(image: ImageReference, secrets: PullSecrets, fresh?: boolean): Answer<string> | Promise<Answer<string>>;
  signature(
    image: ImageReference,
    digest: string,
    signer: Signer,
    secrets: PullSecrets,
  ): Answer<SignatureVerdict> | Promise<Answer<SignatureVerdict>>;
  close(): Promise<void>;
}

/** Feeds the metrics. Every value comes from a small fixed set, except `registry`. */
export interface ImageObserver {
  registryCall(registry: string, result: string, seconds: number): void;
  cacheLookup(cache: 'digest' | 'signature', result: 'hit' | 'miss' | 'stale'): void;
}
