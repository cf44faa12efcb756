import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { readDocuments } from '@gatehouse/manifests';
import { workload, WRITABLE } from '../harness/objects.ts';
import { freePort, gatehouse } from '../harness/processes.ts';
import { prepareRolloutExample } from '../harness/rollout-example.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const valueIn = (text) => [...readDocuments(text)][0].value;

describe('the worked example', () => {
  let cwd;
  const plan = (...args) => gatehouse(['plan', '--online', 'manifests', ...args], { cwd, env: { DOCKER_CONFIG: cwd } });
  const figures = async (...args) => JSON.parse((await plan('--format=json', ...args)).stdout);
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  const deniedUnder = async (policy) =>
    JSON.parse(
      (await gatehouse(['check', '--online', `--policy=${policy}`, '--format=json', 'manifests'], { cwd })).stdout,
    ).findings.filter(({ outcome }) => outcome === 'deny').length;
  const forms = ({ exceptions }) =>
    exceptions.map(({ rows, cells, defects, rejected, legitimate, deploysPerWeek }) => [
      rows,
      cells,
      defects,
      rejected,
      legitimate,
      deploysPerWeek,
    ]);

  beforeAll(async () => {
    cwd = await prepareRolloutExample(sandbox);
  });

  it('gives every known figure', async () => {
    const review = read('gatehouse-review.yaml');
    const result = await figures();
    expect(result).toMatchObject({
      objects: 22,
      teams: 5,
      deploysPerWeek: 20.2,
      freeUntil: 6,
      findings: { defect: 22, justified: 8, mismatch: 5, unreviewed: 0 },
      pipeline: { objects: 19, defects: 19 },
      afterFixes: { rejected: 10, deploysPerWeek: 3.4, teams: 5 },
    });
    expect(
      result.steps.map(({ rule, alone, soFar }) => [
        rule,
        alone.defects,
        alone.legitimate,
        soFar.defects,
        soFar.rejected,
        soFar.legitimate,
        soFar.legitimateTeams,
      ]),
    ).toEqual([
      ['read-only-root-filesystem', 5, 0, 5, 5, 0, 0],
      ['resource-limits', 4, 0, 9, 8, 0, 0],
      ['image-digest', 3, 0, 12, 11, 0, 0],
      ['secret-in-env', 3, 0, 15, 13, 0, 0],
      ['image-signature', 2, 0, 17, 13, 0, 0],
      ['owner-label', 2, 0, 19, 15, 0, 0],
      ['run-as-non-root', 3, 2, 22, 17, 1, 1],
      ['privileged', 0, 4, 22, 18, 2, 1],
      ['host-namespaces', 0, 2, 22, 19, 3, 1],
      ['health-probe', 0, 5, 22, 21, 5, 3],
    ]);
    expect(forms(result)).toEqual([
      [0, 0, 22, 21, 5, 18.2],
      [13, 13, 22, 16, 0, 16.3],
      [7, 38, 21, 16, 0, 16.3],
    ]);
    expect(result.exceptions[0]).toMatchObject({ teams: 5, legitimateDeploysPerWeek: 1.9, legitimateTeams: 3 });
    expect(result.exceptions[2].hiddenDefects).toEqual(['platform/DaemonSet/backup-driver: run-as-non-root']);
    expect(read('gatehouse-review.yaml')).toBe(review);
  });

  it('gives the figures for a probe rule that skips jobs', async () => {
    const layer = sandbox.write('no-jobs.yaml', { rules: { 'health-probe': { includeJobs: false } } });
    const result = await figures('--policy=gatehouse.yaml', `--policy=${layer}`);
    expect(result).toMatchObject({
      findings: { defect: 22, justified: 8, mismatch: 0 },
      afterFixes: { deploysPerWeek: 1.8, teams: 1 },
    });
    expect(forms(result).map((form) => form.slice(0, 2))).toEqual([
      [0, 0],
      [8, 8],
      [3, 24],
    ]);
    expect(forms(result)[0].slice(3)).toEqual([19, 3, 17.5]);
  });

  it("writes a step's policy, with the comments kept, lasting exceptions for needs and expiring ones for defects", async () => {
    await plan('--step=7', '--write=step.yaml');
    expect(read('step.yaml').split('\n')).toEqual(
      expect.arrayContaining(
        read('gatehouse.yaml')
          .split('\n')
          .filter((line) => !line.includes('signers')),
      ),
    );
    const { mode, rules, exceptions } = valueIn(read('step.yaml'));
    expect([mode, rules['run-as-non-root'], rules['image-signature'].mode, rules.privileged]).toEqual([
      'warn',
      'enforce',
      'enforce',
      undefined,
    ]);
    const agent = { namespace: 'platform', kind: 'DaemonSet', name: 'node-agent', owner: 'platform', covers: 'known' };
    expect(exceptions.filter(({ name }) => name === 'node-agent')).toEqual([
      { ...agent, reason: expect.any(String), findings: { app: ['run-as-non-root root'] } },
      { ...agent, expires: expect.any(String), findings: { Pod: ['owner-label'] } },
    ]);
    expect(await deniedUnder('step.yaml')).toBe(0);
  });

  it('with --hold-releases, writes a policy under which the next release must fix each defect', async () => {
    await plan('--step=7', '--hold-releases', '--write=held.yaml');
    expect(await deniedUnder('held.yaml')).toBe(22);
  });

  it('prints Markdown and text with no secret', async () => {
    const [markdown, text] = [(await plan('--format=markdown')).stdout, (await plan()).stdout];
    expect(markdown).toContain('| 7 | run-as-non-root | 22 | 17 | 1 | 1 |');
    expect(text).toContain(
      'rejects 21 objects, 5 of them legitimate, in 5 of 5 teams, and stops 18.2 of 20.2 deploys a week',
    );
    expect(markdown + text).not.toContain('hunter2');
  });
});

describe('from manifests', () => {
  const plan = (objects, ...args) =>
    gatehouse(['plan', '-', ...args], {
      cwd: sandbox.folder,
      input: objects.map((object) => JSON.stringify(object)).join('\n'),
    });
  const read = (name) => readFileSync(join(sandbox.folder, name), 'utf8');
  const web = workload('Deployment', { container: WRITABLE });

  beforeEach(() => rmSync(join(sandbox.folder, 'next.yaml'), { force: true }));

  it('keeps marks and comments, and adds what is new as unreviewed', async () => {
    await plan([]).then(({ code }) => expect(code).toBe(2));
    await plan([workload('Deployment')]);
    await plan([web]);
    const marked = read('gatehouse-review.yaml').replace(
      ': unreviewed',
      ': { mark: justified, reason: Cache } # agreed',
    );
    sandbox.write('gatehouse-review.yaml', marked);
    const { stdout } = await plan(
      [workload('Deployment', { container: WRITABLE, spec: { hostPID: true } })],
      '--format=json',
      '--write=next.yaml',
    );
    expect(read('gatehouse-review.yaml')).toBe(`${marked}      host-namespaces: unreviewed\n`);
    expect(JSON.parse(stdout).findings).toMatchObject({ justified: 1, unreviewed: 1 });
    expect(valueIn(read('next.yaml')).exceptions[0]).toMatchObject({ reason: 'Cache' });
    sandbox.write('gatehouse-review.yaml', marked.replace('mark: justified, reason: Cache', 'mark: fine'));
    expect(await plan([web])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/gatehouse-review.yaml:\d+:\d+: .*must be one of/),
    });
  });

  it('covers a finding that shows only once another is excepted', async () => {
    const policy = sandbox.write('restricted.yaml', { mode: 'warn', podSecurity: { level: 'restricted' } });
    await plan(
      [workload('Deployment', { spec: { volumes: [{ name: 'a', hostPath: { path: '/' } }] } })],
      '--no-review',
      `--policy=${policy}`,
      '--write=next.yaml',
    );
    expect(valueIn(read('next.yaml')).exceptions).toMatchObject([
      { findings: { Pod: ['volume-types hostPath /', 'host-path /'] } },
    ]);
  });

  it.each(['--online', '--offline'])(
    'does not enforce an image rule on a registry that it has not read (%s)',
    async (flag) => {
      const host = `127.0.0.1:${await freePort()}`;
      const policy = sandbox.write('down.yaml', { mode: 'warn', registries: { insecure: [host] } });
      const { stderr } = await plan(
        [workload('Deployment', { container: { image: `${host}/a:1` } })],
        flag,
        '--no-review',
        `--policy=${policy}`,
        '--write=next.yaml',
      );
      expect(stderr).toContain('It does not enforce image-digest');
      expect(valueIn(read('next.yaml'))).toMatchObject({ mode: 'enforce', rules: { 'image-digest': 'warn' } });
    },
  );

  it('does not say that it leaves a rule unenforced, of a policy that enforces it', async () => {
    const policy = sandbox.write('strict.yaml', { mode: 'enforce' });
    const tagged = workload('Deployment', { container: { ...WRITABLE, image: 'registry.example/a:1' } });
    const { code, stderr } = await plan([tagged], '--no-review', `--policy=${policy}`, `--write=${policy}`);
    expect(stderr).toContain('It goes on enforcing image-digest');
    expect(stderr).toContain('with 1 new exception');
    expect(code).toBe(0);
  });

  it('never replaces a file that it did not read as the last policy, and exits 2 when it cannot write', async () => {
    const [base, last] = ['base.yaml', 'last.yaml'].map((name) => sandbox.write(name, 'mode: warn\n'));
    const manifest = sandbox.write('apps/web.yaml', web);
    const before = [base, manifest].map((file) => readFileSync(file, 'utf8'));
    const write = (path) => plan([web], '--no-review', `--policy=${base}`, `--policy=${last}`, `--write=${path}`);
    for (const path of [base, manifest, 'apps'])
      expect(await write(path)).toMatchObject({ code: 2, stderr: expect.stringContaining('is not the last --policy') });
    expect([base, manifest].map((file) => readFileSync(file, 'utf8'))).toEqual(before);
    for (const path of ['/dev/full', 'base.yaml/below.yaml']) {
      const { code, stderr } = await write(path);
      expect([code, stderr.includes('Wrote')], stderr).toEqual([2, false]);
    }
    expect((await write('./last.yaml')).code).toBe(0);
  });

  it('writes a folder with a file for each team, and then keeps it up to date', async () => {
    const policy = sandbox.write('single.yaml', '# Ours.\nmode: warn\n');
    const ledger = (container) => workload('Deployment', { name: 'ledger', labels: { team: 'billing' }, container });
    await plan([web, ledger(WRITABLE)], '--no-review', `--policy=${policy}`, '--write=policy/');
    expect(readdirSync(join(sandbox.folder, 'policy'))).toEqual([
      'gatehouse.yaml',
      'team-billing.yaml',
      'team-shop.yaml',
    ]);
    expect(read('policy/gatehouse.yaml')).toBe('# Ours.\nmode: enforce\n');
    const shop = read('policy/team-shop.yaml');
    const again = (...objects) => plan(objects, '--no-review', '--policy=policy', '--write=policy');
    expect((await again(web, ledger(WRITABLE))).stderr).toContain('policy is up to date');
    expect((await again(web, ledger({}))).stderr).toContain('policy is up to date');
    expect(
      (await plan([web, ledger({})], '--no-review', '--policy=policy', '--write=policy', '--drop-fixed')).stderr,
    ).toMatch(/0 changed and 1 removed[^]*Removed the exception for shop\/Deployment\/ledger: read-only/);
    expect([read('policy/team-shop.yaml'), valueIn(read('policy/team-billing.yaml')).exceptions]).toEqual([shop, []]);
  });

  it('enforces only the rules that are chosen, renews one team, and exits 1 on a new finding', async () => {
    const policy = sandbox.write('chosen.yaml', 'mode: warn\n');
    const other = workload('Deployment', { name: 'ledger', labels: { team: 'billing' }, container: WRITABLE });
    const write = (objects, ...args) =>
      plan(objects, '--no-review', `--policy=${policy}`, `--write=${policy}`, ...args);
    const dates = () => valueIn(read('chosen.yaml')).exceptions.map(({ expires }) => expires);
    await write([web, other], '--rules=read-only-root-filesystem,privileged');
    const before = dates();
    await write([web, other], '--renew', '--days=200', '--team=billing');
    expect(dates().map((date, index) => date > before[index])).toEqual([false, true]);
    const { mode, rules } = valueIn(read('chosen.yaml'));
    expect([mode, rules]).toEqual(['warn', { 'read-only-root-filesystem': 'enforce', privileged: 'enforce' }]);
    const third = workload('Deployment', { name: 'third', container: WRITABLE });
    expect(await write([third])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('shop/Deployment/third: [read-only'),
    });
    expect((await write([third], '--accept-new')).code).toBe(0);
    expect((await plan([web], '--no-review', '--rules=privleged', '--write=next.yaml')).stderr).toContain(
      'did you mean',
    );
    expect(existsSync(join(sandbox.folder, 'next.yaml'))).toBe(false);
  });
});
