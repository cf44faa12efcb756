import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Agent, request } from 'undici';
import { pathOf } from '@gatehouse/cluster';
import type { KubeObject } from '@gatehouse/kube';
import { attempt, eventually, freePort, run, type Result, type Running, type Sandbox } from './processes.ts';

export interface ApiOptions {
  method?: string;
  body?: unknown;
  /** The user to act as, in place of the administrator. */
  as?: string;
  groups?: string[];
}

export interface ApiAnswer {
  status: number;
  body: KubeObject & { message?: string; items?: KubeObject[] };
  warnings: string[];
}

function resourceOf(kind: string): string {
  return `${kind.toLowerCase()}s`.replace(/sss$/, 'sses').replace(/ys$/, 'ies');
}

/** etcd, kube-apiserver and kube-controller-manager on loopback. There is no kubelet, so Pods stay Pending. */
export class ControlPlane {
  kubeconfig = '';
  url = '';
  caFile = '';
  readonly sandbox: Sandbox;
  private readonly token = randomUUID();
  private serverArgs: string[] = [];
  private server: Running | undefined;
  private agent: Agent | undefined;

  private constructor(sandbox: Sandbox) {
    this.sandbox = sandbox;
  }

  static async start(
    sandbox: Sandbox,
    { serverFlags = [] as string[], controllers = true } = {},
  ): Promise<ControlPlane> {
    const plane = new ControlPlane(sandbox);
    const [client, peer, port] = [
      `http://127.0.0.1:${await freePort()}`,
      `http://127.0.0.1:${await freePort()}`,
      await freePort(),
    ];
    sandbox.start('etcd', [
      `--data-dir=${sandbox.path('etcd')}`,
      `--listen-client-urls=${client}`,
      `--advertise-client-urls=${client}`,
      `--listen-peer-urls=${peer}`,
      `--initial-advertise-peer-urls=${peer}`,
      `--initial-cluster=default=${peer}`,
      '--unsafe-no-fsync',
    ]);
    const key = sandbox.write(
      sandbox.path('accounts.key'),
      generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ type: 'sec1', format: 'pem' }),
    );
    const certificates = sandbox.path('certificates');
    plane.url = `https://127.0.0.1:${port}`;
    plane.caFile = `${certificates}/apiserver.crt`;
    plane.kubeconfig = plane.kubeconfigFor(plane.token);
    plane.serverArgs = [
      `--etcd-servers=${client}`,
      '--bind-address=127.0.0.1',
      '--advertise-address=127.0.0.1',
      '--endpoint-reconciler-type=none',
      `--secure-port=${port}`,
      `--cert-dir=${certificates}`,
      `--token-auth-file=${sandbox.write(sandbox.path('tokens.csv'), `${plane.token},admin,admin,system:masters\n`)}`,
      '--authorization-mode=RBAC',
      `--service-account-key-file=${key}`,
      `--service-account-signing-key-file=${key}`,
      '--service-account-issuer=https://kubernetes.default.svc',
      '--allow-privileged',
      // With cluster IPs on loopback, a local process can stand behind an unchanged Service.
      '--service-cluster-ip-range=127.96.0.0/16',
      ...serverFlags,
    ];
    await plane.startServer();
    if (controllers) {
      sandbox.start('kube-controller-manager', [
        `--kubeconfig=${plane.kubeconfig}`,
        '--secure-port=0',
        '--leader-elect=false',
        '--use-service-account-credentials',
        `--service-account-private-key-file=${key}`,
        `--root-ca-file=${plane.caFile}`,
        '--kube-api-qps=500',
        '--controllers=deployment,replicaset,replicationcontroller,statefulset,daemonset,job,cronjob,garbagecollector,namespace,clusterrole-aggregation',
      ]);
    }
    return plane;
  }

  private async startServer(): Promise<void> {
    const server = (this.server = this.sandbox.start('kube-apiserver', this.serverArgs));
    await eventually(async () => {
      this.agent = new Agent({ connect: { ca: readFileSync(this.caFile) }, allowH2: false });
      return (await this.api('/readyz')).status === 200;
    }, 90_000).catch(() => Promise.reject(new Error(`kube-apiserver did not start:\n${server.output().slice(-3000)}`)));
    this.sandbox.defer(() => this.agent!.destroy());
  }

  async restartServer(): Promise<void> {
    await this.server!.stop();
    await this.startServer();
  }

  kubeconfigFor(token: string, server = this.url): string {
    const config = {
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': 'local',
      clusters: [{ name: 'local', cluster: { server, 'certificate-authority': this.caFile } }],
      users: [{ name: 'local', user: { token } }],
      contexts: [{ name: 'local', context: { cluster: 'local', user: 'local' } }],
    };
    return this.sandbox.write(this.sandbox.path('kubeconfig'), config, 0o600);
  }

  async api(path: string, { method = 'GET', body, as, groups }: ApiOptions = {}): Promise<ApiAnswer> {
    const type = method !== 'PATCH' ? 'json' : Array.isArray(body) ? 'json-patch+json' : 'merge-patch+json';
    const headers = {
      authorization: `Bearer ${this.token}`,
      'content-type': `application/${type}`,
      'impersonate-user': as,
      'impersonate-group': groups,
    };
    const response = await request(this.url + path, {
      method,
      headers,
      body: typeof body === 'string' ? body : JSON.stringify(body),
      dispatcher: this.agent,
    });
    const text = await response.body.text();
    return {
      status: response.statusCode,
      body: text.startsWith('{') ? JSON.parse(text) : { message: text },
      warnings: [response.headers.warning ?? []].flat(),
    };
  }

  /** Tries to create an object, and gives the answer whatever it is. */
  submit(object: KubeObject, options: ApiOptions & { dryRun?: boolean } = {}): Promise<ApiAnswer> {
    const path = pathOf(object.apiVersion, resourceOf(object.kind), object.metadata?.namespace);
    return this.api(path + (options.dryRun ? '?dryRun=All' : ''), { ...options, method: 'POST', body: object });
  }

  async create(object: KubeObject, options?: ApiOptions): Promise<KubeObject> {
    const { status, body } = await this.submit(object, options);
    if (status !== 201) throw new Error(body.message);
    return body;
  }

  /** Reads an object again; or changes it, or its `subresource`, as the options say. */
  at({ apiVersion, kind, metadata }: KubeObject, options: ApiOptions = {}, subresource = ''): Promise<ApiAnswer> {
    return this.api(pathOf(apiVersion, resourceOf(kind), metadata!.namespace, metadata!.name) + subresource, options);
  }

  patch(object: KubeObject, body: unknown, options?: ApiOptions): Promise<ApiAnswer> {
    return this.at(object, { ...options, method: 'PATCH', body });
  }

  async list(apiVersion: string, kind: string, namespace?: string, selector = ''): Promise<KubeObject[]> {
    const { body } = await this.api(
      `${pathOf(apiVersion, resourceOf(kind), namespace)}?labelSelector=${encodeURIComponent(selector)}`,
    );
    return body.items!.map((item) => ({ ...item, apiVersion, kind }));
  }

  /** Waits until a workload has this many Pods, by its `app` label. */
  podsOf({ metadata }: KubeObject, count = 1): Promise<KubeObject[]> {
    return eventually(async () => {
      const pods = (await this.list('v1', 'Pod', metadata!.namespace, `app=${metadata!.name}`)).filter(
        (pod) => !pod.metadata!.deletionTimestamp,
      );
      return pods.length === count && pods;
    });
  }

  async namespace(name: string, labels: Record<string, string> = {}): Promise<KubeObject> {
    const namespace = await this.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels } });
    await this.create({ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { namespace: name, name: 'default' } });
    return namespace;
  }

  tryKubectl(args: string[], input?: string): Promise<Result> {
    return attempt(
      'kubectl',
      [`--kubeconfig=${this.kubeconfig}`, `--cache-dir=${this.sandbox.folder}/kubectl`, ...args],
      { input },
    );
  }

  kubectl(args: string[], input?: string): Promise<string> {
    return run('kubectl', [`--kubeconfig=${this.kubeconfig}`, `--cache-dir=${this.sandbox.folder}/kubectl`, ...args], {
      input,
    });
  }
}
