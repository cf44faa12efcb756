import { expect, it, onTestFinished, vi } from 'vitest';
import { mirror } from '../src/watch.ts';
import { watchEvents } from '../src/watch-events.ts';
import { fakeApiServer, refuse } from './fake-api-server.ts';

const named = (name, resourceVersion) => ({ metadata: { name, resourceVersion } });

it('follows a watch from its list, and lists again when the watch has expired', async () => {
  const lists = [[named('a', '1')], [named('c', '9')]];
  const watches = [];
  const { client, urls } = await fakeApiServer(({ searchParams }, response) =>
    searchParams.has('watch')
      ? void watches.push(response)
      : { metadata: { resourceVersion: '1' }, items: lists.shift() },
  );
  const [seen, errors] = [[], []];
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const target = {
    path: '/api/v1/namespaces',
    project: () => true,
    onChange: (values) => seen.push([...values.keys()].join()),
    onError: ({ status }) => errors.push(status),
  };
  void mirror(client, target, stop.signal);
  await vi.waitUntil(() => watches[0], 10_000);
  const events = [
    { type: 'ADDED', object: named('b', '2') },
    { type: 'BOOKMARK', object: named('', '3') },
    { type: 'DELETED', object: named('a', '4') },
    { type: 'ERROR', object: { code: 410, message: 'too old resource version' } },
  ];
  watches[0].end(events.map((event) => `${JSON.stringify(event)}\n`).join(''));
  await vi.waitUntil(() => watches[1], 10_000);
  expect(urls.map(({ pathname }) => pathname)).toEqual(Array(4).fill('/api/v1/namespaces'));
  expect([seen, errors, urls[1].searchParams.get('resourceVersion')]).toEqual([['a', 'a,b', 'b', 'c'], [410], '1']);
});

it.each([
  ['is refused', (response) => refuse(response, 403), { code: 'forbidden' }],
  ['is reset', (response) => response.destroy(), { code: 'unavailable' }],
  ['brings an event that cannot be taken', (response) => response.write('{"type":"ADDED"}\n'), { name: 'TypeError' }],
])('fails when the watch %s', async (_, misbehave, error) => {
  const { client } = await fakeApiServer((_, response) => void misbehave(response));
  const options = { path: '/a', resourceVersion: '1', signal: new AbortController().signal };
  await expect(watchEvents(client.config, options, ({ object }) => object.metadata)).rejects.toMatchObject(error);
});
