// Under `failurePolicy: Ignore`, an admitted request looks the same whether or not a replica saw it. So `gatehouse
// status` sends a dry run that a replica always refuses, with a reason that nothing else gives.
import type { KubeObject } from '@gatehouse/kube';
import type { Decision, Review } from './review.ts';

const NAME = 'gatehouse-status-probe';
export const PROBE_REASON = 'GatehouseProbe';

export const PROBE_ANSWER: Decision = {
  findings: [],
  denial: `Gatehouse is answering. It refuses every dry run of a new ${NAME}.`,
  reason: PROBE_REASON,
};

export function isProbe({ dryRun, operation, object }: Review): boolean {
  return dryRun && operation === 'CREATE' && object.metadata?.name === NAME;
}

/** A Deployment, since most users may create one. It is strict, so that other admission policies let it through. */
export function probeObject(): KubeObject {
  const labels = { app: NAME };
  const amounts = { cpu: '10m', memory: '16Mi' };
  const container = {
    name: 'probe',
    // Istio's placeholder, which names no registry.
    image: 'auto',
    resources: { requests: amounts, limits: amounts },
    securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ['ALL'] } },
  };
  const securityContext = { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } };
  const template = { metadata: { labels }, spec: { securityContext, containers: [container] } };
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: NAME, labels },
    spec: { replicas: 0, selector: { matchLabels: labels }, template },
  };
}
