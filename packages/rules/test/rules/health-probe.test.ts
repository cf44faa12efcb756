import { APP, everyType, inTypes, pod, testAbout, testBadOptions, testRule } from '../rule-tester.ts';

const probe = { tcpSocket: { port: 80 } };
const READINESS = `${APP}.readinessProbe`;

testRule('health-probe', {
  valid: [
    ['a readiness probe', { readinessProbe: probe }],
    ['a liveness probe', { livenessProbe: probe }],
    ...['Never', 'OnFailure'].map((restartPolicy) => [`a Pod that restarts ${restartPolicy}`, pod({ restartPolicy })]),
    ['only the required probe', { startupProbe: probe }, { options: { require: ['startup'] } }],
  ],
  invalid: [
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

testBadOptions('health-probe', [{ require: [] }, { require: ['ready'] }]);

testAbout('health-probe', {}, ['liveness', 'startup'], { options: { require: ['liveness', 'startup'] } });
