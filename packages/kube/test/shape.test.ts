import { expect, it } from 'vitest';
import { checkObjectShape, checkPodShape, formatPath } from '../src/index.ts';

const withContainer = (container) => ({ spec: { containers: [container] } });
const described = ({ field, problem }) => `${formatPath(field)} ${problem}`;

it.each([
  {},
  { metadata: null, spec: { containers: null, hostPID: null } },
  withContainer({ args: [null], resources: { limits: { cpu: 0.5, memory: '1Gi' } } }),
  withContainer({ fieldOfTomorrow: [1], constructor: 1 }),
])('accepts %j', (pod) => expect(checkPodShape(pod)).toBeUndefined());

it.each([
  [{ spec: { containers: {} } }, 'spec.containers must be a list, but is a mapping'],
  [{ spec: { initContainers: [{}, null] } }, 'spec.initContainers[1] must be a mapping, but is empty'],
  [
    { spec: { ephemeralContainers: [{ image: 1 }] } },
    'spec.ephemeralContainers[0].image must be a string, but is a number',
  ],
  [withContainer({ name: 'a'.repeat(254) }), 'spec.containers[0].name must be no more than 63 characters'],
  [
    withContainer({ resources: { limits: { ...Array(65).fill(1) } } }),
    'spec.containers[0].resources.limits has more than 64 resources, which is the most that Gatehouse checks',
  ],
  [{ spec: { hostNetwork: 'false' } }, 'spec.hostNetwork must be true or false, but is a string'],
  [
    { spec: { securityContext: { runAsUser: '0' } } },
    'spec.securityContext.runAsUser must be a whole number, but is a string',
  ],
  [{ metadata: { labels: { team: true } } }, 'metadata.labels.team must be a string, but is a boolean'],
  [withContainer({ securityContext: [] }), 'spec.containers[0].securityContext must be a mapping, but is a list'],
  [
    withContainer({ resources: { limits: { memory: '1GB' } } }),
    'spec.containers[0].resources.limits.memory must be a quantity, such as 512Mi, 1G or 100m',
  ],
])('refuses %j', (pod, message) => expect(described(checkPodShape(pod))).toBe(message));

it.each([
  ['/Service', { spec: { type: 1 } }, 'spec.type'],
  ['/LimitRange', { spec: { limits: [{ max: { cpu: 'x' } }] } }, 'spec.limits[0].max.cpu'],
  ['networking.k8s.io/Ingress', { spec: { ingressClassName: [] } }, 'spec.ingressClassName'],
  ['rbac.authorization.k8s.io/ClusterRole', { rules: [{ verbs: '*' }] }, 'rules[0].verbs'],
  ['example.test/Widget', { spec: { type: 1 }, metadata: { name: 1 } }, 'metadata.name'],
])('checks the fields that rules read in a %s', (kind, object, path) => {
  expect(formatPath(checkObjectShape(object, kind).field)).toBe(path);
});
