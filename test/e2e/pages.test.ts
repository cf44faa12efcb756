// The HTML reports, in Chromium.
import { beforeAll, describe, expect, it } from 'vitest';
import { auditPage } from '@gatehouse/audit';
import { readDocuments } from '@gatehouse/manifests';
import { formatPage } from '@gatehouse/reports';
import { openPage, startBrowser } from '../harness/browser.ts';
import { fleetOf, surveyFleet, writeFleetPolicy } from '../harness/fleet.ts';
import { lacks } from '../harness/needs.ts';
import { workload, WRITABLE } from '../harness/objects.ts';
import { gatehouse } from '../harness/processes.ts';
import { prepareRolloutExample } from '../harness/rollout-example.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const run = (objects, ...args) =>
  gatehouse([...args, '-'], { cwd: sandbox.folder, input: objects.map((object) => JSON.stringify(object)).join('\n') });
const planFile = async (objects, ...args) =>
  sandbox.write(
    sandbox.path('plan.html'),
    (await run(objects, 'plan', '--no-review', '--format=html', ...args)).stdout,
  );
const shownRows = (tab, id) =>
  tab
    .locator(`#${id} tbody`)
    .evaluate(({ rows }) =>
      [...rows].filter((row) => row.checkVisibility()).map(({ cells }) => [...cells].map((cell) => cell.textContent)),
    );

/** What reaches past the window, or past the cell that holds it. */
const cutOff = (tab) =>
  tab.evaluate(() => {
    const isInside = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
    const cells = [...document.querySelectorAll('th, td, p, li, summary, output')].filter((cell) =>
      cell.checkVisibility(),
    );
    const range = document.createRange();
    const spilt = cells.filter((cell) => {
      range.selectNodeContents(cell);
      return cell.textContent && !isInside(range.getBoundingClientRect(), cell.getBoundingClientRect());
    });
    const labels = [...document.querySelectorAll('svg text')].filter(
      (text) => !isInside(text.getBoundingClientRect(), text.ownerSVGElement.getBoundingClientRect()),
    );
    const page = document.documentElement.scrollWidth > innerWidth ? ['the page'] : [];
    return [...page, ...[...spilt, ...labels].map(({ textContent }) => textContent)];
  });

describe.skipIf(lacks('chromium'))('in Chromium', () => {
  let browser;
  beforeAll(async () => {
    browser = await startBrowser(sandbox);
  });

  it('the worked example has a heat map and a curve', async () => {
    const cwd = await prepareRolloutExample(sandbox);
    const { stdout } = await gatehouse(['plan', '--online', 'manifests', '--format=html'], {
      cwd,
      env: { DOCKER_CONFIG: cwd },
    });
    const { tab } = await openPage(browser, sandbox.write('example.html', stdout), {
      viewport: { width: 1280, height: 1340 },
    });
    expect((await tab.locator('.heat tr', { hasText: 'platform' }).locator('td').allTextContents()).join()).toBe(
      'platform,1,1,1,1,1,1,3,4,2,',
    );
    const curves = await tab
      .locator('polyline')
      .evaluateAll((lines) => lines.map((line) => [line.points.length, line.getBBox().height > 20]));
    expect(curves).toEqual(Array(3).fill([11, true]));
    expect(await cutOff(tab)).toEqual([]);
    if (process.env.GATEHOUSE_SCREENSHOT) await tab.screenshot({ path: process.env.GATEHOUSE_SCREENSHOT });
  });

  it("a tenant's text stays text, in cells, links and menus", async () => {
    const team = '</script><img  src=x>"&=#%';
    const file = await planFile([
      workload('Deployment', { container: WRITABLE, labels: { team } }),
      workload('Deployment', { name: 'other', container: WRITABLE }),
    ]);
    const { tab, problems } = await openPage(browser, file);
    await tab.locator('.heat tr', { hasText: 'img' }).locator('.number a').click();
    await expect.poll(async () => (await shownRows(tab, 'findings')).map(([name]) => name)).toEqual([team]);
    expect([await tab.locator('img').count(), problems]).toEqual([0, []]);
  });

  it('the Content-Security-Policy stops any other script or style', async () => {
    const { stdout } = await run([workload('Deployment')], 'plan', '--no-review', '--format=html');
    const added = '<script>document.title = "ran"</script><style>h1 { display: none }</style></body>';
    const { tab, problems } = await openPage(browser, sandbox.write('changed.html', stdout.replace('</body>', added)));
    expect([await tab.title(), await tab.locator('h1').isVisible(), problems.length]).toEqual([
      'Gatehouse rollout plan',
      true,
      2,
    ]);
  });

  describe('a plan with 5,000 findings, 60 teams and 30 rules', () => {
    let file, tab, problems, total;
    const count = () => tab.locator('#findings output').textContent();
    beforeAll(async () => {
      file = await planFile(fleetOf(1250), `--policy=${writeFleetPolicy(sandbox)}`);
      ({ tab, problems } = await openPage(browser, file));
      total = await tab.locator('#findings tbody tr').count();
    });

    it('fits 1,280 px with nothing cut off, and asks for nothing', async () => {
      expect([total > 5000, await tab.locator('.heat th').count()]).toEqual([true, 31]);
      await tab.locator('section:has(.heat)').getByText('Show all 60').click();
      await tab.locator('summary').first().click();
      expect(await tab.locator('.heat tbody tr:visible').count()).toBe(60);
      expect([await cutOff(tab), problems]).toEqual([[], []]);
    });

    it('shows fifty findings, and more when asked', async () => {
      expect(await shownRows(tab, 'findings')).toHaveLength(50);
      await tab.locator('#findings footer button').first().click();
      expect(await shownRows(tab, 'findings')).toHaveLength(100);
    });

    it("leads from a heat map's cell to its rows, and from there to the row to ask for", async () => {
      const cell = tab.locator('.heat a[href*="team=team-1&rule=privileged&"]');
      const objects = Number(await cell.textContent());
      await cell.click();
      await expect.poll(count).toMatch(new RegExp(`^${objects} of`));
      const rows = await shownRows(tab, 'findings');
      expect(rows.map(([team, , rule]) => `${team} ${rule}`)).toEqual(Array(objects).fill('team-1 privileged'));
      expect((await tab.locator('#findings').boundingBox()).y).toBeLessThan(200);
      await tab.locator('#findings tbody a:visible').first().click();
      await expect.poll(async () => (await shownRows(tab, 'rows'))[0][1]).toBe(rows[0][1].split(' ')[0]);
    });

    it('combines its filters, keeps them in the address, and clears them', async () => {
      const form = tab.locator('#findings form');
      await form.locator('[type=reset]').click();
      await form.locator('[name=team]').selectOption('team-0');
      await form.locator('[name=rule]').selectOption('capabilities');
      await form.locator('[name=outcome]').selectOption('warn');
      await form.locator('[name=text]').pressSequentially('NIGHTLY sys_time');
      await form.locator('[name=text]').press('Enter');
      const expected = fleetOf(1250).filter((object) => /"nightly.*"team-0".*SYS_TIME/.test(JSON.stringify(object)));
      const rows = await shownRows(tab, 'findings');
      expect(expected.length).toBeGreaterThan(0);
      expect(rows.map(([, object]) => object).sort()).toEqual(
        expected.map(({ metadata }) => `team-0/Deployment/${metadata.name} container app`).sort(),
      );
      await tab.reload();
      expect(await shownRows(tab, 'findings')).toEqual(rows);
      await form.locator('[type=reset]').click();
      expect([await count(), problems]).toEqual([
        `${total.toLocaleString('en')} of ${total.toLocaleString('en')} rows match`,
        [],
      ]);
    });

    it("shows no one's findings for a link to a team that it does not have", async () => {
      await tab.evaluate(() => (location.hash = '#findings?team=gone'));
      await expect.poll(count).toMatch(/^0 of/);
    });
  });

  it('without its script, a page shows every row and no filters', async () => {
    const { tab } = await openPage(browser, await planFile(fleetOf(90)), { javaScriptEnabled: false });
    expect(await tab.locator('#findings tbody tr').count()).toBeGreaterThan(50);
    expect(await tab.locator('tr:not(:visible), form:visible').count()).toBe(0);
  });

  it('an audit with a thousand exceptions fits, and filters them and its findings', async () => {
    const { policy, survey } = await surveyFleet(1500);
    const file = sandbox.write('audit.html', formatPage(auditPage(policy, survey, 'policy'), 'html'));
    const { tab, problems } = await openPage(browser, file);
    expect([await cutOff(tab), await tab.locator('.heat').count(), await tab.locator('polyline').count()]).toEqual([
      [],
      1,
      3,
    ]);
    await tab.locator('#exceptions [name=status]').selectOption('by requester');
    expect((await shownRows(tab, 'exceptions')).map(([target]) => target)).toEqual(['group on-call Incidents']);
    await tab.locator('#findings [name=outcome]').selectOption('excepted');
    expect((await shownRows(tab, 'findings')).map((cells) => cells.at(-1))).toEqual(
      Array(50).fill(expect.stringMatching(/^Fix by \d{4}-.* excepted$/)),
    );
    expect(problems).toEqual([]);
  });
});

it('the rows to ask for, once in the policy, let every finding pass', async () => {
  const fleet = fleetOf(40);
  const { stdout } = await run(
    fleet,
    'plan',
    '--no-review',
    '--format=markdown',
    `--policy=${writeFleetPolicy(sandbox)}`,
  );
  const [{ value: exceptions }] = readDocuments(stdout.match(/^- \{.*/gm).join('\n'));
  const check = async (rows) =>
    (await run(fleet, 'check', `--policy=${writeFleetPolicy(sandbox, { mode: 'enforce', exceptions: rows })}`)).code;
  expect([await check(exceptions.slice(1)), await check(exceptions)]).toEqual([1, 0]);
  expect(stdout).not.toContain('hunter2');
});
