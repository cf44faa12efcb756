import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { valueAt, type KubeObject } from '@gatehouse/kube';
import type { ControlPlane } from './control-plane.ts';
import { completePod, runPod, type LocalPod } from './kubelet.ts';
import { ENTRYPOINT, eventually, EXECUTABLE, freePort, ROOT, run } from './processes.ts';

export const CHART = join(ROOT, 'charts/gatehouse');
export const HELM_3 = join(ROOT, '.tools/helm3/bin/helm');

/** The chart, installed by Helm, with its Pods as local processes and a TCP balancer in the place of kube-proxy. */
export class Release {
  /** The replicas that get new connections. */
  readonly replicas: LocalPod[] = [];
  /** A test may put another Helm, chart or build in the place of each. */
  helmProgram = 'helm';
  chart = CHART;
  entrypoint = ENTRYPOINT;
  private readonly plane: ControlPlane;
  private readonly servicePort: number;
  private turn = 0;

  private constructor(plane: ControlPlane, servicePort: number) {
    this.plane = plane;
    this.servicePort = servicePort;
  }

  /** A release that is not installed yet. */
  static async prepare(plane: ControlPlane): Promise<Release> {
    return new Release(plane, await freePort());
  }

  static async install(plane: ControlPlane, values: object, replicas = 1): Promise<Release> {
    const release = await Release.prepare(plane);
    await release.helm('install', ...release.withValues(values), '--create-namespace');
    await release.start(replicas);
    return release;
  }

  /** Puts the balancer behind the Service, and starts replicas. */
  async start(replicas: number): Promise<void> {
    const { clusterIP } = (await this.read('v1', 'Service')).spec as { clusterIP: string };
    await this.plane.sandbox.listen(this.balancer(), this.servicePort, clusterIP);
    await Promise.all(Array.from({ length: replicas }, () => this.addReplica()));
    if (replicas > 0) await this.reachable();
  }

  /** Runs Helm, and meanwhile the Pods of its hooks. An error also has what those printed. */
  async helm(command: string, ...args: string[]): Promise<string> {
    const home = join(this.plane.sandbox.folder, 'helm');
    const env = { HELM_CACHE_HOME: home, HELM_CONFIG_HOME: home, HELM_DATA_HOME: home, KUBECACHEDIR: home };
    const flags = ['--namespace=gatehouse', `--kubeconfig=${this.plane.kubeconfig}`];
    const running = run(this.helmProgram, [command, 'gatehouse', ...args, ...flags], { env });
    const ended = running.then(
      () => true,
      () => true,
    );
    let printed = '';
    while (!(await Promise.race([ended, sleep(100, false)]))) {
      for (const pod of await this.plane.list('v1', 'Pod', 'gatehouse', 'app.kubernetes.io/component=verify'))
        if (valueAt(pod, ['status', 'phase']) === 'Pending') printed += (await completePod(this.plane, pod)).stderr;
    }
    return running.catch((error: Error) => Promise.reject(new Error(error.message + printed)));
  }

  /** Upgrades to these values. The chart's hook waits until the running replicas have registered the policy. */
  async upgrade(values: object, ...args: string[]): Promise<void> {
    await this.helm('upgrade', ...this.withValues(values), ...args, ...(this.replicas.length ? [] : ['--no-hooks']));
  }

  /** Applies the rendered chart with kubectl, as Argo CD does. */
  async apply(values: object, ...flags: string[]): Promise<void> {
    const manifests = await this.helm('template', ...this.withValues(values), '--no-hooks');
    await this.plane.kubectl(['apply', ...flags, '-f', '-'], manifests);
  }

  /** Replaces each replica in turn, as a Deployment's rolling update does. Gives their exit codes. */
  async rollReplicas(): Promise<(number | null)[]> {
    const codes = [];
    for (const old of [...this.replicas]) {
      await this.addReplica();
      codes.push(await this.removeReplica(old));
    }
    return codes;
  }

  /** Waits until the replicas have registered the stored policy, after a change that runs no hook. */
  async reloadPolicy(): Promise<void> {
    const flags = ['--namespace=gatehouse', '--configuration=gatehouse', '--wait-seconds=40'];
    await run(process.execPath, [EXECUTABLE, 'verify-installation', ...flags, `--kubeconfig=${this.plane.kubeconfig}`]);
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
    const replica = await runPod(this.plane, await this.read('apps/v1', 'Deployment'), {
      apiServer,
      entrypoint: this.entrypoint,
    });
    this.replicas.push(replica);
    // Entries are written once a replica is ready, and a test's next request expects them.
    const configuration = (): Promise<KubeObject> =>
      this.read('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration');
    if (this.replicas.length === 1)
      await eventually(async () => {
        const { webhooks, code, metadata } = await configuration();
        return Boolean(webhooks ?? code ?? metadata!.annotations?.['gatehouse/revision']);
      });
    return replica;
  }

  /** Signals a replica, and takes it out of the Service a moment later, as Kubernetes does. */
  async removeReplica(replica: LocalPod, signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    const ended = replica.stop(signal);
    await Promise.race([ended, new Promise((resolve) => setTimeout(resolve, 300))]);
    this.replicas.splice(this.replicas.indexOf(replica), 1);
    // Nothing waits for the Lease of a killed replica to run out.
    const lease = {
      apiVersion: 'coordination.k8s.io/v1',
      kind: 'Lease',
      metadata: { namespace: 'gatehouse', name: replica.name },
    };
    if (signal === 'SIGKILL') await this.plane.at(lease, { method: 'DELETE' });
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

  /** The chart and a values file, as Helm's arguments. */
  withValues(values: object): string[] {
    const all = {
      image: { repository: 'registry.example/gatehouse' },
      service: { port: this.servicePort },
      drainSeconds: 1,
      ...values,
    };
    return [this.chart, `--values=${this.plane.sandbox.write(this.plane.sandbox.path('values.yaml'), all)}`];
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
