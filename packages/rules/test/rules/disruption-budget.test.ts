import { testRule } from '../rule-tester.ts';

const budget = (spec) => ({
  apiVersion: 'policy/v1',
  kind: 'PodDisruptionBudget',
  spec: { selector: { matchLabels: { app: 'web' } }, ...spec },
});
const workload = (replicas, { kind = 'Deployment', app = 'web', namespace = 'default' } = {}) => ({
  apiVersion: 'apps/v1',
  kind,
  metadata: { namespace, name: app },
  spec: { replicas, template: { metadata: { labels: { app } } } },
});
const autoscaler = {
  apiVersion: 'autoscaling/v2',
  kind: 'HorizontalPodAutoscaler',
  metadata: { namespace: 'default', name: 'a' },
  spec: { minReplicas: 2, scaleTargetRef: { kind: 'Deployment', name: 'web' } },
};
const among = (...objects) => ({ objects });

testRule('disruption-budget', {
  valid: [
    ['one replica to spare', budget({ minAvailable: 2 }), among(workload(3))],
    ['a percentage that leaves one', budget({ minAvailable: '50%' }), among(workload(2))],
    ['a small maxUnavailable, which is rounded up', budget({ maxUnavailable: '1%' }), among(workload(1))],
    ['two workloads together', budget({ minAvailable: 1 }), among(workload(1), workload(1, { kind: 'StatefulSet' }))],
    ["an autoscaler's minimum", budget({ minAvailable: 1 }), among(workload(undefined), autoscaler)],
    ['a workload that is scaled to zero', budget({ minAvailable: 1 }), among(workload(0))],
    [
      'no workload that it selects',
      budget({ minAvailable: 1 }),
      among(workload(1, { app: 'other' }), workload(1, { namespace: 'other' })),
    ],
    ['no selector', budget({ selector: null, maxUnavailable: 0 })],
  ],
  invalid: [
    [
      'as many as there are',
      budget({ minAvailable: 2 }),
      'spec.minAvailable',
      among(workload(2, { kind: 'StatefulSet' })),
    ],
    ['one, where replicas is not set', budget({ minAvailable: 1 }), 'spec.minAvailable', among(workload(undefined))],
    [
      'a percentage that is rounded up to all',
      budget({ minAvailable: '51%' }),
      'spec.minAvailable',
      among(workload(2)),
    ],
    ['100% of any workload', budget({ minAvailable: '100%' }), 'spec.minAvailable'],
    ...[0, '0%'].map((maxUnavailable) => [
      `maxUnavailable ${maxUnavailable}`,
      budget({ maxUnavailable }),
      'spec.maxUnavailable',
    ]),
  ],
});
