import { createLog, Metrics } from '@gatehouse/admission';
import { ClusterClient } from '@gatehouse/cluster';
import type { Runtime } from './runtime.ts';

export function createRuntime(logLevel: string): Runtime & { stop: () => void } {
  const controller = new AbortController();
  return {
    log: createLog(logLevel),
    metrics: new Metrics(),
    status: { state: 'starting' },
    signal: controller.signal,
    stop: () => controller.abort(),
  };
}

/** A server uses a cluster only inside one, or when it is given one: never whatever ~/.kube/config points at. */
export function serverClient(kubeconfig: string | undefined): ClusterClient | undefined {
  return kubeconfig || process.env.KUBERNETES_SERVICE_HOST ? new ClusterClient(kubeconfig) : undefined;
}

export function terminated(): Promise<unknown> {
  return new Promise((resolve) => process.once('SIGTERM', resolve).once('SIGINT', resolve));
}
