import { expect, it } from 'vitest';
import { readFacts } from '../src/read-facts.ts';
import { fakeApiServer, refuse } from './fake-api-server.ts';

const reference = { apiVersion: 'apps/v1', kind: 'ReplicaSet', name: 'web', uid: 'one' };

async function factsFrom(answer) {
  const { client } = await fakeApiServer(({ pathname }, response) =>
    pathname === '/apis/apps/v1' ? { resources: [{ name: 'replicasets', kind: 'ReplicaSet' }] } : answer(response),
  );
  return readFacts(client);
}

it('keeps only the outline of an owner, and gives it with no promise the second time', async () => {
  const facts = await factsFrom(() => ({ metadata: { name: 'web', uid: 'one' }, spec: { replicas: 3 } }));
  const outline = { apiVersion: 'apps/v1', kind: 'ReplicaSet', metadata: { name: 'web', uid: 'one' } };
  expect(await facts.owner('shop', reference)).toEqual(outline);
  expect(facts.owner('shop', reference)).toEqual(outline);
});

it.each([
  ['is gone', (response) => refuse(response, 404)],
  ['has been replaced by another of its name', () => ({ metadata: { name: 'web', uid: 'two' } })],
])('finds no owner that %s', async (_, answer) => {
  expect(await (await factsFrom(answer)).owner('shop', reference)).toBeUndefined();
});

it.each([403, 429, 503])('never takes a %i for "there is none"', async (status) => {
  const facts = await factsFrom((response) => refuse(response, status));
  await expect(facts.owner('shop', reference)).rejects.toMatchObject({ status });
  await expect(facts.serviceAccountSecrets('shop', 'default')).rejects.toMatchObject({ status });
  await expect(facts.pullSecret('shop', 'registry')).rejects.toMatchObject({ status });
  await expect(facts.controllerRevisions('shop', 'one', {})).rejects.toMatchObject({ status });
});

it.each([
  ['kubernetes.io/dockerconfigjson', 'new'],
  ['kubernetes.io/dockercfg', 'old'],
  ['Opaque', undefined],
])('reads a Secret of type %s as %s', async (type, text) => {
  const facts = await factsFrom(() => ({
    type,
    data: { '.dockerconfigjson': btoa('new'), '.dockercfg': btoa('old') },
  }));
  expect(await facts.pullSecret('shop', 'registry')).toBe(text);
});
