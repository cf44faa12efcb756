import { createApp } from '@gatehouse/admission';
import type { AdmissionHandler, AdmissionHandlerOptions } from '../api.ts';
import { openGate } from './gate.ts';
import { createRuntime, serverClient } from './lifecycle.ts';

export async function createHandler(options: AdmissionHandlerOptions): Promise<AdmissionHandler> {
  const runtime = createRuntime(options.logLevel ?? 'info');
  const client = serverClient(options.kubeconfig);
  const close = (): void => {
    runtime.stop();
    client?.close();
  };
  try {
    const gate = await openGate(options, client, runtime);
    await gate.synced;
    const router = createApp({ ...gate, draining: () => false }) as unknown as AdmissionHandler['router'];
    return { router, metrics: () => runtime.metrics.registry.metrics(), close };
  } catch (error) {
    close();
    throw error;
  }
}
