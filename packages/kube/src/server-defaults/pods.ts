import { parseImage } from '../image-reference.ts';
import { fill, mappingsAt, type Fields } from './fill.ts';

const FILE_MODE = { defaultMode: 0o644 };
const TOKEN_PATH = '/var/run/secrets/kubernetes.io/serviceaccount';
const TOKEN_VOLUME = {
  name: 'kube-api-access-xxxxx',
  projected: {
    ...FILE_MODE,
    sources: [
      { serviceAccountToken: { expirationSeconds: 3607, path: 'token' } },
      { configMap: { name: 'kube-root-ca.crt', items: [{ key: 'ca.crt', path: 'ca.crt' }] } },
      {
        downwardAPI: {
          items: [{ path: 'namespace', fieldRef: { apiVersion: 'v1', fieldPath: 'metadata.namespace' } }],
        },
      },
    ],
  },
};

function pullPolicyOf(image: unknown): string {
  const parsed = typeof image === 'string' ? parseImage(image) : undefined;
  return parsed && (parsed.tag ?? (parsed.digest ? '' : 'latest')) === 'latest' ? 'Always' : 'IfNotPresent';
}

function fillContainer(container: Fields): void {
  fill(container, '', {
    imagePullPolicy: pullPolicyOf(container.image),
    terminationMessagePath: '/dev/termination-log',
    terminationMessagePolicy: 'File',
    resources: {},
  });
  fill(container, 'ports', { protocol: 'TCP' });
  fill(container, 'env.valueFrom.fieldRef', { apiVersion: 'v1' });
  fill(container, 'env.valueFrom.resourceFieldRef', { divisor: '0' });
  const probes = ['livenessProbe', 'readinessProbe', 'startupProbe'].flatMap((probe) => mappingsAt(container, probe));
  for (const probe of probes) {
    fill(probe, '', { timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3 });
    fill(probe, 'grpc', { service: '' });
  }
  for (const action of [
    ...probes,
    ...mappingsAt(container, 'lifecycle.postStart'),
    ...mappingsAt(container, 'lifecycle.preStop'),
  ])
    fill(action, 'httpGet', { path: '/', scheme: 'HTTP' });
}

function fillVolume(volume: Fields): void {
  if (Object.keys(volume).every((key) => key === 'name')) volume.emptyDir = {};
  for (const source of ['secret', 'configMap', 'downwardAPI', 'projected']) fill(volume, source, FILE_MODE);
  for (const items of ['downwardAPI.items', 'projected.sources.downwardAPI.items']) {
    fill(volume, `${items}.fieldRef`, { apiVersion: 'v1' });
    fill(volume, `${items}.resourceFieldRef`, { divisor: '0' });
  }
  fill(volume, 'projected.sources.serviceAccountToken', { expirationSeconds: 3600 });
  fill(volume, 'hostPath', { type: '' });
  fill(volume, 'image', ({ reference }) => ({ pullPolicy: pullPolicyOf(reference) }));
  fill(volume, 'ephemeral.volumeClaimTemplate', { metadata: {} });
  fill(volume, 'ephemeral.volumeClaimTemplate.spec', { volumeMode: 'Filesystem' });
}

/** The defaults that a Pod and a template both get. */
export function fillPodSpec(spec: Fields): void {
  const account = spec.serviceAccountName ?? spec.serviceAccount;
  if (account) spec.serviceAccount = spec.serviceAccountName = account;
  fill(spec, '', {
    dnsPolicy: 'ClusterFirst',
    restartPolicy: 'Always',
    schedulerName: 'default-scheduler',
    securityContext: {},
    terminationGracePeriodSeconds: 30,
  });
  for (const list of ['containers', 'initContainers', 'ephemeralContainers'])
    mappingsAt(spec, list).forEach(fillContainer);
  mappingsAt(spec, 'volumes').forEach(fillVolume);
}

function mountToken(spec: Fields): void {
  const containers = [...mappingsAt(spec, 'initContainers'), ...mappingsAt(spec, 'containers')].filter(
    (container) => !mappingsAt(container, 'volumeMounts').some(({ mountPath }) => mountPath === TOKEN_PATH),
  );
  const mount = { name: TOKEN_VOLUME.name, readOnly: true, mountPath: TOKEN_PATH };
  for (const container of containers) container.volumeMounts = [...mappingsAt(container, 'volumeMounts'), mount];
  if (containers.length > 0) spec.volumes = [...mappingsAt(spec, 'volumes'), TOKEN_VOLUME];
}

/** What only a Pod gets, mostly from the admission plugins that are on by default. */
export function fillPod(spec: Fields): void {
  fill(spec, '', { enableServiceLinks: true, serviceAccount: 'default', serviceAccountName: 'default' });
  fill(spec, '', { preemptionPolicy: 'PreemptLowerPriority', priority: spec.priorityClassName ? undefined : 0 });
  if (spec.automountServiceAccountToken !== false) mountToken(spec);
  const own = mappingsAt(spec, 'tolerations');
  const added = ['node.kubernetes.io/not-ready', 'node.kubernetes.io/unreachable']
    .filter((taint) => !own.some(({ key = taint, effect = 'NoExecute' }) => key === taint && effect === 'NoExecute'))
    .map((key) => ({ key, operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 300 }));
  spec.tolerations = [...own, ...added];
}
