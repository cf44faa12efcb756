import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import type { KubeObject } from '@gatehouse/kube';
import type { ControlPlane } from './control-plane.ts';
import { runPod, type LocalPod } from './kubelet.ts';
import { eventually, freePort, ROOT, run } from './processes.ts';

export const CHART = join(ROOT, 'charts/gatehouse');

/** The chart, installed by Helm, with its Pods as local processes and a TCP balancer in the place of kube-proxy. */
export class Release {
  /** The replicas that get new connections. */
  readonly replicas: LocalPod[] = [];
  private readonly plane: ControlPlane;
  private readonly servicePort: number;
  private turn = 0;

  private constructor(plane: ControlPlane, servicePort: number) {
    this.plane = plane;
    this.servicePort = servicePort;
  }

  static async install(plane: ControlPlane, values: object, replicas = 1): Promise<Release> {
    const release = new Release(plane, await freePort());
    await release.helm('install', ...release.withValues(values), '--create-namespace');
    const { clusterIP } = (await release.read('v1', 'Service')).spec as { clusterIP: string };
    await plane.sandbox.listen(release.balancer(), release.servicePort, clusterIP);
    await Promise.all(Array.from({ length: replicas }, () => release.addReplica()));
    if (replicas > 0) await release.reachable();
    return release;
  }

  helm(command: string, ...args: string[]): Promise<string> {
    const home = join(this.plane.sandbox.folder, 'helm');
    const env = { HELM_CACHE_HOME: home, HELM_CONFIG_HOME: home, HELM_DATA_HOME: home, KUBECACHEDIR: home };
    return run(
      'helm',
      [command, 'gatehouse', ...args, '--namespace=gatehouse', `--kubeconfig=${this.plane.kubeconfig}`],
      { env },
    );
  }

  /** Upgrades to these values, and lets the running replicas see the new ConfigMap. */
  async upgrade(values: object, ...args: string[]): Promise<void> {
    const before = JSON.stringify((await this.read('v1', 'ConfigMap')).data);
    await this.helm('upgrade', ...this.withValues(values), ...args);
    if (before !== JSON.stringify((await this.read('v1', 'ConfigMap')).data)) await this.reloadPolicy();
  }

  /** Waits until each replica has loaded or refused the policy that is now in the ConfigMap. */
  async reloadPolicy(): Promise<void> {
    await Promise.all(
      this.replicas.map(async (replica) => {
        const loads = (): number => replica.logs().filter(({ msg }) => /^(the )?policy/.test(String(msg))).length;
        const before = loads();
        await replica.syncVolumes();
        await eventually(() => loads() > before);
      }),
    );
  }

  async read(apiVersion: string, kind: string, name = 'gatehouse'): Promise<KubeObject> {
    return (
      await this.plane.at({
        apiVersion,
        kind,
        metadata: { name, namespace: /Configuration|Cluster/.test(kind) ? undefined : 'gatehouse' },
      })
    ).body;
  }

  async addReplica(apiServer?: string): Promise<LocalPod> {
    const replica = await runPod(this.plane, await this.read('apps/v1', 'Deployment'), apiServer);
    this.replicas.push(replica);
    return replica;
  }

  /** Signals a replica, and takes it out of the Service a moment later, as Kubernetes does. */
  async removeReplica(replica: LocalPod, signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    const ended = replica.stop(signal);
    await Promise.race([ended, new Promise((resolve) => setTimeout(resolve, 300))]);
    this.replicas.splice(this.replicas.indexOf(replica), 1);
    return ended;
  }

  async startAudit(): Promise<LocalPod> {
    return runPod(this.plane, await this.read('apps/v1', 'Deployment', 'gatehouse-audit'));
  }

  /** Waits until the API server's requests arrive. */
  async reachable(): Promise<void> {
    const count = async (): Promise<number> =>
      (
        await Promise.all(
          this.replicas.map((replica) => replica.metric('gatehouse_admission_requests_total', 'validate')),
        )
      ).reduce((a, b) => a + b);
    const before = await count();
    // Istio's placeholder is an image that no rule looks up.
    const template = { spec: { containers: [{ name: 'probe', image: 'auto' }] } };
    await eventually(async () => {
      await this.plane.submit(
        { apiVersion: 'v1', kind: 'PodTemplate', metadata: { namespace: 'default', name: 'probe' }, template },
        { dryRun: true },
      );
      return (await count()) > before;
    });
  }

  private withValues(values: object): string[] {
    const all = {
      image: { repository: 'registry.example/gatehouse' },
      service: { port: this.servicePort },
      drainSeconds: 1,
      ...values,
    };
    return [CHART, `--values=${this.plane.sandbox.write(this.plane.sandbox.path('values.yaml'), all)}`];
  }

  private balancer(): ReturnType<typeof createServer> {
    return createServer({ noDelay: true }, (socket) => {
      const replica = this.replicas[this.turn++ % this.replicas.length];
      if (!replica) return void socket.destroy();
      const upstream = connect({ host: '127.0.0.1', port: replica.port, noDelay: true });
      socket
        .on('error', () => upstream.destroy())
        .pipe(upstream)
        .on('error', () => socket.destroy())
        .pipe(socket);
    });
  }
}
