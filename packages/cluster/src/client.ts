import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { pipeline, type Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
// The package's index loads a class for every API type, which costs 75 MB. Those also drop fields, so we read raw JSON.
import { KubeConfig } from '@kubernetes/client-node/dist/config.js';
import type { KubeObject } from '@gatehouse/kube';

const TIMEOUT_MS = 30_000;

export class ClusterError extends Error {
  /** Zero when the API server gave no answer. */
  readonly status: number;
  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

export interface Call {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  query?: Record<string, string | undefined>;
  body?: unknown;
  /** Ask for metadata alone. */
  metadataOnly?: 'PartialObjectMetadata' | 'PartialObjectMetadataList';
  timeout?: number;
  signal?: AbortSignal;
}

export interface Page {
  apiVersion: string;
  kind: string;
  metadata: { continue?: string; resourceVersion: string };
  items: KubeObject[] | null;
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
    throw new ClusterError('that is not a valid name', 404);
  return `/${segments.map(encodeURIComponent).join('/')}`;
}

export function orAbsent(error: unknown): undefined {
  if (error instanceof ClusterError && error.status === 404) return undefined;
  throw error;
}

/** The API server, as raw JSON. */
export class ClusterClient {
  private readonly config = new KubeConfig();
  private readonly agent = new https.Agent({ keepAlive: true, maxSockets: 32, timeout: 60_000 });
  private readonly resources = new Map<string, string>();

  /** With no file: $KUBECONFIG, ~/.kube/config or the Pod's ServiceAccount. */
  constructor(kubeconfig?: string) {
    try {
      if (kubeconfig) this.config.loadFromFile(kubeconfig);
      else this.config.loadFromDefault();
    } catch (error) {
      // A YAML error goes on to quote the lines around it, which hold credentials.
      throw new ClusterError(`cannot read the kubeconfig: ${(error as Error).message.split('\n')[0]}`, 0);
    }
    if (!this.config.getCurrentCluster() || this.config.getCurrentContext() === 'loaded-context') {
      throw new ClusterError('no cluster is configured: give --kubeconfig, or set a current context', 0);
    }
  }

  /** The response's body, once its status is known to be good. */
  async stream(
    path: string,
    { method = 'GET', query = {}, body, metadataOnly, timeout = TIMEOUT_MS, signal }: Call,
  ): Promise<Readable> {
    const cluster = this.config.getCurrentCluster()!;
    const url = new URL(cluster.server.replace(/\/$/, '') + path);
    for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
    const headers = {
      accept: metadataOnly
        ? `application/json;as=${metadataOnly};g=meta.k8s.io;v=v1,application/json`
        : 'application/json',
      'accept-encoding': 'gzip',
      'content-type': method === 'PATCH' ? 'application/json-patch+json' : 'application/json',
      'user-agent': 'gatehouse',
    };
    const options: https.RequestOptions = { method, headers, signal };
    await this.config.applyToHTTPSOptions(options);
    const secure = url.protocol === 'https:';
    if (secure && !cluster.proxyUrl) options.agent = this.agent;
    const request = (secure ? https : http).request(url, options);
    const timer = setTimeout(() => request.destroy(new Error('it timed out')), timeout).unref();
    request.once('close', () => clearTimeout(timer)).end(body === undefined ? undefined : JSON.stringify(body));
    const [response] = (await once(request, 'response').catch((error: Error) => {
      throw new ClusterError(`cannot reach the API server at ${url.host}: ${error.message}`, 0);
    })) as [IncomingMessage];
    request.on('error', (error) => response.destroy(error));
    const content =
      response.headers['content-encoding'] === 'gzip'
        ? pipeline(response, createGunzip({ chunkSize: 256 * 1024 }), () => undefined)
        : response;
    const status = response.statusCode!;
    if (status < 300) return content;
    const answer = await text(content);
    const reason = answer.startsWith('{')
      ? (JSON.parse(answer) as { message?: string }).message
      : answer.slice(0, 200).trim();
    throw new ClusterError(`the API server answered ${status} to ${method} ${path}: ${reason}`, status);
  }

  async call<Result = KubeObject>(path: string, call: Call = {}): Promise<Result> {
    return JSON.parse(await text(await this.stream(path, call))) as Result;
  }

  /** A collection, a page at a time. The next page is fetched while the caller works on this one. */
  async *pages(path: string, call: Call = {}, limit = 500): AsyncGenerator<Page> {
    const fetchPage = (token?: string): Promise<Page> =>
      this.call<Page>(path, { ...call, query: { ...call.query, limit: String(limit), continue: token } });
    for (let next: Promise<Page> | undefined = fetchPage(); next;) {
      const page: Page = await next;
      next = page.metadata.continue ? fetchPage(page.metadata.continue) : undefined;
      next?.catch(() => undefined);
      yield page;
    }
  }

  /** The plural name of a kind; undefined if the cluster does not serve it. */
  async resourceOf(apiVersion: string, kind: string): Promise<string | undefined> {
    const key = `${apiVersion}/${kind}`;
    if (!this.resources.has(key)) {
      const served = await this.call<{ resources: { name: string; kind: string }[] }>(pathOf(apiVersion, '')).catch(
        orAbsent,
      );
      for (const resource of served?.resources ?? [])
        if (!resource.name.includes('/')) this.resources.set(`${apiVersion}/${resource.kind}`, resource.name);
    }
    return this.resources.get(key);
  }

  /** Each API group's versions, the preferred one first. */
  async apiVersions(): Promise<string[]> {
    const { groups } = await this.call<{ groups: { versions: { groupVersion: string }[] }[] }>('/apis');
    return ['v1', ...groups.flatMap(({ versions }) => versions.map((version) => version.groupVersion))];
  }

  close(): void {
    this.agent.destroy();
  }
}
