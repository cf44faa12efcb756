import { expect, it } from 'vitest';
import { coversResource, podOfTemplate, viewPod, withServerDefaults } from '../src/index.ts';
import { canonicalQuantity } from '../src/server-defaults/decoded.ts';

const template = {
  metadata: { labels: { app: 'web' } },
  spec: { hostPID: false, containers: [{ name: 'app', image: 'app' }] },
};
const deployment = { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'web' }, spec: { template } };

it.for([
  [0.5, '500m'],
  ['1000m', '1'],
  [2000, '2k'],
  ['1024Mi', '1Gi'],
  ['1.5Gi', '1536Mi'],
  ['0.1m', '1m'],
  ['many', 'many'],
])('writes the quantity %s as %s', ([written, canonical]) => expect(canonicalQuantity(written)).toBe(canonical));

it('fills in a copy, and drops what the API server would', () => {
  const before = structuredClone(deployment);
  const { metadata, spec } = withServerDefaults(deployment, 'shop', []);
  expect(deployment).toEqual(before);
  expect(metadata.namespace).toBe('shop');
  expect(spec).toMatchObject({ replicas: 1, template: { spec: { containers: [{ imagePullPolicy: 'Always' }] } } });
  expect(spec.template.spec).not.toHaveProperty('hostPID');
});

it("leaves a custom resource's own fields as they are", () => {
  const spec = { paused: false, items: [], limits: { cpu: 0.5 } };
  expect(withServerDefaults({ apiVersion: 'example.test/v1', kind: 'Widget', spec }, 'shop', []).spec).toEqual(spec);
});

it("gives a template's Pod its owner and its controller's labels", () => {
  expect(podOfTemplate(deployment, viewPod(template, true)).metadata).toMatchObject({
    labels: { app: 'web', 'pod-template-hash': expect.any(String) },
    ownerReferences: [{ kind: 'ReplicaSet', controller: true }],
  });
});

it.for([
  ['a.test/proxies', 'a.test/Proxy', true],
  ['a.test/gateways', 'a.test/Gateway', true],
  ['a.test/redis', 'a.test/Redis', true],
  ['*/*', '/Pod', true],
  ['a.test/*', 'b.test/Proxy', false],
  ['/podtemplates', '/Pod', false],
  ['a.test/Proxy', 'a.test/Proxy', false],
])('%s as a resource covers %s: %s', ([pattern, kind, covers]) => expect(coversResource(pattern, kind)).toBe(covers));
