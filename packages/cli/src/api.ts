// What `import ... from 'gatehouse'` gives, to plugins and to other programs.
export { parseImage, parseQuantity } from '@gatehouse/kube';
export type { Container, Edit, ImageView, KubeObject, PodView } from '@gatehouse/kube';
export { checkRule, defineRule } from '@gatehouse/rules';
export type { ClusterView, ContainerContext, Fault, Report, Rule, RuleContext, RuleRequest } from '@gatehouse/rules';
export * as z from 'zod';

export interface AdmissionHandlerOptions {
  /** Policy files, which are reloaded when they change. None means the default policy. */
  policy?: readonly string[];
  kubeconfig?: string;
  logLevel?: string;
}

export interface AdmissionHandler {
  /** Express middleware for `POST /mutate` and `POST /validate`. Mount it before any body parser. */
  router: (request: unknown, response: unknown, next: (error?: unknown) => void) => void;
  /** The metrics, in Prometheus's text format. */
  metrics(): Promise<string>;
  close(): void;
}

/** Both webhooks, for an express app of your own. Needs Node 24. */
export async function createAdmissionHandler(options: AdmissionHandlerOptions = {}): Promise<AdmissionHandler> {
  const [{ createHandler }, { policyLoader }] = await Promise.all([
    import('@gatehouse/server'),
    import('./load-policy.ts'),
  ]);
  return createHandler(policyLoader(options.policy ?? []), options);
}
