import { expect, it } from 'vitest';
import { withCreationDefaults } from '../src/index.ts';

const cpu = (amount) => ({ cpu: amount });
const range = (fields) => ({ type: 'Container', ...fields });

it.each([
  ['a limit becomes the missing request', { limits: cpu(2) }, [], { limits: cpu(2), requests: cpu(2) }],
  ['a request of zero stays', { limits: cpu(2), requests: cpu(0) }, [], { limits: cpu(2), requests: cpu(0) }],
  [
    "the container's limit comes before a default request",
    { limits: cpu(2) },
    [range({ defaultRequest: cpu(1) })],
    { limits: cpu(2), requests: cpu(2) },
  ],
  [
    'a LimitRange gives both',
    undefined,
    [range({ default: cpu(2), defaultRequest: cpu(1) })],
    { limits: cpu(2), requests: cpu(1) },
  ],
  [
    'its maximum stands in for both',
    undefined,
    [range({ max: cpu(4), min: cpu(1) })],
    { limits: cpu(4), requests: cpu(4) },
  ],
  ['its minimum stands in for the request', undefined, [range({ min: cpu(1) })], { requests: cpu(1) }],
  ['a bound on the Pod gives nothing', undefined, [{ type: 'Pod', max: cpu(4) }], undefined],
])('%s', (_, resources, limitRanges, created) => {
  const { spec } = withCreationDefaults(
    { spec: { initContainers: [{ resources }], containers: [{ resources }], ephemeralContainers: [{}] } },
    limitRanges,
  );
  expect(spec).toEqual({
    initContainers: [{ resources: created }],
    containers: [{ resources: created }],
    ephemeralContainers: [{}],
  });
});

it.each([
  [true, 80],
  [false, undefined],
])('with hostNetwork %s, port 80 has the host port %s', (hostNetwork, hostPort) => {
  const template = { spec: { hostNetwork, containers: [{ ports: [{ containerPort: 80 }] }] } };
  expect(withCreationDefaults(template, []).spec.containers[0].ports).toEqual([{ containerPort: 80, hostPort }]);
  expect(template.spec.containers[0].ports).toEqual([{ containerPort: 80 }]);
});
