import { lookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import { createSecureContext, getCACertificates } from 'node:tls';
import { EnvHttpProxyAgent, type Dispatcher } from 'undici';
import { forbiddenHost, isForbiddenAddress, isListed, refusalOf } from './address-guard.ts';
import { LookupError } from './lookup-error.ts';
import type { RegistrySettings } from './service.ts';

const MAX_BODY_BYTES = 4 * 1024 * 1024;
const SMALL_BODY_BYTES = 64 * 1024;
const MAX_LARGE_BYTES = 32 * 1024 * 1024;
const MAX_REDIRECTS = 5;

export interface HttpRequest {
  method: 'GET' | 'HEAD' | 'POST';
  url: URL;
  headers: Record<string, string | undefined>;
  body?: string;
  signal: AbortSignal;
}

export interface HttpResponse {
  status: number;
  /** After redirects. */
  url: URL;
  header(name: string): string | undefined;
  body: Buffer;
}

/** Checks the addresses that the socket will use, so a name cannot change between the check and the connection. */
export function guardLookup(resolve: LookupFunction): LookupFunction {
  return (hostname, options, callback) => {
    resolve(hostname, options, (error, found, family) => {
      const addresses = typeof found === 'string' ? [found] : (found?.map(({ address }) => address) ?? []);
      callback(
        error ?? (addresses.some(isForbiddenAddress) ? new LookupError('refused', forbiddenHost(hostname)) : null),
        found,
        family,
      );
    });
  };
}

/** The bytes that all large responses hold now. Tenants can name many registries, so a limit on each is not enough. */
let largeBytes = 0;

async function readBody(body: Dispatcher.ResponseData['body'], host: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let [size, charged] = [0, 0];
  try {
    for await (const chunk of body as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > MAX_BODY_BYTES) throw new LookupError('unavailable', `${host} sent more than 4 MiB`);
      chunks.push(chunk);
      if (size <= SMALL_BODY_BYTES) continue;
      charged += chunk.length;
      if ((largeBytes += chunk.length) > MAX_LARGE_BYTES)
        throw new LookupError('unavailable', `${host} sent a large response while too many others were being read`);
    }
    return Buffer.concat(chunks);
  } finally {
    largeBytes -= charged;
  }
}

/** HTTP with the address guard, bounded bodies, private CAs and the proxy variables. */
export class Transport {
  private readonly insecure: readonly string[];
  private readonly guarded: Dispatcher;
  private readonly listed: Dispatcher;

  constructor({ insecure, certificateAuthorities }: RegistrySettings) {
    this.insecure = insecure;
    const tls =
      certificateAuthorities.length > 0
        ? { secureContext: createSecureContext({ ca: [...getCACertificates(), ...certificateAuthorities] }) }
        : {};
    const options = { requestTls: tls, proxyTls: tls, allowH2: false };
    this.guarded = new EnvHttpProxyAgent({ ...options, connect: { ...tls, lookup: guardLookup(lookup) } });
    this.listed = new EnvHttpProxyAgent({ ...options, connect: tls });
  }

  async send(request: HttpRequest): Promise<HttpResponse> {
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      const response = await this.sendOnce(request);
      const location = response.header('location');
      if (![301, 302, 303, 307, 308].includes(response.status) || !location || request.body) return response;
      const url = URL.parse(location, request.url.href);
      if (!url) throw new LookupError('invalid', `${request.url.host} redirected to an invalid URL`);
      const headers =
        url.origin === request.url.origin ? request.headers : { ...request.headers, authorization: undefined };
      request = { ...request, url, headers };
    }
    throw new LookupError('invalid', `${request.url.host} redirected too many times`);
  }

  private async sendOnce({ url, headers, ...request }: HttpRequest): Promise<HttpResponse> {
    const refusal = refusalOf(url, this.insecure);
    if (refusal) throw new LookupError('refused', refusal);
    try {
      const response = await (isListed(url, this.insecure) ? this.listed : this.guarded).request({
        ...request,
        origin: url.origin,
        path: url.pathname + url.search,
        headers: { ...headers, 'user-agent': 'gatehouse' },
        // Without this, undici closes the connection after each HEAD.
        reset: false,
      });
      const header = (name: string): string | undefined =>
        [response.headers[name] ?? []].flat().join(', ') || undefined;
      return { status: response.statusCode, url, header, body: await readBody(response.body, url.host) };
    } catch (error) {
      if (error instanceof LookupError) throw error;
      const { code, name } = error as NodeJS.ErrnoException;
      throw new LookupError(
        'unavailable',
        request.signal.aborted ? `${url.host} timed out` : `${url.host} cannot be reached (${code ?? name})`,
        { cause: error },
      );
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.guarded.close(), this.listed.close()]);
  }
}
