import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { PodCallers } from '../src/callers/pod-callers.ts';
import { createRuntime } from '../src/lifecycle.ts';

const runtime = createRuntime('silent');

beforeEach(() => vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => vi.useRealTimers());

/** The tenant's Pod has 10.0.0.1. */
function callersIn({ apiServers = [], refusePods = true } = {}) {
  const cluster = { down: false, searches: 0 };
  const call = async (path, { query }) => {
    if (cluster.down) throw new Error('down');
    if (path.includes('/services/')) return { spec: { ipFamilies: ['IPv4'] } };
    if (path.includes('/endpointslices/')) return { endpoints: [{ addresses: apiServers }] };
    if (path === '/api/v1/pods') cluster.searches++;
    const isTenant = query.fieldSelector.startsWith('status.podIP=10.0.0.1,');
    return { items: isTenant ? [{ metadata: { namespace: 'shop', name: 'web' } }] : [] };
  };
  const settings = () => ({ refusePods, excludedNamespaces: [], callerNamespaces: [] });
  const callers = new PodCallers({ client: { call }, namespace: 'n', name: 'g' }, settings, runtime);
  return { cluster, admits: (address) => callers.admits(address) };
}

it("refuses the Pod's address in either spelling, and any of a family that the Service lacks", async () => {
  const addresses = ['10.0.0.1', '::ffff:10.0.0.1', 'fd00::1', '10.0.0.2', '::ffff:10.0.0.2'];
  expect(await Promise.all(addresses.map(callersIn().admits))).toEqual([false, false, false, true, true]);
});

it("admits an API server's own address whatever Pod claims it, and everyone when it is off", async () => {
  expect(await callersIn({ apiServers: ['10.0.0.1'] }).admits('10.0.0.1')).toBe(true);
  expect(callersIn({ refusePods: false }).admits('10.0.0.1')).toBe(true);
});

it('while look-ups fail, admits a new caller, and keeps a refusal for a minute and no longer', async () => {
  const { cluster, admits } = callersIn();
  await admits('10.0.0.1');
  cluster.down = true;
  vi.advanceTimersByTime(30_000);
  expect([await admits('10.0.0.1'), await admits('10.0.0.2')]).toEqual([false, true]);
  vi.advanceTimersByTime(31_000);
  expect(await admits('10.0.0.1')).toBe(true);
});

it.each([
  ['the API server never waits, and', '10.0.0.2', true, 20],
  ['a refused Pod', '10.0.0.1', false, 61],
])('in ten minutes of calls, %s causes few searches', async (_, address, verdict, most) => {
  const { cluster, admits } = callersIn();
  await admits(address);
  for (let n = 0; n < 1200; n++) {
    vi.advanceTimersByTime(500);
    expect(verdict ? admits(address) : await admits(address)).toBe(verdict);
    await new Promise(setImmediate);
  }
  expect(cluster.searches).toBeLessThanOrEqual(most);
});
