// `plan --write` on manifests, with the real engine and no files.
import { describe, expect, it } from 'vitest';
import { KnownFacts } from '@gatehouse/cluster/facts';
import { Engine } from '@gatehouse/engine';
import { readDocuments } from '@gatehouse/manifests';
import { compilePolicy } from '@gatehouse/policy';
import { container, PINNED, pod, SECURE, workload, WRITABLE } from '../../../test/harness/objects.ts';
import { deniedOnlyInCheck, NO_REVIEW, planRollout, surveyObjects, writeStepPolicy } from '../src/index.ts';
import { looksGenerated } from '../src/series.ts';
import { rowsToAskFor } from '../src/tasks.ts';

const DAY = 86_400_000;
const WARN = 'version: 1\nmode: warn\n';
const dayAfter = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);
const compile = (sources) => compilePolicy(sources, { readFile: async () => '' });
const cluster = new KnownFacts();
for (const name of ['shop', 'billing'])
  cluster.learn({ apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels: { team: name } } }, name);
const surveyOf = (policy, objects) =>
  surveyObjects(
    new Engine(policy, { cluster }),
    objects.map((object) => ({ object, namespace: object.metadata.namespace ?? '' })),
  );

async function write(start, objects, { review = NO_REVIEW, folder, renew = false, ...choices } = {}) {
  const files =
    typeof start === 'string' ? [{ file: folder ? `${folder}/gatehouse.yaml` : 'policy', text: start }] : start;
  const policy = await compile(files);
  const found = await surveyOf(policy, objects);
  const { cleanRules, steps, heldRules } = planRollout(policy, found, review);
  const step = await writeStepPolicy({
    destination: { fixed: [], files, folder },
    rules: [...cleanRules, ...steps.map(({ rule }) => rule)],
    held: Object.keys(heldRules),
    controllers: [],
    now: Date.now(),
    days: 90,
    dropsFixed: true,
    renews: () => renew,
    survey: (draft) => surveyOf(draft, objects),
    ...{ policy, found, review, compile, ...choices },
  });
  const { text } = step.files.at(-1);
  const value = [...readDocuments(text)][0].value;
  const denies = async (object) =>
    (await new Engine(step.policy, { cluster }).assess(object, object.metadata.namespace ?? '')).findings
      .filter(({ outcome }) => outcome === 'deny')
      .map(({ rule }) => rule);
  return { ...step, text, value, list: value.exceptions, denies };
}

const adding = (...add) => ({ securityContext: { ...WRITABLE.securityContext, capabilities: { drop: ['ALL'], add } } });
const web = (changes = adding('NET_ADMIN'), shape) => workload('Deployment', { container: changes, ...shape });
const marks = (findings) => ({ version: 1, objects: { 'shop/Deployment/web': { findings } } });
const ended = (text) => text.replace(/\d{4}-\d\d-\d\d/g, '2020-01-01');

describe('rows', () => {
  it('a workload gets one line, under which it can be released with those findings and no other', async () => {
    const { text, list, denies } = await write(WARN, [web()]);
    expect(list).toEqual([
      {
        ...{ namespace: 'shop', kind: 'Deployment', name: 'web', owner: 'shop', covers: 'known' },
        expires: expect.any(String),
        findings: { app: expect.arrayContaining(['read-only-root-filesystem', 'capabilities NET_ADMIN']) },
        images: { app: 'registry.example/app' },
      },
    ]);
    expect(text).toMatch(/^version: 1\nmode: enforce\nexceptions:\n {2}- \{.*\}\n$/);
    expect(await denies(web({ ...adding('NET_ADMIN'), args: ['new'] }))).toEqual([]);
    expect(await denies(web(adding('NET_ADMIN', 'SYS_ADMIN')))).toEqual(['capabilities']);
    expect((await write(text, [web()])).text).toBe(text);
  });

  it('a workload with five findings costs at most 250 bytes', async () => {
    const securityContext = { ...SECURE, readOnlyRootFilesystem: false, runAsNonRoot: undefined, runAsUser: 0 };
    const env = [{ name: 'DB_PASSWORD', value: 'hunter2' }];
    const five = web({ securityContext, env, resources: {}, readinessProbe: undefined }, { name: 'checkout' });
    const { text, list } = await write(WARN, [five]);
    expect(list[0].findings.app).toHaveLength(5);
    expect(text).toContain(`expires: ${list[0].expires},`);
    expect(Buffer.byteLength(text.slice(text.indexOf('  - ')))).toBeLessThanOrEqual(250);
  });

  it.each(['Job', 'Pod'])('the next %s from kubectl passes, whose container has its name', async (kind) => {
    const made = (name, changes) => {
      const shape = { name, container: { ...adding('NET_ADMIN'), name, ...changes } };
      return kind === 'Pod' ? pod(shape) : workload(kind, shape);
    };
    const { list, text, denies } = await write(WARN, [made('etl-1001'), made('etl-1002')]);
    expect(list.map(({ findings, images }) => [Object.keys(findings), images])).toEqual([
      [['$name'], { $name: 'registry.example/app' }],
    ]);
    expect(await denies(made('etl-1003'))).toEqual([]);
    expect(await denies(made('etl-1003', adding('SYS_ADMIN')))).toEqual(['capabilities']);
    for (const other of [{ name: 'other' }, { image: PINNED.replace('app', 'other') }])
      expect(await denies(made('etl-1003', other))).toHaveLength(2);
    expect((await write(ended(text), [made('etl-1004')])).text).toBe(ended(text));
    const [{ row }] = rowsToAskFor(
      (await surveyOf(await compile([{ file: 'policy', text: WARN }]), [made('etl-1001')])).entries,
    );
    expect(row).toContain('images: {$name: registry.example/app}');
  });

  it('a series is covered by its images, and no member gets the findings of another', async () => {
    const runner = (name, repository, changes) =>
      pod({ name, container: { ...changes, image: PINNED.replace('app', repository) } });
    const { list, denies } = await write(WARN, [
      runner('runner-1', 'builder', adding('SYS_ADMIN')),
      runner('runner-2', 'builder', WRITABLE),
      runner('runner-3', 'linter', WRITABLE),
    ]);
    expect(list.map(({ name, images }) => [name, images.app])).toEqual([
      [undefined, 'registry.example/builder'],
      [undefined, 'registry.example/linter'],
    ]);
    expect(await denies(runner('runner-4', 'builder', adding('SYS_ADMIN')))).toEqual([]);
    expect(await denies(runner('runner-5', 'linter', adding('SYS_ADMIN')))).toEqual(['capabilities']);
  });

  it.each([
    [true, 'instance-manager-0f3c9a7e5b nightly-1002 spark-pi-8c1e2f-exec-1 migrate-x7kqp runner-zt9aq1yy-project'],
    [false, 'migrate web-test-connection oauth2-proxy sync-route53 backup-s3 init-k8s upgrade-v2 2048'],
  ])('a name looks generated: %s', (expected, names) => {
    expect(names.split(' ').filter((name) => looksGenerated(name) !== expected)).toEqual([]);
  });

  it.each(['*', 'a*', 'a-', 'y', 'no', '1e3', '0o17', '1_000', 'a: b #c'])(
    'the name %s covers no other',
    async (name) => {
      const role = (name) => ({
        ...{ apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'Role', metadata: { namespace: 'shop', name } },
        rules: [{ apiGroups: ['*'], resources: ['*'], verbs: ['*'] }],
      });
      const { denies } = await write(`${WARN}rules: { broad-secret-access: warn }\n`, [role(name)]);
      expect(await denies(role(name))).toEqual([]);
      expect(await denies(role('a-other'))).toContain('broad-secret-access');
    },
  );

  it('with holdReleases a workload gets a running row, and a bare Pod, which none could match, a known one', async () => {
    const objects = [web(WRITABLE), pod({ name: 'toolbox', container: WRITABLE })];
    const { list, text, denies } = await write(WARN, objects, { holdReleases: true });
    expect(list).toMatchObject([{ rules: ['read-only-root-filesystem'], covers: 'running' }, { covers: 'known' }]);
    expect(await Promise.all(objects.map(denies))).toEqual([['read-only-root-filesystem'], []]);
    expect((await write(text, objects)).text).toBe(text);
  });
});

describe('a later plan', () => {
  it('merges a step into the row of the step before, and keeps its date', async () => {
    const first = await write(WARN, [web()], { rules: ['capabilities'], days: 30 });
    const second = await write(first.text, [web()]);
    expect([first.value.mode, second.value.mode]).toEqual(['warn', 'enforce']);
    expect(second.list).toMatchObject([
      { expires: first.list[0].expires, findings: { app: ['capabilities NET_ADMIN', 'read-only-root-filesystem'] } },
    ]);
  });

  it('drops what was fixed with the image that it needed, brings an amount down, and at last removes the row', async () => {
    const sized = (memory, changes) => web({ ...changes, resources: { limits: { memory } } });
    const start = `${WARN}rules: { resource-limits: { max: { memory: 1Gi } } }\n`;
    const first = await write(start, [sized('4Gi', adding('NET_ADMIN'))]);
    const second = await write(first.text, [sized('2Gi')]);
    expect([second.list[0].findings, second.list[0].images]).toEqual([
      { app: ['resource-limits memory up to 2Gi'] },
      undefined,
    ]);
    expect(await write(second.text, [sized('1Gi')])).toMatchObject({ list: [], rows: { removed: 1 } });
  });

  it('drops nothing of a workload that is absent, or of a rule that it could not check', async () => {
    const { text } = await write(WARN, [web()]);
    expect((await write(text, [web({}, { name: 'other' })])).text).toBe(text);
    const off = text.replace('exceptions:', 'rules: { capabilities: off }\nexceptions:');
    expect((await write(off, [web({})])).list[0].findings).toEqual({ app: ['capabilities NET_ADMIN'] });
    const offline = text.replace(/findings: .*/, 'findings: {app: [image-digest]}}');
    expect((await write(offline, [web({ image: 'registry.example/app:1' })])).text).toBe(offline);
  });

  it('leaves a finding that got past an enforced rule denied, until it is accepted', async () => {
    const slipped = [web(adding('NET_ADMIN', 'SYS_ADMIN'))];
    for (const before of [web(), web({})]) {
      const { text } = await write(WARN, [before]);
      const bulk = { ...NO_REVIEW, marks: [{ teams: ['shop'], mark: 'justified' }] };
      const later = await write(text, slipped, { review: bulk });
      expect(later.text).not.toContain('SYS_ADMIN');
      expect(later.denied.map(({ about }) => about)).toContain('SYS_ADMIN');
      expect(await write(text, slipped, { acceptNew: true })).toMatchObject({ denied: [], list: [{ name: 'web' }] });
    }
  });

  it('does not let an old mark, or a finding that hides another, cover what is new', async () => {
    const review = marks({ capabilities: { mark: 'justified' } });
    const { text } = await write(WARN, [web()], { review });
    const slipped = [web(adding('NET_ADMIN', 'SYS_ADMIN'))];
    expect((await write(text, slipped, { review })).text).toBe(text);
    const stricter = await write(
      `podSecurity: { level: restricted }\nrules: { restricted-capabilities: warn }\n${text}`,
      slipped,
    );
    expect(stricter.denied).toMatchObject([{ rule: 'capabilities', about: 'SYS_ADMIN' }]);
  });

  it('removes an ended row that covers nothing, and renews one that is needed only when asked', async () => {
    const text = ended(
      (await write(WARN, [web(), web(WRITABLE, { name: 'gone' }), web(WRITABLE, { namespace: 'billing' })])).text,
    );
    const later = await write(text, [web()]);
    expect(later.list).toMatchObject([{ name: 'web', expires: '2020-01-01' }, { namespace: 'billing' }]);
    expect(later.denied).toHaveLength(2);
    const renewed = await write(text, [web()], { renew: true });
    expect([renewed.denied, renewed.list[0].expires >= dayAfter(90)]).toEqual([[], true]);
  });

  it('renews a live row whose workload is absent, and names the ended one that it removes', async () => {
    const { text } = await write(WARN, [pod({ name: 'runner-1', container: WRITABLE }), web(WRITABLE)]);
    const others = [web({}, { name: 'other' })];
    const { list } = await write(text, others, { renew: true, days: 200 });
    expect(list.map(({ expires }) => expires >= dayAfter(200))).toEqual([true, true]);
    expect((await write(ended(text), others, { renew: true })).dropped).toMatchObject([
      { target: 'image registry.example/app in shop', isRemoved: true },
      { target: 'shop/Deployment/web', isRemoved: true, items: ['read-only-root-filesystem in app'] },
    ]);
  });

  it('drops a fixed finding only where the fix is known to run, and names it', async () => {
    const { text } = await write(WARN, [web()]);
    expect(await write(text, [web(WRITABLE)], { dropsFixed: false })).toMatchObject({ text, dropped: [] });
    expect((await write(text, [web(WRITABLE)])).dropped).toEqual([
      {
        target: 'shop/Deployment/web',
        isRemoved: false,
        items: ['capabilities NET_ADMIN in app', 'image registry.example/app in app'],
      },
    ]);
  });

  it('neither removes nor moves a row with a comment above it, and names it', async () => {
    const db = web(WRITABLE, { name: 'db' });
    const text = (await write(WARN, [web(), db])).text.replace('  - ', '  # See ticket 7.\n  - ');
    const keptByComments = ['shop/Deployment/web'];
    expect(await write(text, [web({}), db])).toMatchObject({ text, keptByComments });
    const split = await write(text, [web(WRITABLE), db], { folder: 'policy' });
    expect(split).toMatchObject({ keptByComments, list: [{ findings: { app: ['read-only-root-filesystem'] } }] });
    expect(split.text).toMatch(/# See ticket 7.\n.*name: web/);
    expect(split.files[0].text.match(/name: \w+/g)).toEqual(['name: db']);
  });

  it('spreads the dates over four weeks', async () => {
    const objects = Array.from({ length: 100 }, (_, n) => web(WRITABLE, { name: `web-${n}` }));
    const dates = (await write(WARN, objects)).list.map(({ expires }) => expires).sort();
    expect(new Set(dates).size).toBeGreaterThan(20);
    expect([dates[0] >= dayAfter(90), dates.at(-1) < dayAfter(118)]).toEqual([true, true]);
  });

  it.each([false, true])('moves a finding when its mark changes (holdReleases: %s)', async (holdReleases) => {
    const first = await write(WARN, [web()], { holdReleases });
    const second = await write(first.text, [web()], {
      review: marks({ capabilities: { mark: 'justified', reason: 'Routes' } }),
    });
    expect(second.list.map(({ reason, expires }) => expires ?? reason)).toEqual([first.list[0].expires, 'Routes']);
    expect(second.list[1].findings).toEqual({ app: ['capabilities NET_ADMIN'] });
    expect((await write(second.text, [web()])).text).toBe(second.text);
    const third = await write(second.text, [web()], { review: marks({ capabilities: { mark: 'defect' } }) });
    expect([third.denied, third.list.every(({ expires }) => expires)]).toEqual([[], true]);
  });

  it("keeps the text of people's rows, and merges those of release 0.1.0", async () => {
    const own = `  # Agreed.
  - { rules: [privileged], namespace: shop, name: gone, reason: Old, expires: 2020-01-01 }
  - {namespace: shop, kind: Deployment, name: web, owner: shop, covers: known, expires: 2099-01-01, findings: {app: [health-probe]}} # Mine.
  - namespace: shop
    kind: Deployment
    name: web
    covers: known
    expires: 2099-01-01
    findings: { app: [run-as-non-root] }
`;
    const old = (rule, expires) =>
      `  - rules:\n      - ${rule}\n    namespace: shop\n    kind: Deployment\n    name: web\n    owner: shop\n    reason: Was running when the rule was enforced\n    covers: running\n    expires: "${expires}"\n`;
    const start = `mode: enforce\nexceptions:\n${old('capabilities', '2098-01-01')}${own}${old('read-only-root-filesystem', '2099-01-01')}`;
    const { text, list, endedByOthers } = await write(start, [web()]);
    expect(text.endsWith(own)).toBe(true);
    expect(list[0]).toMatchObject({
      rules: ['capabilities', 'read-only-root-filesystem'],
      covers: 'running',
      expires: '2098-01-01',
    });
    expect(endedByOthers).toEqual(['shop/*/gone']);
  });
});

it('the last step enforces by the top mode, but not a rule that could not be checked', async () => {
  const start = `${WARN}podSecurity: { mode: audit }\nrules: { privileged: audit }\n`;
  const { value } = await write(start, [web({ image: 'registry.example/app:1' })]);
  expect(value).toMatchObject({ mode: 'enforce', podSecurity: { mode: 'enforce' } });
  expect(value.rules).toEqual({ privileged: 'enforce', 'image-digest': 'warn' });
});

it("a folder gets a file for each team, whatever a team's name is", async () => {
  const objects = [web(), web(WRITABLE, { name: 'odd', labels: { team: '../X' } }), web({}, { name: 'fine' })];
  const { files } = await write((await write(WARN, objects)).text, objects, { folder: 'policy' });
  expect(files.map(({ file, text }) => [file, text.match(/name: \w+/g)])).toEqual([
    ['policy/team-.._x.yaml', ['name: odd']],
    ['policy/team-shop.yaml', ['name: web']],
    ['policy/gatehouse.yaml', null],
  ]);
  expect((await write(files, objects, { folder: 'policy' })).files).toEqual(files);
});

it('a container that was removed loses its share of a host path', async () => {
  const agent = (...names) =>
    web(
      {},
      {
        spec: {
          containers: names.map((name) => container({ name })),
          volumes: [{ name: 'a', hostPath: { path: '/var/log' } }],
        },
      },
    );
  const { list } = await write((await write(WARN, [agent('app', 'old')])).text, [agent('app')]);
  expect(list[0].images).toEqual({ app: 'registry.example/app' });
});

it("names what only check denies, where a file's Namespace lacks the live one's label", async () => {
  const object = web({});
  delete object.spec.template.metadata.labels.team;
  const step = await write(WARN, [object]);
  const files = new KnownFacts();
  files.learn({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } }, 'shop');
  const alone = await surveyObjects(new Engine(step.policy, { cluster: files }), [{ object, namespace: 'shop' }]);
  expect([step.denied, deniedOnlyInCheck(step, alone)]).toMatchObject([[], [{ name: 'web', rule: 'owner-label' }]]);
  expect(deniedOnlyInCheck({ denied: alone.findings }, alone)).toEqual([]);
});
