import { expect, it } from 'vitest';
import { publishBundle } from '../src/certificates/ca-bundle.ts';

const ENCODED = btoa('bundle');

/** Publishes to two configurations whose webhooks have these bundles. */
async function publish(...bundles) {
  const patches = {};
  const call = async (path, { method, body } = {}) => {
    if (method === 'PATCH') patches[path.split('/').at(-2)] = body;
    return {
      metadata: { resourceVersion: '7' },
      webhooks: bundles.map((caBundle) => ({ clientConfig: { caBundle } })),
    };
  };
  return { wasCurrent: await publishBundle({ call }, 'gatehouse', 'bundle'), patches };
}

it('writes nothing where the bundle is current', async () => {
  expect(await publish(ENCODED)).toEqual({ wasCurrent: true, patches: {} });
});

it('patches only the stale bundle, and only in the version that it read', async () => {
  const patch = [
    { op: 'replace', path: '/metadata/resourceVersion', value: '7' },
    { op: 'add', path: '/webhooks/1/clientConfig/caBundle', value: ENCODED },
  ];
  expect(await publish(ENCODED, undefined)).toEqual({
    wasCurrent: false,
    patches: { mutatingwebhookconfigurations: patch, validatingwebhookconfigurations: patch },
  });
});
