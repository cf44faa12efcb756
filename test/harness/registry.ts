import { hash, randomUUID } from 'node:crypto';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import { eventually, freePort, run, type Sandbox } from './processes.ts';

const OCI = 'application/vnd.oci.image';

export type Interceptor = (request: IncomingMessage, response: ServerResponse) => unknown;

export function basicAuth(user: string, password: string): string {
  return `Basic ${btoa(`${user}:${password}`)}`;
}

/** A real registry, behind a proxy that records requests and can stand in for it to cause faults. */
export class Registry {
  /** The proxy's address, which images are named by. */
  host = '';
  /** `METHOD path` of each request that came through the proxy. */
  readonly requests: string[] = [];
  /** Answers in the registry's place by returning anything but undefined. */
  intercept: Interceptor | undefined;
  private readonly port: number;
  private readonly headers: Record<string, string>;

  private constructor(port: number, headers: Record<string, string>) {
    this.port = port;
    this.headers = headers;
  }

  /** crane's registry; or, with `login`, Distribution with that account. */
  static async start(sandbox: Sandbox, login?: { user: string; password: string }): Promise<Registry> {
    const port = await freePort();
    if (login) {
      const path = sandbox.write(sandbox.path('htpasswd'), await run('htpasswd', ['-Bbn', login.user, login.password]));
      const config = {
        version: '0.1',
        storage: { inmemory: {} },
        http: { addr: `127.0.0.1:${port}` },
        auth: { htpasswd: { realm: 'test', path } },
      };
      sandbox.start('docker-registry', ['serve', sandbox.write(sandbox.path('registry.yaml'), config)]);
    } else {
      sandbox.start('crane', ['registry', 'serve', `--address=127.0.0.1:${port}`]);
    }
    const registry = new Registry(port, login ? { authorization: basicAuth(login.user, login.password) } : {});
    await eventually(async () => (await registry.fetch('/v2/')).ok);
    registry.host = `127.0.0.1:${await sandbox.listen(createServer(registry.handle))}`;
    return registry;
  }

  readonly handle = (incoming: IncomingMessage, response: ServerResponse): void => {
    this.requests.push(`${incoming.method} ${incoming.url}`);
    if (this.intercept?.(incoming, response) !== undefined) return;
    const { method, url: path, headers } = incoming;
    const forward = request({ host: '127.0.0.1', port: this.port, method, path, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    incoming.pipe(forward.on('error', () => response.destroy()));
  };

  /** Goes to the registry itself, so it is not recorded. */
  fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const accept = `${OCI}.manifest.v1+json, ${OCI}.index.v1+json`;
    return fetch(new URL(path, `http://127.0.0.1:${this.port}`), {
      ...init,
      headers: { accept, ...this.headers, ...init.headers },
    });
  }

  async putBlob(repository: string, body: string): Promise<{ digest: string; size: number }> {
    const digest = `sha256:${hash('sha256', body)}`;
    const location = (await this.fetch(`/v2/${repository}/blobs/uploads/`, { method: 'POST' })).headers.get(
      'location',
    )!;
    await this.put(
      `${location}${location.includes('?') ? '&' : '?'}digest=${digest}`,
      body,
      'application/octet-stream',
    );
    return { digest, size: Buffer.byteLength(body) };
  }

  async putManifest(
    repository: string,
    tag: string | undefined,
    manifest: { mediaType: string; [field: string]: unknown },
  ): Promise<{ mediaType: string; digest: string; size: number }> {
    const body = JSON.stringify({ schemaVersion: 2, ...manifest });
    const digest = `sha256:${hash('sha256', body)}`;
    await this.put(`/v2/${repository}/manifests/${tag ?? digest}`, body, manifest.mediaType);
    return { mediaType: manifest.mediaType, digest, size: body.length };
  }

  /** Pushes a new image under `repository:tag`, moving the tag if it exists. With `architectures`, an index. */
  async push(name: string, architectures?: string[]): Promise<{ image: string; digest: string; pinned: string }> {
    const [repository = '', tag] = name.split(':');
    const platform = async (architecture: string, as?: string): ReturnType<Registry['putManifest']> => {
      const config = await this.putBlob(
        repository,
        JSON.stringify({ architecture, os: 'linux', author: randomUUID(), rootfs: { type: 'layers', diff_ids: [] } }),
      );
      return this.putManifest(repository, as, {
        mediaType: `${OCI}.manifest.v1+json`,
        config: { mediaType: `${OCI}.config.v1+json`, ...config },
        layers: [],
      });
    };
    const manifests = await Promise.all(
      (architectures ?? []).map(async (architecture) => ({
        ...(await platform(architecture)),
        platform: { os: 'linux', architecture },
      })),
    );
    const { digest } = await (architectures
      ? this.putManifest(repository, tag, { mediaType: `${OCI}.index.v1+json`, manifests })
      : platform('amd64', tag));
    return { image: `${this.host}/${name}`, digest, pinned: `${this.host}/${name}@${digest}` };
  }

  private async put(path: string, body: string, type: string): Promise<void> {
    const response = await this.fetch(path, { method: 'PUT', body, headers: { 'content-type': type } });
    if (!response.ok) throw new Error(`PUT ${path}: ${response.status} ${await response.text()}`);
  }
}
