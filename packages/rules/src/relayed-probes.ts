// Knative takes the readiness probe off the user's container, and has its own sidecar, queue-proxy, run it.
import type { Container, KubeObject, PodView } from '@gatehouse/kube';

/** Kept for each Pod, so that a Pod of many containers is searched once. */
const relayedByPod = new WeakMap<PodView, string>();

/** The probes that a sidecar runs for other containers, as JSON; empty if there is no such sidecar. */
function relayedProbes(pod: PodView): string {
  let probes = relayedByPod.get(pod);
  if (probes === undefined) {
    const variables = pod.containers.flatMap(({ container }) => (container.readinessProbe && container.env) || []);
    probes = variables.find(({ name }) => name === 'SERVING_READINESS_PROBE')?.value ?? '';
    relayedByPod.set(pod, probes);
  }
  return probes;
}

export function hasRelayedProbe(container: Container, pod: PodView, { apiVersion }: KubeObject): boolean {
  // Knative lets one container have ports, and gives that one a TCP probe if it has no other.
  const serves = Boolean(container.ports?.length);
  if (apiVersion.startsWith('serving.knative.dev/')) return serves || pod.spec.containers?.length === 1;
  const probes = relayedProbes(pod);
  // A list has the probes of several containers, and does not say whose each is.
  return probes !== '' && (serves || probes.startsWith('['));
}
