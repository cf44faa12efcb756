// The HTML reports, in Chromium.
import { it, expect } from 'vitest';
import { openPage } from '../harness/browser.ts';
import { lacks } from '../harness/needs.ts';
import { workload, WRITABLE } from '../harness/objects.ts';
import { gatehouse } from '../harness/processes.ts';
import { prepareRolloutExample } from '../harness/rollout-example.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const plan = (objects, ...args) =>
  gatehouse(['plan', '-', ...args], {
    cwd: sandbox.folder,
    input: objects.map((object) => JSON.stringify(object)).join('\n'),
  });

it.skipIf(lacks('chromium'))('the worked example is a page with a heat map and a curve', async () => {
  const cwd = await prepareRolloutExample(sandbox);
  const { stdout } = await gatehouse(['plan', '--online', 'manifests', '--format=html'], {
    cwd,
    env: { DOCKER_CONFIG: cwd },
  });
  const page = await openPage(sandbox, stdout);
  expect((await page.locator('.heat tr', { hasText: 'platform' }).innerText()).split('\t')).toEqual([
    'platform',
    '1',
    '1',
    '1',
    '1',
    '1',
    '1',
    '3',
    '4',
    '2',
    '',
  ]);
  const curves = await page
    .locator('polyline')
    .evaluateAll((lines) => lines.map((line) => [line.points.length, line.getBBox().height > 20]));
  expect(curves).toEqual(Array(3).fill([11, true]));
  if (process.env.GATEHOUSE_SCREENSHOT) await page.screenshot({ path: process.env.GATEHOUSE_SCREENSHOT });
});

it.skipIf(lacks('chromium'))("keeps a tenant's text as text in the page", async () => {
  const team = '<img src=x>"&';
  const page = await openPage(
    sandbox,
    (await plan([workload('Deployment', { container: WRITABLE, labels: { team } })], '--no-review', '--format=html'))
      .stdout,
  );
  expect([await page.locator('.heat td').first().innerText(), await page.locator('img').count()]).toEqual([team, 0]);
});
