import { createHash } from 'node:crypto';
import { isDigest } from '@gatehouse/kube';
import { parseChallenge } from './challenge.ts';
import { credentialsFor, parseDockerConfig, type Credential } from './docker-config.ts';
import { LookupError, statusError } from './lookup-error.ts';
import type { OwnCredentials } from './own-credentials.ts';
import type { Registry } from './registry.ts';
import type { PullSecrets } from './service.ts';
import type { HttpResponse } from './transport.ts';

const MANIFEST_TYPES = [
  'application/vnd.oci.image.index.v1+json',
  'application/vnd.docker.distribution.manifest.list.v2+json',
  'application/vnd.oci.image.manifest.v1+json',
  'application/vnd.docker.distribution.manifest.v2+json',
].join(', ');

export interface Access {
  secrets: PullSecrets;
  own: OwnCredentials;
  signal: AbortSignal;
}

function digestOf(bytes: Buffer, algorithm = 'sha256'): string {
  return `${algorithm}:${createHash(algorithm).update(bytes).digest('hex')}`;
}

/** One look-up's use of a repository. It keeps to the first credential that works. */
export class Repository {
  private readonly registry: Registry;
  private readonly name: string;
  private readonly access: Access;
  private accepted: { authorization: string | undefined } | undefined;

  constructor(registry: Registry, name: string, access: Access) {
    this.registry = registry;
    this.name = name;
    this.access = access;
  }

  /** The top-level digest: an index's, not one platform's. HEAD comes first, since registries do not count it as a pull. */
  async resolve(tag: string): Promise<string> {
    const head = await this.request('HEAD', `manifests/${tag}`);
    const digest = head.header('docker-content-digest');
    if (head.status === 200 && digest && isDigest(digest)) return digest;
    if (![200, 405, 501].includes(head.status)) throw statusError(this.registry.host, head.status);
    const manifest = await this.read(`manifests/${tag}`);
    // A proxy's login page has a hash too.
    if (!manifest.body.includes('"schemaVersion"'))
      throw new LookupError('unavailable', `${this.registry.host} sent something that is not a manifest`);
    return digestOf(manifest.body);
  }

  /** Undefined when the registry gives one of the `absent` statuses. */
  async find(path: string, absent = [404]): Promise<HttpResponse | undefined> {
    const response = await this.request('GET', path);
    if (absent.includes(response.status)) return undefined;
    if (response.status !== 200) throw statusError(this.registry.host, response.status);
    return response;
  }

  async read(path: string): Promise<HttpResponse> {
    return (await this.find(path, []))!;
  }

  async readByDigest(kind: 'blobs' | 'manifests', digest: string): Promise<HttpResponse | undefined> {
    const response = await this.find(`${kind}/${digest}`);
    if (response && digestOf(response.body, digest.split(':')[0]) !== digest) {
      throw new LookupError('invalid', `${this.registry.host} sent content that does not match its digest`);
    }
    return response;
  }

  private async request(method: 'GET' | 'HEAD', path: string): Promise<HttpResponse> {
    const { registry, access } = this;
    const send = (authorization?: string): Promise<HttpResponse> =>
      registry.send(
        `/v2/${this.name}/${path}`,
        { method, headers: { accept: MANIFEST_TYPES, authorization }, signal: access.signal },
        access.secrets.key,
      );
    const learnChallenge = (response: HttpResponse): boolean => {
      // A host that we were redirected to must not name the service that gets this registry's credentials.
      const own =
        response.url.host.replace('registry-1.', '') === registry.host.replace(/:443$/, '') ||
        response.url.host === registry.host;
      const challenge =
        response.status === 401 && own ? parseChallenge(response.header('www-authenticate') ?? '') : undefined;
      registry.challenge = challenge ?? registry.challenge;
      return challenge !== undefined;
    };

    let response: HttpResponse | undefined;
    if (this.accepted || !registry.challenge) {
      response = await send(this.accepted?.authorization);
      if (!learnChallenge(response)) return response;
    }
    let missing: HttpResponse | undefined;
    let unreadable: LookupError | undefined;
    // The second round is for a secret that has been rotated, or a token that has been revoked.
    for (const fresh of [false, true]) {
      for await (const credential of this.credentials(fresh, (error) => (unreadable = error))) {
        const authorization = await registry.authorize(this.name, credential, access.signal, fresh);
        if (credential && !authorization) continue;
        response = await send(authorization);
        learnChallenge(response);
        // Some registries say 404 to an account that may not look, so the other credentials get their turn.
        if (response.status === 404) missing = response;
        else if (response.status !== 401 && response.status !== 403) {
          this.accepted = { authorization };
          return response;
        }
      }
      if (missing) return missing;
    }
    if (unreadable) throw unreadable;
    return response!;
  }

  /** The Pod's, then our own, then none. A source that cannot be read matters only if nothing else works. */
  private async *credentials(
    fresh: boolean,
    onUnreadable: (error: LookupError) => void,
  ): AsyncGenerator<Credential | undefined> {
    const { host } = this.registry;
    const unreadable = (error: Error): [] => {
      onUnreadable(new LookupError('unavailable', `${host} needs credentials, and ${error.message}`, { cause: error }));
      return [];
    };
    for (const text of await this.access.secrets.read(fresh).catch(unreadable))
      yield* credentialsFor(parseDockerConfig(text), host, this.name);
    yield* await this.access.own.find(host, this.name, fresh).catch(unreadable);
    yield undefined;
  }
}
