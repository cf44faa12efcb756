import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { ImageReference } from '@gatehouse/kube';
import type { SignatureVerdict, Signer } from '@gatehouse/rules';
import { AnswerCache } from './answer-cache.ts';
import { LookupError } from './lookup-error.ts';
import { OwnCredentials } from './own-credentials.ts';
import { Registry } from './registry.ts';
import { Repository } from './repository.ts';
import type { ImageObserver, ImageService, PullSecrets, RegistrySettings } from './service.ts';
import { verifySignature } from './signatures.ts';
import { Transport } from './transport.ts';

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];
/** A digest and then a signature fit within the webhook's ten seconds. */
const LOOKUP_MS = 4 * SECOND;

/** With `patient`, a look-up's time starts when its turn comes, as suits a scan. Otherwise the wait counts too. */
export function createImageService(
  settings: RegistrySettings,
  observer?: ImageObserver,
  patient = false,
): ImageService {
  const transport = new Transport(settings);
  const own = new OwnCredentials();
  const registries = new LRUCache<string, Registry>({
    max: 200,
    memoMethod: (host) => new Registry(host, settings.insecure.includes(host), transport, observer),
  });
  const digests = new AnswerCache<string>({ fresh: () => 30 * SECOND, stale: () => HOUR }, (result) =>
    observer?.cacheLookup('digest', result),
  );
  const verdicts = new AnswerCache<SignatureVerdict>(
    { fresh: ({ signed }) => (signed ? 10 * MINUTE : 3 * SECOND), stale: ({ signed }) => (signed ? 24 * HOUR : 0) },
    (result) => observer?.cacheLookup('signature', result),
  );
  const signerKeys = new WeakMap<Signer, string>();

  function withRepository<Value>(
    image: ImageReference,
    secrets: PullSecrets,
    use: (repository: Repository) => Promise<Value>,
  ): Promise<Value> {
    const mirror = Object.hasOwn(settings.mirrors, image.registry) ? settings.mirrors[image.registry]! : image.registry;
    const [host = '', ...prefix] = mirror.split('/').filter(Boolean);
    const registry = registries.memo(host);
    const queued = patient ? undefined : AbortSignal.timeout(LOOKUP_MS);
    return registry.queue(() => {
      const signal = queued ?? AbortSignal.timeout(3 * LOOKUP_MS);
      // Credential helpers, the cluster, TUF and a stalled connect do not heed the signal.
      return new Promise<Value>((resolve, reject) => {
        const giveUp = (): void => reject(new LookupError('unavailable', `${host} timed out`));
        if (signal.aborted) return giveUp();
        signal.addEventListener('abort', giveUp);
        use(new Repository(registry, [...prefix, image.repository].join('/'), { secrets, own, signal }))
          .then(resolve, reject)
          .finally(() => signal.removeEventListener('abort', giveUp));
      });
    }, patient);
  }

  return {
    digest(image, secrets, fresh) {
      const tag = image.tag ?? 'latest';
      return digests.get(
        `${image.name}:${tag} ${secrets.key}`,
        () => withRepository(image, secrets, (repository) => repository.resolve(tag)),
        fresh,
      );
    },
    signature(image, digest, signer, secrets) {
      if (!signerKeys.has(signer))
        signerKeys.set(signer, hash('sha256', JSON.stringify(signer), 'base64').slice(0, 22));
      const key = `${image.name}@${digest} ${signerKeys.get(signer)} ${secrets.key}`;
      return verdicts.get(key, () =>
        withRepository(image, secrets, (repository) => verifySignature(repository, digest, signer)),
      );
    },
    close: () => transport.close(),
  };
}
