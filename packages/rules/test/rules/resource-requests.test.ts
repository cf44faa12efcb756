import { APP, everyType, inTypes, pod, testAbout, testBadOptions, testRule } from '../rule-tester.ts';

const CPU = `${APP}.resources.requests.cpu`;
const MEMORY = `${APP}.resources.requests.memory`;
const BOTH = [CPU, MEMORY];

testRule('resource-requests', {
  valid: [
    ['requests, even of zero', { resources: { requests: { cpu: 0, memory: '0' } } }],
    ['limits, which become the requests', { resources: { limits: { cpu: 1, memory: '1Gi' } } }],
    ["the Pod's requests and limits", pod({ resources: { requests: { cpu: 1 }, limits: { memory: '1Gi' } } })],
  ],
  invalid: [
    ['null resources, and sets both', { resources: null }, BOTH, { sets: { [CPU]: '10m', [MEMORY]: '32Mi' } }],
    [
      'only the resource that has no limit',
      { resources: { limits: { memory: '16Mi' } } },
      CPU,
      { sets: { [CPU]: '10m' } },
    ],
    [
      'both, and sets the given value',
      {},
      BOTH,
      { options: { default: { cpu: 0.5 } }, sets: { [CPU]: '0.5', [MEMORY]: '32Mi' } },
    ],
    [
      'all but a debug container, with the default off',
      everyType({ resources: { requests: { cpu: 1 } } }),
      inTypes('resources.requests.memory', ['init', 'sidecar', 'app']),
      { options: { default: false } },
    ],
    ...[
      { type: 'Container', min: { memory: '64Mi' } },
      { type: 'Container', max: { memory: '16Mi' } },
      { type: 'Pod', max: { memory: '8Gi' } },
    ].map((range) => [
      `both, and sets no memory under ${JSON.stringify(range)}`,
      {},
      BOTH,
      { limitRanges: [range], sets: { [CPU]: '10m' } },
    ]),
  ],
});

testBadOptions('resource-requests', [{ default: { cpu: '0' } }, { default: { memory: '1GB' } }, { defaults: true }]);

testAbout('resource-requests', {}, ['cpu', 'memory']);
