import type { Cached } from '@gatehouse/cluster/facts';
import type { Answer, ImageService, PullSecrets } from '@gatehouse/images';
import type { ImageReference, PodSpec } from '@gatehouse/kube';
import type { Lookup, SignatureVerdict, Signer } from '@gatehouse/rules';
import type { ClusterReader } from './cluster-reader.ts';
import { PENDING, type Lookups } from './lookups.ts';
import type { Sources } from './request.ts';

const MAX_PULL_SECRETS = 32;
const NO_SECRETS: PullSecrets = { key: '', read: () => Promise.resolve([]) };

export const OFFLINE = { state: 'offline' } as const;

/** Whose credentials a look-up uses. */
export interface Puller {
  namespace: string;
  spec: PodSpec;
  /** The same with its defaults so far, which may have added a pull secret. */
  defaulted: PodSpec | undefined;
  /** True for a Pod at admission, which the API server has given its ServiceAccount's pull secrets already. */
  hasAccountSecrets: boolean;
}

function secretsIn(spec: PodSpec | undefined): string[] {
  return spec?.imagePullSecrets?.slice(0, MAX_PULL_SECRETS).flatMap(({ name }) => name || []) ?? [];
}

/** Reads registries for one review, through its look-up loop. */
export class RegistryReader {
  private readonly sources: Sources;
  private readonly lookups: Lookups;
  private readonly cluster: ClusterReader;
  private readonly puller: Puller;

  constructor(sources: Sources, lookups: Lookups, cluster: ClusterReader, puller: Puller) {
    this.sources = sources;
    this.lookups = lookups;
    this.cluster = cluster;
    this.puller = puller;
  }

  digest(image: ImageReference, fresh: boolean): Lookup<string> {
    return this.ask(`${image.name}:${image.tag ?? 'latest'} ${fresh}`, (images, secrets) =>
      images.digest(image, secrets, fresh),
    );
  }

  signature(image: ImageReference, digest: string, signer: Signer): Lookup<SignatureVerdict> {
    const by = 'key' in signer ? signer.key : `${signer.issuer} ${signer.subject} ${signer.trustedRoot}`;
    return this.ask(`${image.name}@${digest} ${by}`, (images, secrets) =>
      images.signature(image, digest, signer, secrets),
    );
  }

  private ask<Value>(
    key: string,
    read: (images: ImageService, secrets: PullSecrets) => Cached<Answer<Value>>,
  ): Lookup<Value> {
    const { images } = this.sources;
    if (!images) return OFFLINE;
    const secrets = this.pullSecrets();
    // This pass will be run again, and what the cluster says may spare the look-up.
    if (this.cluster.waiting) return OFFLINE;
    const answer = this.lookups.ask(`${key} ${secrets.key}`, () => read(images, secrets));
    if (answer === PENDING) return OFFLINE;
    return answer instanceof Error ? { state: 'failed', code: 'unavailable', cause: answer.message } : answer;
  }

  private pullSecrets(): PullSecrets {
    const { namespace, spec, defaulted, hasAccountSecrets } = this.puller;
    const account = spec.serviceAccountName || spec.serviceAccount || 'default';
    let names: readonly string[] = secretsIn(spec);
    if (names.length === 0 && !hasAccountSecrets)
      names =
        this.cluster.read(`the ServiceAccount ${account}`, (cluster) =>
          cluster.serviceAccountSecrets(namespace, account),
        ) ?? [];
    names = [...new Set([...names.slice(0, MAX_PULL_SECRETS), ...secretsIn(defaulted)])];
    if (names.length === 0) return NO_SECRETS;
    return {
      key: JSON.stringify([namespace, names]),
      read: async (fresh) => {
        const texts = await Promise.all(
          names.map((name) =>
            this.lookups.retrying(`the Secret ${name}`, () => this.sources.cluster.pullSecret(namespace, name, fresh)),
          ),
        );
        return texts.filter((text) => text !== undefined);
      },
    };
  }
}
