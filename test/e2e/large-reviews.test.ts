// Objects that the API server accepts, but whose reviews are past a limit on what Gatehouse parses.
import { beforeAll, describe, expect, it } from 'vitest';
import { ControlPlane } from '../harness/control-plane.ts';
import { pod, PRIVILEGED } from '../harness/objects.ts';
import { Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
let plane, replica;

beforeAll(async () => {
  plane = await ControlPlane.start(sandbox, { controllers: false });
  for (const name of ['shop', 'relaxed']) await plane.namespace(name, { team: name });
  const policy = { mode: 'enforce', overrides: [{ teams: ['relaxed'], mode: 'warn' }] };
  [replica] = (await Release.install(plane, { policy })).replicas;
});

const rejections = () => replica.metric('gatehouse_rejections_total', 'team="shop"', 'kind="Pod"');

describe.each([
  ['very many values', Array(400_000).fill('a'), 'more than 100,000 values'],
  ['text that the API server escapes to 12 MB', ['<'.repeat(2e6)], 'larger than 8 MiB'],
])('a Pod with %s', (_, args, limit) => {
  it('is denied where something is enforced, and counted unless it is a dry run', async () => {
    const before = await rejections();
    for (const dryRun of [true, false])
      expect((await plane.submit(pod({ container: { args } }), { dryRun })).body.message).toContain(limit);
    expect(await rejections()).toBe(before + 1);
  });

  it('is admitted with a warning where nothing is', async () => {
    const { status, warnings } = await plane.submit(pod({ namespace: 'relaxed', container: { args } }), {
      dryRun: true,
    });
    expect([status, warnings]).toEqual([201, [expect.stringContaining(limit)]]);
  });
});

it("judges a Pod that nearly fills etcd's 1.5 MB as it would a small one", async () => {
  const env = Array.from({ length: 10_000 }, (_, n) => ({
    name: `SETTING_${n}`,
    value: `service-${n}.shop.svc.cluster.local:8080`,
  }));
  const submit = (changes) => plane.submit(pod({ container: { env, ...changes } }), { dryRun: true });
  const { status, body } = await submit({});
  expect([status, JSON.stringify(body).length > 1.3e6]).toEqual([201, true]);
  expect((await submit(PRIVILEGED)).body.message).toContain('[privileged]');
});
