import { APP, everyType, inTypes, pod, testAbout, testBadOptions, testRule } from '../rule-tester.ts';

const MEMORY = `${APP}.resources.limits.memory`;
const limit = (memory) => ({ resources: { limits: { memory } } });
const request = (memory) => ({ resources: { requests: { memory } } });
const options = { default: { memory: '512Mi' } };
const capped = { options: { max: { memory: '1Gi' } } };
const ratio = (memory) => [{ type: 'Container', maxLimitRequestRatio: { memory } }];

testRule('resource-limits', {
  valid: [
    ['a memory limit alone', limit('1Gi')],
    ["the Pod's limit", pod(limit('1Gi'))],
    ['the maximum, in another unit', limit('1024Mi'), capped],
    ['nothing, if nothing is required', {}, { options: { require: [] } }],
  ],
  invalid: [
    [
      'all but a debug container, with no default unless given',
      everyType({}),
      inTypes('resources.limits.memory', ['init', 'sidecar', 'app']),
    ],
    [
      'each required resource',
      limit('1Gi'),
      `${APP}.resources.limits.cpu`,
      { options: { require: ['cpu', 'memory'] } },
    ],
    ['a limit above the maximum', limit('1025Mi'), MEMORY, capped],
    ["the Pod's limit above the maximum", pod(limit('2Gi')), 'spec.resources.limits.memory', capped],
    ['zero, and leaves it', limit('0'), MEMORY, { options }],
    ['null, and sets the default', limit(null), MEMORY, { options, sets: { [MEMORY]: '512Mi' } }],
    ['a larger request, and sets the limit to it', request('2Gi'), MEMORY, { options, sets: { [MEMORY]: '2Gi' } }],
    [
      'a default that just fits a LimitRange',
      request('64Mi'),
      MEMORY,
      { options, limitRanges: ratio('8'), sets: { [MEMORY]: '512Mi' } },
    ],
    ['with no default that a LimitRange would refuse', request('64Mi'), MEMORY, { options, limitRanges: ratio('2') }],
    [
      'with no default above the maximum',
      request('64Mi'),
      MEMORY,
      { options: { ...options, max: { memory: '128Mi' } } },
    ],
    ["with no default under the Pod's own request", pod(request('1Gi')), MEMORY, { options }],
  ],
});

testBadOptions('resource-limits', [{ require: ['ram'] }, { max: { memory: 'lots' } }, { default: true }]);

testAbout('resource-limits', {}, ['cpu', 'memory'], { options: { require: ['cpu', 'memory'] } });

const twice = { options: { maxRatio: 2 } };
const asking = (request, limit) => ({ resources: { requests: { memory: request }, limits: { memory: limit } } });

testRule('resource-limits', {
  valid: [
    ['exactly twice the request', asking('512Mi', '1Gi'), twice],
    ['a limit with no request', asking(undefined, '1Gi'), twice],
    ['a ratio for another resource', asking('1Mi', '1Gi'), { options: { maxRatio: { cpu: 2 } } }],
  ],
  invalid: [
    ['a byte over twice the request', asking('512Mi', 2 ** 30 + 1), `${APP}.resources.limits.memory`, twice],
    ['a request of zero', asking(0, '1Gi'), `${APP}.resources.limits.memory`, twice],
    [
      'no limit, and holds back a default that is past the ratio',
      asking('1Mi'),
      `${APP}.resources.limits.memory`,
      { options: { maxRatio: 2, default: { memory: '1Gi' } } },
    ],
  ],
});
