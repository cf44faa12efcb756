import { createServer } from 'node:https';
import type { KubeObject } from '@gatehouse/kube';
import type { ControlPlane } from './control-plane.ts';
import type { LocalPod } from './kubelet.ts';
import { localTls } from './server.ts';

/** Makes `kubectl logs` work for a local Pod: the API server asks the kubelet of the Pod's Node, which this stands in for. */
export async function serveLog(plane: ControlPlane, deployment: KubeObject, pod: LocalPod): Promise<void> {
  const { cert, key } = await localTls(plane.sandbox);
  const kubelet = createServer({ cert, key }, (request, response) => {
    const tail = new URL(request.url!, 'https://kubelet').searchParams.get('tailLines');
    const lines = pod.output().split(/(?<=\n)/);
    response.end(lines.slice(tail === null ? 0 : -Number(tail)).join(''));
  });
  const status = {
    addresses: [{ type: 'InternalIP', address: '127.0.0.1' }],
    daemonEndpoints: { kubeletEndpoint: { Port: await plane.sandbox.listen(kubelet) } },
  };
  await plane.create({ apiVersion: 'v1', kind: 'Node', metadata: { name: pod.name }, status });
  const { metadata, spec } = (deployment.spec as { template: { metadata: object; spec: object } }).template;
  await plane.create({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { ...metadata, namespace: deployment.metadata!.namespace, name: pod.name },
    spec: { ...spec, nodeName: pod.name },
  });
}
