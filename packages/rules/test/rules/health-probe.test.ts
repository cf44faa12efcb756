import { expect, it } from 'vitest';
import { healthProbe } from '../../src/rules/health-probe.ts';
import { viewPod } from '@gatehouse/kube';
import { APP, everyType, inTypes, pod, testAbout, testBadOptions, testRule } from '../rule-tester.ts';

const probe = { tcpSocket: { port: 80 } };
const READINESS = `${APP}.readinessProbe`;
const serving = { name: 'user-container', ports: [{ name: 'user-port', containerPort: 8080 }] };
const queueProxy = (probes, readinessProbe = probe) => ({
  name: 'queue-proxy',
  readinessProbe,
  env: [{ name: 'SERVING_READINESS_PROBE', value: JSON.stringify(probes) }],
});
const podOf = (...containers) => ({ spec: { containers } });
const deployment = (template) => ({ apiVersion: 'apps/v1', kind: 'Deployment', spec: { template } });

testRule('health-probe', {
  valid: [
    [
      'a later container with no port, where the first has a probe',
      podOf({ name: 'app', readinessProbe: probe }, { name: 'sql-proxy' }),
    ],
    ["a container that Knative's sidecar probes", podOf(serving, queueProxy(probe))],
    ['several that it probes', podOf(serving, { name: 'cache' }, queueProxy([probe, probe]))],
    [
      'that probe, where readiness is required',
      podOf(serving, queueProxy(probe)),
      { options: { require: ['readiness'] } },
    ],
    ["an injector's placeholder in a template", deployment(pod({}, { image: 'auto' }))],
    ['a readiness probe', { readinessProbe: probe }],
    ['a liveness probe', { livenessProbe: probe }],
    ...['Never', 'OnFailure'].map((restartPolicy) => [`a Pod that restarts ${restartPolicy}`, pod({ restartPolicy })]),
    ['only the required probe', { startupProbe: probe }, { options: { require: ['startup'] } }],
  ],
  invalid: [
    [
      'a later container that has a port',
      podOf({ name: 'app', readinessProbe: probe }, serving),
      'spec.containers[1].readinessProbe',
    ],
    [
      'a later container, where probes are required',
      podOf({ name: 'app', readinessProbe: probe }, { name: 'sql-proxy' }),
      'spec.containers[1].readinessProbe',
      { options: { require: ['readiness'] } },
    ],
    [
      'a worker with no port, though a later container has a probe',
      podOf({ name: 'worker' }, { name: 'proxy', readinessProbe: probe }),
      READINESS,
    ],
    [
      "a container that Knative's sidecar does not probe",
      podOf({ name: 'cache' }, serving, queueProxy(probe)),
      READINESS,
    ],
    [
      'a sidecar that nothing probes in turn',
      podOf(serving, { ...queueProxy(probe, null), livenessProbe: probe }),
      READINESS,
    ],
    ["a sidecar's probe of itself", podOf(serving, { name: 'proxy', readinessProbe: probe }), READINESS],
    [
      'the liveness probe, which Knative does not relay',
      podOf(serving, { ...queueProxy(probe), livenessProbe: probe }),
      `${APP}.livenessProbe`,
      { options: { require: ['liveness'] } },
    ],
    ['a placeholder that is still in the Pod', { image: 'auto' }, READINESS],
    ['the containers that keep running', everyType({}), inTypes('readinessProbe', ['sidecar', 'app'])],
    ['a startup probe alone', { startupProbe: probe, readinessProbe: null }, READINESS],
    ['a Job, when asked', pod({ restartPolicy: 'Never' }), READINESS, { options: { includeJobs: true } }],
    [
      'each required probe',
      { readinessProbe: probe },
      [`${APP}.livenessProbe`, `${APP}.startupProbe`],
      { options: { require: ['readiness', 'liveness', 'startup'] } },
    ],
  ],
});

it.each([
  [[{ name: 'only' }], []],
  [[{ name: 'cache' }, serving], ['cache']],
])("counts the probe that Knative gives a Service's serving container: %j", (containers, expected) => {
  const pod = viewPod({ spec: { containers } }, true);
  const object = { apiVersion: 'serving.knative.dev/v1', kind: 'Service' };
  const reported = [];
  for (const view of pod.containers)
    healthProbe.checkContainer(view.container, () => reported.push(view.container.name), {
      object,
      pod,
      view,
      options: {},
    });
  expect(reported).toEqual(expected);
});

testBadOptions('health-probe', [{ require: [] }, { require: ['ready'] }]);

testAbout('health-probe', {}, ['liveness', 'startup'], { options: { require: ['liveness', 'startup'] } });
