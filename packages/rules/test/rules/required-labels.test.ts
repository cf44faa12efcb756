import { pod, testRule } from '../rule-tester.ts';

const options = (kinds, keys = ['app']) => ({ options: { keys, kinds } });
const ingress = { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress' };
const deployment = {
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { labels: { app: 'web' } },
  spec: { template: pod() },
};

testRule('required-labels', {
  valid: [
    ['a kind that is not named', ingress, options(['Service'])],
    ['a template, unless Pod is named', deployment, options()],
    ["a controller's Pod, unless Pod is named", pod(), { ...options(), replacement: true }],
    ['a value that fits a pattern', { metadata: { labels: { app: 'web-1' } } }, options(undefined, { app: 'web-*' })],
  ],
  invalid: [
    ['a kind that is named', ingress, 'metadata.labels.app', options(['Ingress'])],
    ['an empty value', { metadata: { labels: { app: '' } } }, 'metadata.labels.app', options()],
    ...[undefined, ['Pod'], ['/Pod'], ['*']].map((kinds) => [
      `a Pod once, with kinds ${kinds}`,
      pod(),
      'metadata.labels.app',
      options(kinds),
    ]),
    ...['Pod', '/Pod', '*'].map((kind) => [
      `a template, with kinds ${kind}`,
      deployment,
      'spec.template.metadata.labels.app',
      options([kind]),
    ]),
  ],
});
