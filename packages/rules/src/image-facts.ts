import type { ImageReference, ImageView } from '@gatehouse/kube';

/** Why a look-up in a registry failed. Only `not-found` is an answer about the image itself. */
export interface Failure {
  code: 'not-found' | 'unauthorized' | 'refused' | 'invalid' | 'unavailable';
  /** For people. A tenant may read it. */
  cause: string;
}

/** `skipped` means that this image may not be looked up, and `offline` that no registry is being asked. */
export type Lookup<Value> =
  | { state: 'known'; value: Value }
  | ({ state: 'failed' } & Failure)
  | { state: 'skipped'; cause: string }
  | { state: 'offline' };

/** A public key in PEM, or a keyless identity. `trustedRoot` is the text of a trusted_root.json; without it, TUF. */
export type Signer = { key: string } | { issuer: string; subject: string; trustedRoot?: string };

export type SignatureVerdict = { signed: true } | { signed: false; reason: string };

/** What a rule may ask about an image whose reference is valid. */
export interface ImageFacts {
  /** The reference for patterns to match. That of an image on a mirror has its original name as an alias. */
  withAliases(reference: ImageReference): ImageReference;
  /** Whether an enforced rule keeps it from running by its tag. */
  requiresDigest(image: ImageView): boolean;
  /** For `name:tag@digest`: false if the digest is known not to be that tag's, or if the look-up failed. */
  ownsTag(image: ImageView): boolean;
  /** Why no default may change this Pod's images, if none may. */
  whyUnchangeable(): string | undefined;
  digest(image: ImageView): Lookup<string>;
  /** `signer` is one of the rule's compiled options, so it stays the same object and can key a cache. */
  signature(image: ImageView, signer: Signer): Lookup<SignatureVerdict>;
}
