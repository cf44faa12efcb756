import { once } from 'node:events';
import http, { type ClientRequest, type IncomingMessage } from 'node:http';
import https from 'node:https';
import { pipeline, type Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import type { KubeConfig } from '@kubernetes/client-node/dist/config.js';
import type { KubeObject } from '@gatehouse/kube';
import { ClusterError, orAbsent } from './cluster-error.ts';
import { connect, type Connection } from './connection.ts';
import { isThrottled, readPages, retrying, type ObjectList } from './pages.ts';
import { readCache } from './read-cache.ts';
import { readRefusal } from './refusal.ts';

const TIMEOUT_MS = 30_000;
const DISCOVERY_TTL_MS = 3_600_000;
/** When nodes are drained, hundreds of reviews each need a different owner, and a busy API server is slow to answer. */
const MAX_SOCKETS = 256;
/** No review waits longer than this, so a call that has had no socket by then is of no use. */
const QUEUE_MS = 30_000;

export interface Call {
  /** Unzipping takes memory that the process does not give back. */
  uncompressed?: boolean;
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  query?: Record<string, string | undefined>;
  body?: unknown;
  /** Ask for metadata alone. */
  metadataOnly?: 'PartialObjectMetadata' | 'PartialObjectMetadataList';
  /** In milliseconds. It starts when the call has a socket, so waiting behind other calls does not count. */
  timeout?: number;
  signal?: AbortSignal;
}

interface ApiResource {
  verbs?: string[];
  name: string;
  kind: string;
}

/** The path of a collection or an object. Names may come from tenants, so each stays one segment. */
export function pathOf(apiVersion: string, resource: string, namespace?: string, name?: string): string {
  const group = apiVersion.split('/');
  const segments = [
    group.length > 1 ? 'apis' : 'api',
    ...group,
    ...(namespace ? ['namespaces', namespace] : []),
    ...(resource ? [resource] : []),
    ...(name === undefined ? [] : [name]),
  ];
  if (group.length > 2 || segments.some((segment) => /^\.{0,2}$|[/%]/.test(segment)))
    throw new ClusterError('not-found', 'that is not a valid name');
  return `/${segments.map(encodeURIComponent).join('/')}`;
}

function limitTime(request: ClientRequest, timeout: number): void {
  const giveUp = (): void => void request.destroy(new Error('it timed out'));
  let timer = setTimeout(giveUp, QUEUE_MS).unref();
  request.once('socket', () => {
    clearTimeout(timer);
    timer = setTimeout(giveUp, timeout).unref();
  });
  request.once('close', () => clearTimeout(timer));
}

/** The API server, as raw JSON. */
export class ClusterClient {
  readonly config: KubeConfig;
  /** The name of the kubeconfig's context, or `in-cluster` for a Pod's ServiceAccount. */
  readonly context: string;
  /** The context's namespace, if it has one. */
  readonly namespace: string | undefined;
  private readonly authenticator: Connection['authenticator'];
  private readonly agent = new https.Agent({ keepAlive: true, maxSockets: MAX_SOCKETS, timeout: 60_000 });
  private readonly resources = readCache<ApiResource[]>(1000, DISCOVERY_TTL_MS);

  /** With no file: $KUBECONFIG, ~/.kube/config or the Pod's ServiceAccount. With no context: the current one. */
  constructor(kubeconfig?: string, context?: string) {
    const connection = connect(kubeconfig, context);
    this.config = connection.config;
    this.context = connection.context;
    this.namespace = connection.namespace;
    this.authenticator = connection.authenticator;
  }

  /** The response's body, once its status is known to be good. */
  private async stream(
    path: string,
    { uncompressed, method = 'GET', query = {}, body, metadataOnly, timeout = TIMEOUT_MS, signal }: Call,
  ): Promise<Readable> {
    const cluster = this.config.getCurrentCluster()!;
    const url = new URL(cluster.server.replace(/\/$/, '') + path);
    for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
    const headers = {
      accept: metadataOnly
        ? `application/json;as=${metadataOnly};g=meta.k8s.io;v=v1,application/json`
        : 'application/json',
      'accept-encoding': uncompressed ? 'identity' : 'gzip',
      'content-type': method === 'PATCH' ? 'application/json-patch+json' : 'application/json',
      'user-agent': 'gatehouse',
    };
    const options: https.RequestOptions = { method, headers, signal };
    await this.config.applyToHTTPSOptions(options);
    const secure = url.protocol === 'https:';
    if (secure && !cluster.proxyUrl) options.agent = this.agent;
    const request = (secure ? https : http).request(url, options);
    limitTime(request, timeout);
    request.end(body === undefined ? undefined : JSON.stringify(body));
    const [response] = (await once(request, 'response').catch((error: Error) => {
      throw new ClusterError('unavailable', `cannot reach the API server at ${url.host}: ${error.message}`, {
        cause: error,
      });
    })) as [IncomingMessage];
    request.on('error', (error) => response.destroy(error));
    const content =
      response.headers['content-encoding'] === 'gzip'
        ? pipeline(response, createGunzip({ chunkSize: 256 * 1024 }), () => undefined)
        : response;
    const status = response.statusCode!;
    if (status < 300) return content;
    if (status === 401) this.authenticator?.expire();
    throw await readRefusal(`${method} ${path}`, response, content);
  }

  async call<Result = KubeObject>(path: string, call: Call = {}): Promise<Result> {
    const content = await this.stream(path, call);
    try {
      return (await json(content)) as Result;
    } catch (error) {
      // A parser's message quotes the text around the fault, which may be a Secret's.
      if (error instanceof SyntaxError)
        throw new ClusterError('unavailable', `the API server's answer for ${path} is not JSON`);
      throw new ClusterError(
        'unavailable',
        `the API server's answer for ${path} broke off: ${(error as Error).message}`,
        { cause: error },
      );
    }
  }

  /** A read that waits out a 429. One with a timeout is for a review, which has its own deadline and its own retries. */
  read<Result = KubeObject>(path: string, call: Call = {}, mayPass = isThrottled): Promise<Result> {
    const attempt = (): Promise<Result> => this.call<Result>(path, call);
    return call.timeout === undefined ? retrying(attempt, mayPass, call.signal) : attempt();
  }

  /** A collection, a page at a time. A wrong address fails at once, but a list that has begun waits out an outage. */
  async *pages(path: string, call: Call = {}, limit = 500): AsyncGenerator<ObjectList> {
    const ended = new AbortController();
    const signal = call.signal ? AbortSignal.any([call.signal, ended.signal]) : ended.signal;
    try {
      yield* readPages((token) => {
        const query = { ...call.query, limit: String(limit), continue: token };
        return this.read(path, { ...call, query, signal }, token ? ({ code }) => code === 'unavailable' : isThrottled);
      });
    } finally {
      // A caller that stops early would leave the next page's retries running.
      ended.abort();
    }
  }

  /** The plural name of a kind; undefined if the cluster does not serve it. */
  async resourceOf(apiVersion: string, kind: string, timeout?: number): Promise<string | undefined> {
    const discover = (): Promise<ApiResource[]> => this.resourcesIn(apiVersion, timeout);
    const find = (resources: ApiResource[]): string | undefined => resources.find((one) => one.kind === kind)?.name;
    const resources = this.resources(apiVersion, discover);
    if (resources instanceof Promise) return find(await resources);
    // The kind may have been defined since the list was read.
    return find(resources) ?? find(await this.resources(apiVersion, discover, true));
  }

  async resourcesIn(apiVersion: string, timeout?: number): Promise<ApiResource[]> {
    const list = await this.read<{ resources: ApiResource[] }>(pathOf(apiVersion, ''), { timeout }).catch(orAbsent);
    return list?.resources.filter(({ name }) => !name.includes('/')) ?? [];
  }

  /** Each API group's versions, the preferred one first. */
  async apiVersions(): Promise<string[]> {
    const { groups } = await this.read<{ groups: { versions: { groupVersion: string }[] }[] }>('/apis');
    return ['v1', ...groups.flatMap(({ versions }) => versions.map((version) => version.groupVersion))];
  }

  close(): void {
    this.agent.destroy();
  }
}
