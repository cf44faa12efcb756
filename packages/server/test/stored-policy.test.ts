import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { ClusterError } from '@gatehouse/cluster';
import { readLastGood, saveLastGood } from '../src/installation/last-good.ts';
import { readIndex, readStoredPolicy } from '../src/installation/stored-policy.ts';

const settings = {
  failurePolicy: '',
  failurePolicyByNamespace: { Fail: [], Ignore: [] },
  timeoutSeconds: 10,
  excludedNamespaces: [],
  extraResources: [],
  servicePort: 443,
  refusePods: true,
  callerNamespaces: [],
  pullSecrets: true,
};

function indexOf(text, path = 'policy.yaml') {
  const file = {
    path,
    key: 'k',
    configMaps: ['g-policy-1', 'g-policy-2'],
    sha256: createHash('sha256').update(text).digest('hex'),
  };
  return { data: { 'index.json': JSON.stringify({ layers: [path], files: [file], settings }) } };
}

function installationWith(changes = {}) {
  const configMaps = {
    'g-policy': indexOf('mode: enforce'),
    'g-policy-1': { data: { k: 'mode: en' } },
    'g-policy-2': { data: { k: 'force' } },
    'g-last-good': { metadata: {} },
    ...changes,
  };
  const call = async (path, { body } = {}) => {
    const name = path.split('/').at(-1);
    return (configMaps[name] = body ?? configMaps[name]) ?? Promise.reject(new ClusterError('not-found', name));
  };
  return { client: { call, read: call }, namespace: 'n', name: 'g', configMaps };
}

const read = async (installation) => readStoredPolicy(installation, await readIndex(installation));

it('joins the parts, and gives the same policy back as the last good one', async () => {
  const installation = installationWith();
  const stored = await read(installation);
  expect([stored.files, await readLastGood(installation)]).toEqual([
    [{ path: 'policy.yaml', text: 'mode: enforce' }],
    undefined,
  ]);
  await saveLastGood(installation, stored);
  expect(await readLastGood(installation)).toEqual(stored);
});

it('does not save a policy that a newer one has replaced', async () => {
  const installation = installationWith();
  const stored = await read(installation);
  installation.configMaps['g-policy'] = indexOf('mode: warn');
  await saveLastGood(installation, stored);
  expect(await readLastGood(installation)).toBeUndefined();
});

it.each([
  ['a part is missing', { 'g-policy-2': undefined }, 'incomplete'],
  ["a part is another revision's", { 'g-policy-2': { data: { k: 'd' } } }, 'incomplete'],
  ['there is no index', { 'g-policy': undefined }, 'absent'],
  ['the index is not JSON', { 'g-policy': { data: { 'index.json': '{' } } }, 'invalid'],
  ['a path leaves the folder', { 'g-policy': indexOf('mode: enforce', 'a/../../b') }, 'invalid'],
  ['a path is absolute', { 'g-policy': indexOf('mode: enforce', '/b') }, 'invalid'],
])('gives nothing when %s', (_, changes, code) =>
  expect(read(installationWith(changes))).rejects.toMatchObject({ code }),
);
