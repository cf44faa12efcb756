import { cpSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { encodeText, listFiles, toYaml } from '@gatehouse/manifests';
import { CORPUS, lacksCorpus } from '../harness/needs.ts';
import { PINNED, pod, PRIVILEGED, SPARSE, workload, WRITABLE } from '../harness/objects.ts';
import { attempt, gatehouse, ROOT } from '../harness/processes.ts';
import { projectWith } from '../harness/project.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const WEB = `# The shop front.
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {team: shop}}
spec:
  containers:
  - name: app
    image: '${PINNED}'
    readinessProbe: {tcpSocket: {port: 80}}
    resources:
      limits:
        memory: 64Mi   # measured

    securityContext:
      runAsUser: 1000
      readOnlyRootFilesystem: no
`;

const inFolder = (files) => projectWith(sandbox, files);

describe('check', () => {
  it('gives the place, the fix and a summary, and says which policy it found', async () => {
    const { code, stdout } = await inFolder({
      'web.yaml': WEB,
      'gatehouse.yaml': 'mode: enforce',
      'Chart.yaml': 'apiVersion: v2\nname: a\nversion: 1.0.0\ntype: library',
      'templates/a.yaml': 'apiVersion: {{ .a }}: b',
    }).run('check .');
    expect([code, ...stdout.split('\n')]).toEqual([
      1,
      'web.yaml',
      '  Pod default/web (team shop)',
      '    web.yaml:16:7: deny [read-only-root-filesystem] container app: spec.containers[0].securityContext.readOnlyRootFilesystem is false; set it to true, and mount an emptyDir where the container writes',
      '',
      expect.stringMatching(/^Policy: gatehouse.yaml \(\w{12}\)$/),
      'Checked 1 object in 1 file: 1 deny, 4 defaulted.',
      'Skipped 1 file with no manifest, and 0 objects that no rule knows.',
      '',
    ]);
  });

  it.each([
    ['CRLF and a mark', `\uFEFF${WEB.replaceAll('\n', '\r\n')}`],
    ['UTF-16', encodeText(`\uFEFF${WEB}`, 'utf-16le')],
  ])('reads %s as it reads the clean file', async (_, content) => {
    const { json } = inFolder({});
    expect(await json('-', content)).toEqual(await json('-', WEB));
  });

  it.each([
    ['', 'there is no manifest in it', undefined],
    ['Error: chart not found', 'apiVersion and kind not set', 1],
    [WEB.replace('no\n', '"no"\n'), 'must be true or false', 16],
    [WEB.replace('64Mi', '1GB'), 'must be a quantity', 12],
    [WEB.replace('  - name', '\t- name'), 'tab', 7],
    [WEB.replace('kind: Pod', 'kind: Pod.'), 'must be one word', 3],
    [WEB.replace('v1\nkind: Pod', 'apps/v1\nkind: Deploymnet'), 'did you mean apps/Deployment?', 3],
    [WEB.replace('kind: Pod', 'kind:\u00A0Pod'), 'no-break space', 4],
    [WEB.replace('kind: Pod', 'kind: Deployment'), 'did you mean apps/Deployment?', 3],
  ])('exits 2 on input that it cannot read, and checks the rest (%#)', async (content, cause, line) => {
    const { code, errors, summary } = await inFolder({ 'web.yaml': WEB }).json('- web.yaml', content);
    expect([code, errors[0].message, errors[0].line, summary.deny]).toEqual([
      2,
      expect.stringContaining(cause),
      line,
      1,
    ]);
  });

  it('takes a Namespace and a LimitRange from anywhere in the input, and says what it could not check', async () => {
    const { json, run } = inFolder({
      'a.yaml': workload('Deployment', {
        labels: { team: undefined },
        container: { resources: {}, image: 'registry.example/a:1' },
      }),
      'b.yaml': {
        apiVersion: 'v1',
        kind: 'LimitRange',
        metadata: { name: 'a' },
        spec: { limits: [{ type: 'Container', default: { cpu: 1, memory: '1Gi' } }] },
      },
      'c.yaml': { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop', labels: { team: 'shop' } } },
    });
    const outcomes = async (args) =>
      (await json(args)).findings.map(({ rule, outcome }) => `${rule} ${outcome}`).sort();
    expect(await outcomes('--namespace=shop .')).toEqual(['image-digest defaulted', 'owner-label defaulted']);
    expect(await outcomes('a.yaml')).toEqual(expect.arrayContaining(['owner-label unchecked', 'resource-limits deny']));
    expect((await run('check a.yaml')).stdout).toMatch(/Not checked.*owner-label \(1\)[^]*1 tag not looked up/);
  });

  it("writes SARIF, JUnit and GitHub annotations, in which users' text stays text", async () => {
    const { run, cwd } = inFolder({ 'a,b#.yaml': pod({ name: 'x\n::error::<y>\u001b', container: WRITABLE }) });
    const output = async (format) => (await run(`check . --format=${format}`)).stdout;
    const [{ results, tool }] = JSON.parse(await output('sarif')).runs;
    expect(results).toMatchObject([
      {
        level: 'error',
        locations: [
          {
            physicalLocation: { artifactLocation: { uri: 'a%2Cb%23.yaml' }, region: { startLine: expect.any(Number) } },
          },
        ],
      },
    ]);
    expect(tool.driver.rules.filter(({ fullDescription }) => !fullDescription.text)).toEqual([]);
    expect(tool.driver.rules.map(({ id }) => id)).toContain(results[0].ruleId);
    expect(await output('junit')).toMatch(
      /tests="1" failures="1" errors="0" skipped="0"[^]*name="Pod shop\/x ::error::&#60;y&#62; "><failure/,
    );
    expect(await output('github')).toMatch(
      /^::error file=a%2Cb#.yaml,line=\d+,col=\d+,title=Pod shop\/x %3A%3Aerror%3A%3A<y> ::\[read-only.*\n$/,
    );
    expect(await output('text')).not.toContain('\u001b');
    expect((await gatehouse(['check', '.'], { cwd, env: { FORCE_COLOR: '1' } })).stdout).toContain('\u001b[31mdeny');
  });

  it.skipIf(lacksCorpus('sarif'))("writes SARIF that passes the standard's schema", async () => {
    const schema = JSON.parse(readFileSync(join(CORPUS, 'sarif/sarif-2.1.0.schema'), 'utf8'));
    // The schema is in draft 4, which differs here only in its own header.
    const validate = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false }).compile({
      ...schema,
      id: undefined,
      $schema: undefined,
    });
    const report = JSON.parse(
      (await inFolder({ 'a b.yaml': WEB, 'c.yaml': 'kind: [' }).run('check . missing.yaml --format=sarif')).stdout,
    );
    expect([validate(report), validate.errors]).toEqual([true, null]);
    expect(validate({ ...report, runs: [{}] })).toBe(false);
  });

  it.each([
    [WEB.replace(PINNED, 'registry.example/app:${TAG}'), 'image has the unfilled placeholder ${TAG}', 8],
    [WEB.replace('64Mi', '${MEMORY:=secret}'), 'memory has the unfilled placeholder ${MEMORY...}', 12],
    [WEB.replace('1000', '{{ user }}'), 'the unfilled placeholder {{ user }} is not YAML', 15],
    [`Pulled: registry.example/shop:1\nDigest: sha256:a\n---\n${WEB}`, "Helm's lines about pulling a chart", 1],
  ])('names what is yet to be filled in or taken out, at its line (%#)', async (content, cause, line) => {
    const { code, errors, findings } = await inFolder({}).json('-', content);
    expect([code, errors]).toMatchObject([2, [{ message: expect.stringContaining(cause), line }]]);
    expect(findings.filter(({ path }) => path.endsWith('.image'))).toEqual([]);
  });

  it('names each kind that holds containers and was not judged, with a line that then covers it', async () => {
    const template = workload('Deployment', { container: WRITABLE }).spec.template;
    const custom = (apiVersion, kind, spec) => ({ apiVersion, kind, metadata: { name: 'a' }, spec });
    const files = {
      'a.yaml': custom('keda.sh/v1alpha1', 'ScaledJob', { jobTargetRef: { template } }),
      'b.yaml': custom('acme.example/v1', 'Factory', { worker: template }),
      'c.yaml': custom('helm.toolkit.fluxcd.io/v2', 'HelmRelease', {}),
    };
    const { code, stdout } = await inFolder(files).run('check .');
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/c.yaml:1:1: helm.toolkit.fluxcd.io\/HelmRelease \(1 object\) is not/),
    ]);
    const lines = [...stdout.matchAll(/add "(.*)" to the policy's workloads/g)].map(([, line]) => line);
    expect(lines).toEqual([
      '- keda-scaledjob',
      '- { group: acme.example, kind: Factory, resource: factories, template: spec.worker }',
    ]);
    const policy = `mode: enforce\nworkloads:\n${lines.join('\n')}`;
    expect(await inFolder({ ...files, 'gatehouse.yaml': policy }).json('.')).toMatchObject({
      code: 1,
      summary: { deny: 2 },
      notChecked: [{ file: 'c.yaml' }],
    });
  });

  it('says when an override could not be decided, in every format', async () => {
    const { run, json } = inFolder({
      'gatehouse.yaml': { mode: 'warn', overrides: [{ teams: ['shop'], mode: 'enforce' }] },
      'web.yaml': pod({ container: WRITABLE }),
      'shop.yaml': { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop', labels: { team: 'shop' } } },
    });
    for (const format of ['text', 'json', 'sarif', 'junit', 'github'])
      expect((await run(`check web.yaml --format=${format}`)).stdout).toMatch(
        /no Namespace shop.*could not be decided/,
      );
    expect(await json('.')).toMatchObject({ code: 1, notChecked: [] });
  });

  it('shows the exception to ask for, which then passes with a warning', async () => {
    const files = { 'web.yaml': workload('Deployment', { container: WRITABLE }) };
    const row = /The exception to ask for:\n +(.*) ?\}\n/.exec((await inFolder(files).run('check -v .')).stdout)[1];
    const policy = `mode: enforce\nexceptions:\n${row}, expires: 2999-01-01 }`;
    expect(await inFolder({ ...files, 'gatehouse.yaml': policy }).run('check .')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('warning: 1 known finding to fix by 2999-01-01: read-only-root-filesystem'),
    });
  });

  it.each([
    ['', 1],
    [' --as=someone', 1],
    [' --as=someone --as-group=on-call', 0],
    [' --as=system:serviceaccount:backup:restore', 0],
  ])('supposes the requester: check .%s', async (flags, code) => {
    const exceptions = [
      { rules: ['*'], groups: ['on-call', 'system:serviceaccounts:backup'], namespace: '*', reason: 'r' },
    ];
    const { run } = inFolder({
      'gatehouse.yaml': { mode: 'enforce', exceptions },
      'web.yaml': pod({ container: WRITABLE }),
    });
    expect(await run(`check .${flags}`)).toMatchObject({ code });
  });

  it('passes over named files that are not manifests only when told to, as the pre-commit hook does', async () => {
    const { run } = inFolder({ 'values.yaml': 'a: 1' });
    const entry = /entry: gatehouse (.*)/.exec(readFileSync(join(ROOT, '.pre-commit-hooks.yaml'), 'utf8'))[1];
    expect([
      (await run('check values.yaml')).code,
      (await run(`${entry} values.yaml`)).code,
      (await run('check .')).code,
      (await run('check missing.yaml')).code,
    ]).toEqual([2, 0, 2, 2]);
  });
});

describe('fix', () => {
  const FIXED = WEB.replace('# measured\n', '# measured\n      requests:\n        cpu: 10m\n').replace(
    'no\n',
    'no\n      runAsNonRoot: true\n      allowPrivilegeEscalation: false\n      seccompProfile:\n        type: RuntimeDefault\n',
  );

  it.each([
    ['LF', (text) => Buffer.from(text)],
    ['UTF-16 with CRLF', (text) => encodeText(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf-16le')],
  ])('adds the defaults and keeps every other byte, once: %s', async (_, save) => {
    const { run, read, cwd } = inFolder({ 'web.yaml': save(WEB) });
    expect(await run('fix .')).toMatchObject({ code: 1, stderr: expect.stringContaining('Changed 1 file.') });
    expect(read('web.yaml')).toEqual(save(FIXED));
    const { ino } = statSync(join(cwd, 'web.yaml'));
    await run('fix .');
    expect(statSync(join(cwd, 'web.yaml')).ino).toBe(ino);
  });

  it('only shows with --diff, and filters standard input', async () => {
    const { run, read } = inFolder({ 'web.yaml': WEB });
    expect((await run('fix --diff web.yaml')).stdout).toContain(
      '@@ -12,0 +13,2 @@\n+      requests:\n+        cpu: 10m\n',
    );
    expect([read('web.yaml').toString(), (await run('fix -', WEB)).stdout]).toEqual([WEB, FIXED]);
  });

  it('prints a diff that git applies, to the same bytes as a fix', async () => {
    const sparse = pod({ container: SPARSE });
    const files = {
      'a.yaml': `${WEB}---\n${WEB.replace(/ +resources:[^]*measured/, '    resources: {}').trimEnd()}`,
      'b.yaml': WEB.replaceAll('\n', '\r\n'),
      'c.json': `${JSON.stringify(sparse)}\n${JSON.stringify(sparse)}`,
      'd.json': JSON.stringify(sparse, null, 2),
    };
    const [shown, written] = [inFolder(files), inFolder(files)];
    await written.run('fix .');
    expect(
      await attempt('git', ['apply', '--unidiff-zero', '-p0'], {
        cwd: shown.cwd,
        input: (await shown.run('fix --diff .')).stdout,
      }),
    ).toMatchObject({ code: 0 });
    for (const [name, original] of Object.entries(files)) {
      expect(shown.read(name).toString()).toBe(written.read(name).toString());
      expect(shown.read(name).toString()).not.toBe(original);
    }
  });

  it('leaves the whole file where an anchor shares the field', async () => {
    const text = `${toYaml(pod({ container: SPARSE }))}---\n${WEB.replace('securityContext:', 'securityContext: &shared')}  - {name: b, image: '${PINNED}', securityContext: *shared}\n`;
    const { run, read } = inFolder({ 'web.yaml': text });
    expect(await run('fix .')).toMatchObject({ code: 2, stderr: expect.stringContaining('YAML anchor') });
    expect(read('web.yaml').toString()).toBe(text);
  });

  it.skipIf(lacksCorpus())('leaves no default to apply in the corpus, and changes no denial', async () => {
    const { run, json, cwd } = inFolder({});
    cpSync(CORPUS, cwd, { recursive: true });
    const before = await json('.');
    expect((await run('fix .')).stderr).not.toContain('error');
    const after = await json('.');
    expect(after.summary.deny).toBe(before.summary.deny);
    expect(new Set(after.findings.filter(({ outcome }) => outcome === 'defaulted').map(({ rule }) => rule))).toEqual(
      new Set(['image-digest']),
    );
    expect(listFiles([cwd])).toHaveLength(listFiles([CORPUS]).length);
  });
});

describe('the example plugins', () => {
  const plugins = ['internal-service.ts', 'ca-preset.ts'].map((name) => join(ROOT, 'docs/examples', name));
  const service = (name, network) => ({
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { name, annotations: { 'acme.example/network': network } },
  });
  const policy = {
    mode: 'enforce',
    plugins,
    rules: { 'ca-preset': { configMap: 'roots' } },
    exceptions: [{ rules: ['internal-service'], namespace: 'default', name: 'c', reason: 'r' }],
  };

  it('get modes, exceptions and a place in the list of rules', async () => {
    const { json, run } = inFolder({
      'gatehouse.yaml': policy,
      'a.yaml': service('a', 'internal'),
      'b.yaml': service('b', 'public'),
      'c.yaml': service('c'),
    });
    expect((await json('.')).findings.map(({ name, outcome }) => `${name} ${outcome}`)).toEqual([
      'b deny',
      'c excepted',
    ]);
    expect((await run('rules')).stdout).toMatch(/internal-service +enforce +medium +internal-service.ts/);
    expect((await run('rules ca-preset')).stdout).toContain('The ConfigMap with the certificates');
    expect(await run('rules priviliged')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('did you mean privileged?'),
    });
  });

  it('the preset adds its env and volume to chosen Pods, once', async () => {
    const { run } = inFolder({ 'gatehouse.yaml': policy });
    const other = toYaml(pod({ container: PRIVILEGED }));
    const { stdout } = await run(
      'fix -',
      toYaml(pod({ labels: { 'acme.example/trust': 'company-ca' }, container: { env: [{ name: 'A', value: 'b' }] } })),
    );
    expect(stdout).toMatch(
      /- name: A\n.*\n +- name: SSL_CERT_DIR[^]*mountPath: \/etc\/company-ca[^]*configMap:\n +name: roots/,
    );
    expect([(await run('fix -', stdout)).stdout, (await run('fix -', other)).stdout]).toEqual([stdout, other]);
  });
});
