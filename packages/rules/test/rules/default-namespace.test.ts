import { pod, testRule } from '../rule-tester.ts';

const service = (name) => ({ apiVersion: 'v1', kind: 'Service', metadata: { name } });
const job = { apiVersion: 'batch/v1', kind: 'Job', spec: { template: pod() } };
const more = { options: { kinds: ['Service', 'Job'] } };

testRule('default-namespace', {
  valid: [
    ['another namespace', pod(), { namespace: { name: 'default-2', labels: {} } }],
    ['a Service, unless that kind is named', service('web')],
    ["the API server's own Service", service('kubernetes'), more],
  ],
  invalid: [
    ['a Pod', pod(), ''],
    ['a workload, once', job, 'spec.template', more],
    ['a kind that is named', service('web'), '', more],
  ],
});
