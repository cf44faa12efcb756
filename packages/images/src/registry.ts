import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Challenge } from './challenge.ts';
import type { Credential } from './docker-config.ts';
import { LookupError, statusError } from './lookup-error.ts';
import type { ImageObserver } from './service.ts';
import type { HttpRequest, HttpResponse, Transport } from './transport.ts';

const MAX_RUNNING = 8;
const MAX_WAITING = 500;
const MAX_RETRY_AFTER_MS = 60_000;

type Request = Omit<HttpRequest, 'url'>;

function basic(credential: Credential | undefined): string | undefined {
  return credential && 'username' in credential
    ? `Basic ${Buffer.from(`${credential.username}:${credential.password}`).toString('base64')}`
    : undefined;
}

/** A bad certificate is not among these codes: it is an error to report, and no reason to drop TLS. */
function suggestsOtherProtocol({ cause }: LookupError): boolean {
  const code = (cause as NodeJS.ErrnoException | undefined)?.code;
  return /^(ERR_SSL_|EPROTO|ECONNRE|UND_ERR_SOCKET)/.test(String(code));
}

/** One registry host. Each has its own queue, so that a slow one delays only its own images. */
export class Registry {
  readonly host: string;
  /** How it last asked us to log in. */
  challenge: Challenge | undefined;
  private readonly transport: Transport;
  private readonly observer: ImageObserver | undefined;
  private readonly slots = pLimit(MAX_RUNNING);
  private readonly tokens = new LRUCache<string, string>({
    max: 200,
    maxSize: 1_000_000,
    sizeCalculation: (token) => token.length,
  });
  /** When each caller may ask again. Registries limit by account, so one tenant's 429 does not stop the others. */
  private readonly pauses = new LRUCache<string, true>({ max: 200 });
  /** A listed registry may speak either protocol; the one that last worked comes first. */
  private protocols: string[];

  constructor(host: string, listed: boolean, transport: Transport, observer?: ImageObserver) {
    this.host = host;
    this.protocols = listed ? ['https', 'http'] : ['https'];
    this.transport = transport;
    this.observer = observer;
  }

  /** Runs a whole look-up in one of this registry's slots. */
  queue<Value>(lookUp: () => Promise<Value>, patient: boolean): Promise<Value> {
    if (patient || this.slots.pendingCount < MAX_WAITING) return this.slots(lookUp);
    return Promise.reject(new LookupError('unavailable', `too many look-ups are waiting for ${this.host}`));
  }

  async send(path: string, request: Request, caller: string): Promise<HttpResponse> {
    if (this.pauses.has(caller)) throw statusError(this.host, 429);
    const started = performance.now();
    let result = 'error';
    try {
      const response = await this.sendByAnyProtocol(path, request);
      result =
        response.status < 400
          ? 'ok'
          : [401, 403, 404, 429].includes(response.status)
            ? String(response.status)
            : 'error';
      const retryAfter =
        response.status === 429 || response.status === 503 ? response.header('retry-after') : undefined;
      const wait = retryAfter ? Number(retryAfter) * 1000 || Date.parse(retryAfter) - Date.now() : 0;
      if (wait >= 1) this.pauses.set(caller, true, { ttl: Math.round(Math.min(wait, MAX_RETRY_AFTER_MS)) });
      return response;
    } finally {
      this.observer?.registryCall(this.host, result, (performance.now() - started) / 1000);
    }
  }

  private async sendByAnyProtocol(path: string, request: Request): Promise<HttpResponse> {
    const [first, second] = this.protocols as [string, string?];
    const host = this.host === 'docker.io' ? 'registry-1.docker.io' : this.host;
    const sendBy = (protocol: string): Promise<HttpResponse> =>
      this.transport.send({ ...request, url: new URL(`${protocol}://${host}${path}`) });
    try {
      return await sendBy(first);
    } catch (error) {
      if (!second || !suggestsOtherProtocol(error as LookupError)) throw error;
      const response = await sendBy(second);
      if (response.status !== 400) this.protocols = [second, first];
      else throw error;
      return response;
    }
  }

  /** The Authorization header for a credential, or for none. Undefined if it is of no use here. */
  async authorize(
    repository: string,
    credential: Credential | undefined,
    signal: AbortSignal,
    fresh: boolean,
  ): Promise<string | undefined> {
    const { challenge } = this;
    if (challenge?.scheme !== 'bearer') return basic(credential);
    const key = createHash('sha256')
      .update(JSON.stringify([repository, credential]))
      .digest('base64');
    const known = fresh ? undefined : this.tokens.get(key);
    if (known) return known;

    const url = URL.parse(challenge.realm);
    if (!url) throw new LookupError('invalid', `${this.host} named an invalid token service`);
    const query = { ...(challenge.service && { service: challenge.service }), scope: `repository:${repository}:pull` };
    let request: Request = { method: 'GET', headers: { authorization: basic(credential) }, signal };
    if (credential && 'identityToken' in credential) {
      const form = new URLSearchParams({
        ...query,
        grant_type: 'refresh_token',
        refresh_token: credential.identityToken,
        client_id: 'gatehouse',
      });
      request = {
        method: 'POST',
        headers: { 'content-type': 'application/x-www-form-urlencoded' },
        body: form.toString(),
        signal,
      };
    } else {
      for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
    }
    const response = await this.transport.send({ ...request, url });
    if (response.status === 429 || response.status >= 500) throw statusError(url.host, response.status);
    if (response.status !== 200) return undefined;
    const answer = parseJson(response) as { token?: unknown; access_token?: unknown; expires_in?: unknown };
    const token = answer.token || answer.access_token;
    if (typeof token !== 'string') throw new LookupError('invalid', `${url.host} sent no token`);
    this.tokens.set(key, `Bearer ${token}`, {
      ttl: Math.max(1, Math.min(Math.floor(Number(answer.expires_in)) || 60, 600) - 10) * 1000,
    });
    return `Bearer ${token}`;
  }
}

export function parseJson({ body, url }: HttpResponse): object {
  try {
    return (JSON.parse(body.toString()) as object | null) ?? {};
  } catch {
    throw new LookupError('unavailable', `${url.host} sent something that is not JSON`);
  }
}
