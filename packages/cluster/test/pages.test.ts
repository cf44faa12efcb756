import { expect, it } from 'vitest';
import { fakeApiServer, refuse } from './fake-api-server.ts';

const page = (names, token, resourceVersion = '1') => ({
  metadata: { continue: token, resourceVersion },
  items: [...names].map((name) => ({ metadata: { name } })),
});
const refused = (code) => (response) => refuse(response, code);
const expired = (token) => (response) =>
  void response.writeHead(410).end(JSON.stringify({ kind: 'Status', metadata: { continue: token } }));

/** A server that gives these answers in order. */
async function serverOf(...answers) {
  const { client, urls } = await fakeApiServer((_, response) => {
    const answer = answers.length > 1 ? answers.shift() : answers[0];
    return typeof answer === 'function' ? answer(response) : answer;
  });
  const list = async (call) => {
    const pages = await Array.fromAsync(client.pages('/a', call));
    const names = pages.flatMap(({ items }) => items.map(({ metadata }) => metadata.name));
    return { names: names.join(''), version: pages.at(-1).metadata.resourceVersion };
  };
  return { client, list, tokens: () => urls.map(({ searchParams }) => searchParams.get('continue')) };
}

it('waits out a 429 on any page, and an outage on a later one', async () => {
  const reset = (response) => void response.destroy();
  const { list, tokens } = await serverOf(refused(429), page('ab', 'x'), refused(429), refused(503), reset, page('c'));
  expect((await list()).names).toBe('abc');
  expect(tokens()).toEqual([null, null, 'x', 'x', 'x', 'x']);
});

it('waits as long as the API server asks', async () => {
  const times = [];
  const busy = (response) => (times.push(performance.now()), refuse(response.setHeader('retry-after', '1'), 429));
  const { list } = await serverOf(busy, () => (times.push(performance.now()), page('a')));
  await list();
  expect(times[1] - times[0]).toBeGreaterThan(900);
});

it('gives up after ten retries, with the last answer', async () => {
  const { list, tokens } = await serverOf((response) => refuse(response.setHeader('retry-after', '0.001'), 429));
  await expect(list()).rejects.toMatchObject({ code: 'unavailable', status: 429 });
  expect(tokens()).toHaveLength(11);
});

it.each([
  ['a first page that fails', 503, {}],
  ['a refusal', 403, {}],
  ["a review's list", 429, { timeout: 1000 }],
])('does not retry %s', async (_, status, call) => {
  const { list, tokens } = await serverOf(refused(status));
  await expect(list(call)).rejects.toMatchObject({ status });
  expect(tokens()).toHaveLength(1);
});

it('waits out a 429 in discovery', async () => {
  const resources = [{ name: 'pods', kind: 'Pod' }];
  const { client } = await serverOf(refused(429), { groups: [] }, refused(429), { resources });
  expect([await client.apiVersions(), await client.resourceOf('v1', 'Pod')]).toEqual([['v1'], 'pods']);
});

it("goes on with a fresh token, and keeps the first page's version for a watch", async () => {
  const { list, tokens } = await serverOf(page('ab', 'old'), expired('fresh'), page('c', undefined, '9'));
  expect(await list()).toEqual({ names: 'abc', version: '1' });
  expect(tokens()).toEqual([null, 'old', 'fresh']);
});

it('restarts where there is no fresh token, and repeats nothing', async () => {
  const { list } = await serverOf(page('bc', 'old'), expired(), page('ab', 'new'), page('cd'));
  expect((await list()).names).toBe('bcad');
});

it('does not restart for ever', async () => {
  const { client } = await fakeApiServer(({ searchParams }, response) =>
    searchParams.has('continue') ? expired('fresh')(response) : page('a', 'old'),
  );
  await expect(Array.fromAsync(client.pages('/a'))).rejects.toMatchObject({ status: 410 });
});
