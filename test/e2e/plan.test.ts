import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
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
    expect(exceptions.filter(({ name }) => name === 'node-agent')).toEqual([
      {
        rules: ['run-as-non-root'],
        namespace: 'platform',
        kind: 'DaemonSet',
        name: 'node-agent',
        container: 'app',
        owner: 'platform',
        reason: expect.any(String),
      },
      expect.objectContaining({
        rules: ['owner-label'],
        covers: 'running',
        expires: new Date(Date.now() + 90 * 86_400_000).toISOString().slice(0, 10),
      }),
    ]);
    const { findings } = JSON.parse(
      (await gatehouse(['check', '--online', '--policy=step.yaml', '--format=json', 'manifests'], { cwd })).stdout,
    );
    expect(findings.filter(({ outcome }) => outcome === 'deny')).toHaveLength(22);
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
    expect(valueIn(read('next.yaml')).exceptions.flatMap(({ rules }) => rules)).toEqual(['volume-types', 'host-path']);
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
      expect(valueIn(read('next.yaml')).rules).toMatchObject({ privileged: 'enforce' });
      expect(read('next.yaml')).not.toContain('image-digest');
    },
  );
});
