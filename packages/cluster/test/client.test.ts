import { expect, it } from 'vitest';
import { pathOf } from '../src/client.ts';
import { fakeApiServer, refuse } from './fake-api-server.ts';

it.each(['..', 'a/b', '%2e', ''])("a tenant's name %j cannot leave its path segment", (name) => {
  expect(() => pathOf('v1', 'secrets', 'shop', name)).toThrow('not a valid name');
});

it.each([
  [400, 'invalid'],
  [401, 'forbidden'],
  [403, 'forbidden'],
  [404, 'not-found'],
  [409, 'conflict'],
  [422, 'invalid'],
  [429, 'unavailable'],
  [500, 'unavailable'],
  [503, 'unavailable'],
])('a %i has the code %s and the reason, and is not retried', async (status, code) => {
  const { client, urls } = await fakeApiServer((_, response) => refuse(response, status));
  await expect(client.call('/a')).rejects.toMatchObject({
    code,
    status,
    message: `the API server answered ${status} to GET /a: the reason`,
  });
  expect(urls).toHaveLength(1);
});

it.each([
  ['no answer', () => undefined, 'timed out'],
  ['a reset', (response) => response.destroy(), 'cannot reach'],
  ['a body that stalls', (response) => response.write('{'), 'broke off'],
  ['a body that is cut short', (response) => response.write('{', () => response.destroy()), 'broke off'],
  ['broken gzip', (response) => response.setHeader('content-encoding', 'gzip').end('not gzip'), 'broke off'],
])('%s is unavailable, with its cause', async (_, misbehave, words) => {
  const { client } = await fakeApiServer((_, response) => void misbehave(response));
  await expect(client.call('/a', { timeout: 500 })).rejects.toMatchObject({
    code: 'unavailable',
    message: expect.stringContaining(words),
    cause: expect.any(Error),
  });
});

it('does not quote a body that is not JSON, which may be part of a Secret', async () => {
  const { client } = await fakeApiServer((_, response) => void response.end('{"data": hunter2'));
  const error = await client.call('/a').catch((error) => error);
  expect([error.code, error.message, error.cause]).toEqual([
    'unavailable',
    "the API server's answer for /a is not JSON",
    undefined,
  ]);
});

it('follows continue tokens to the end of a list', async () => {
  const { client } = await fakeApiServer(({ searchParams }) =>
    searchParams.get('continue') === 'next'
      ? { metadata: {}, items: [2] }
      : { metadata: { continue: 'next' }, items: [1] },
  );
  expect((await Array.fromAsync(client.pages('/a'))).flatMap(({ items }) => items)).toEqual([1, 2]);
});

it('shares one discovery call, and asks again only for a kind that it has not seen', async () => {
  const resources = [
    { name: 'widgets/status', kind: 'Widget' },
    { name: 'widgets', kind: 'Widget' },
  ];
  const { client, urls } = await fakeApiServer(() => ({ resources }));
  const find = (kind) => client.resourceOf('example.test/v1', kind);
  expect([...(await Promise.all([find('Widget'), find('Gadget')])), await find('Widget')]).toEqual([
    'widgets',
    undefined,
    'widgets',
  ]);
  expect(urls).toHaveLength(1);
  resources.push({ name: 'gadgets', kind: 'Gadget' });
  expect(await find('Gadget')).toBe('gadgets');
});
