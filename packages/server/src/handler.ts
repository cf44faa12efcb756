import { createApp } from '@gatehouse/admission';
import { followPolicy, type PolicyLoader } from './follow-policy.ts';
import { openGate } from './gate.ts';
import { createRuntime, serverClient } from './lifecycle.ts';

export interface Handler {
  router: (request: unknown, response: unknown, next: (error?: unknown) => void) => void;
  metrics(): Promise<string>;
  close(): void;
}

/** Both webhooks, for an express app that someone else runs. */
export async function createHandler(
  loadPolicy: PolicyLoader,
  options: { kubeconfig?: string; logLevel?: string },
): Promise<Handler> {
  const runtime = createRuntime(options.logLevel ?? 'info');
  const client = serverClient(options.kubeconfig);
  const close = (): void => {
    runtime.stop();
    client?.close();
  };
  try {
    const gate = await openGate((use) => followPolicy(loadPolicy, runtime, use), {}, client, runtime);
    await gate.synced;
    const router = createApp({ ...gate, draining: () => false }) as Handler['router'];
    return { router, metrics: () => runtime.metrics.registry.metrics(), close };
  } catch (error) {
    close();
    throw error;
  }
}
