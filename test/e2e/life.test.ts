// A cluster's life, in order: it runs, one plan enforces everything, and work goes on. No ordinary operation is
// refused, and every new finding is. The corpus's real workloads run beside our own where they are present.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { parseImage, viewPod } from '@gatehouse/kube';
import { readDocuments, toYaml } from '@gatehouse/manifests';
import { ControlPlane } from '../harness/control-plane.ts';
import { addNode, asRestored, defineOperator, finishPod, grant, startInjector } from '../harness/neighbours.ts';
import { container, imagesOf, ownedBy, pod, PRIVILEGED, SECURE, workload, WRITABLE } from '../harness/objects.ts';
import { eventually, gatehouse, run } from '../harness/processes.ts';
import { mirrorImages, realObjects, templateOf } from '../harness/real-workloads.ts';
import { Registry } from '../harness/registry.ts';
import { Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const BACKUP_TOOL = 'system:serviceaccount:velero:velero';
const AS_TENANT = { as: 'tenant', dryRun: true };
const ROOT = { securityContext: { ...WRITABLE.securityContext, runAsNonRoot: undefined, runAsUser: 0 } };
const HOST_LOGS = { volumes: [{ name: 'logs', hostPath: { path: '/var/log' } }] };
const adding = (...add) => ({ securityContext: { ...SECURE, capabilities: { drop: ['ALL'], add } } });

const sandbox = useSandbox();
const operators = {};
let plane, registry, release, own, workloads, mesh, startingPolicy;

const image = (name) => `${registry.host}/${name}`;
const running = (name, changes, shape) => ({ ...shape, container: { image: image(`${name}:1`), ...changes } });
const read = (file = 'gatehouse.yaml') => readFileSync(join(sandbox.folder, file), 'utf8');
const rowsIn = (file) => [...readDocuments(read(file))][0].value.exceptions.filter(({ covers }) => covers === 'known');
const command = (...args) => gatehouse(args, { cwd: sandbox.folder, env: { DOCKER_CONFIG: sandbox.folder } });
const plan = (file, ...args) =>
  command('plan', 'hooks.yaml', `--kubeconfig=${plane.kubeconfig}`, `--policy=${file}`, `--write=${file}`, ...args);
const helm = (...args) => {
  const home = join(sandbox.folder, 'helm');
  const env = { HELM_CACHE_HOME: home, HELM_CONFIG_HOME: home, HELM_DATA_HOME: home, KUBECACHEDIR: home };
  return run('helm', [...args, '--namespace=shop', `--kubeconfig=${plane.kubeconfig}`], { cwd: sandbox.folder, env });
};
/** The rules that refused a request. Any other failure is shown whole. */
const refusals = ({ status, body }) =>
  status < 300
    ? []
    : [...new Set([...body.message.matchAll(/- \[([\w-]+)]/g)].map((match) => match[1]))].concat(
        status === 403 && body.message.includes('- [') ? [] : body.message,
      );
const expectAdmitted = async (request) => {
  const answer = await request;
  expect(answer.status, answer.body.message).toBeLessThan(300);
  return answer;
};
const changed = (object, change) => {
  const copy = structuredClone(object);
  change(templateOf(copy), copy);
  return copy;
};
const update = (object, { dryRun, as } = {}) =>
  plane.at(object, { method: 'PATCH', body: { spec: object.spec }, as }, dryRun ? '?dryRun=All' : '');
const longLived = () => workloads.filter(({ kind }) => ['Deployment', 'StatefulSet', 'DaemonSet'].includes(kind));
/** Waits until the workload has a Pod for which the test holds. */
const podOf = ({ metadata, spec }, test = () => true) => {
  const selector = Object.entries(spec.selector.matchLabels)
    .map((pair) => pair.join('='))
    .join();
  return eventually(
    async () =>
      (await plane.list('v1', 'Pod', metadata.namespace, selector)).find(
        (each) => !each.metadata.deletionTimestamp && test(each),
      ) ?? null,
    90_000,
  );
};

/** Makes one object of each sort of series, and gives the answers. `n` and `hash` are what differs from run to run. */
async function runSeries(n, hash, changes = ROOT, options = {}) {
  const custom = (kind, name) =>
    plane.create({ apiVersion: `${kind.toLowerCase()}.example/v1`, kind, metadata: { namespace: 'data', name } });
  const submit = (name, repository, metadata, as, spec) =>
    plane.submit(
      pod(running(repository, changes, { namespace: 'data', name, metadata, spec, labels: { app: repository } })),
      { as, ...options },
    );
  const [manager, workflow] = [
    await custom('InstanceManager', `instance-manager-${hash}`),
    await custom('Workflow', `nightly-${n}`),
  ];
  const steps = {
    containers: [
      container({ name: 'main', image: image('step:1'), ...changes }),
      container({ name: 'helper', image: image('helper:1'), ...WRITABLE }),
    ],
  };
  const driver = await submit(`spark-pi-${hash}-driver`, 'spark');
  const loosely = { ownerReferences: [{ ...ownedBy(workflow).ownerReferences[0], controller: false }] };
  const unknown = ownedBy(await custom('Cache', `sessions-${hash}`));
  return {
    instanceManager: await submit(
      manager.metadata.name,
      'storage',
      ownedBy(manager),
      operators.InstanceManager,
      HOST_LOGS,
    ),
    workflow: await submit(`nightly-${n}-step`, 'step', ownedBy(workflow), operators.Workflow, steps),
    driver,
    executor: await submit(`spark-pi-${hash}-exec-1`, 'executor', driver.status === 201 ? ownedBy(driver.body) : {}),
    runner: await submit(`runner-${hash}-project-7-concurrent-0`, 'builder'),
    notControlled: await submit(`broker-${'abc'[n % 3]}`, 'broker', loosely, operators.Workflow),
    unknownOperator: await submit(`sessions-${'abc'[n % 3]}`, 'cache', unknown),
    job: await plane.submit(
      workload(
        'Job',
        running('import', changes, {
          namespace: 'data',
          name: 'import',
          metadata: { name: undefined, generateName: 'import-' },
        }),
      ),
      options,
    ),
  };
}

function writeChart(version) {
  const hook = (name) => ({ annotations: { 'helm.sh/hook': name, 'helm.sh/hook-delete-policy': 'hook-succeeded' } });
  sandbox.write('chart/Chart.yaml', { apiVersion: 'v2', name: 'wiki', version: `${version}.0.0` });
  const objects = {
    deployment: workload('Deployment', running('wiki', { ...ROOT, args: [`--schema=${version}`] }, { name: 'wiki' })),
    migrate: workload('Job', running('wiki', ROOT, { name: 'wiki-migrate', metadata: hook('pre-upgrade') })),
    test: pod(
      running('wiki', WRITABLE, { name: 'wiki-test', metadata: hook('test'), spec: { restartPolicy: 'Never' } }),
    ),
  };
  for (const [name, object] of Object.entries(objects)) sandbox.write(`chart/templates/${name}.yaml`, object);
}

beforeAll(async () => {
  [plane, registry] = await Promise.all([ControlPlane.start(sandbox), Registry.start(sandbox)]);
  const others = 'mesh wiki storage step helper spark executor builder broker cache import nop tools'.split(' ');
  for (const name of others) await registry.push(`${name}:1`);
  const fourFindings = { ...ROOT, readinessProbe: undefined, env: [{ name: 'DB_PASSWORD', value: 'hunter2' }] };
  own = {
    web: workload('Deployment', running('web', fourFindings, { labels: { inject: 'true' } })),
    db: workload('StatefulSet', running('db', ROOT, { name: 'db', labels: { inject: 'true' } })),
    agent: workload('DaemonSet', running('agent', adding('NET_ADMIN'), { name: 'agent', spec: HOST_LOGS })),
    backup: workload('CronJob', running('backup', ROOT, { name: 'backup' })),
    reindex: workload('Job', running('reindex', ROOT, { name: 'reindex' })),
    queued: workload('Job', running('queued', ROOT, { name: 'queued' })),
    ledger: workload(
      'Deployment',
      running('ledger', ROOT, { namespace: 'billing', name: 'ledger', labels: { inject: 'true', team: 'billing' } }),
    ),
  };
  own.queued.spec.suspend = true;
  const objects = [...realObjects(), ...Object.values(own)];
  workloads = objects.filter(({ kind }) => kind !== 'ServiceAccount');
  const registries = await mirrorImages(registry, workloads);
  for (const name of new Set(['data', ...objects.map(({ metadata }) => metadata.namespace)]))
    await plane.namespace(name, { team: name });
  await addNode(plane);
  mesh = container({ name: 'mesh', image: image('mesh:1'), ...adding('NET_ADMIN') });
  await startInjector(plane, mesh);
  for (const kind of ['InstanceManager', 'Workflow', 'Cache'])
    operators[kind] = await defineOperator(plane, `${kind.toLowerCase()}.example`, kind, 'pods');
  // Without this, no role shows who runs Caches, so the plan cannot name their operator.
  await plane.kubectl(['delete', 'clusterrolebinding/caches']);
  await grant(plane, 'cluster-admin', { kind: 'User', name: BACKUP_TOOL });
  await grant(plane, 'cluster-admin', { kind: 'Group', name: 'operations' });
  for (const namespace of new Set(workloads.map(({ metadata }) => metadata.namespace).concat('data')))
    await grant(plane, 'edit', { kind: 'User', name: 'tenant' }, namespace);

  for (const object of objects.toSorted(
    (a, b) => Number(a.kind !== 'ServiceAccount') - Number(b.kind !== 'ServiceAccount'),
  ))
    await plane.create(object);
  for (const answer of Object.values(await runSeries(1001, '0f3c9a7e5b'))) await expectAdmitted(answer);
  writeChart(1);
  await helm('install', 'wiki', 'chart');
  sandbox.write('hooks.yaml', await helm('get', 'hooks', 'wiki'));
  await finishPod(plane, 'shop', 'app=reindex');
  await plane.kubectl(['wait', '--for=condition=Complete', 'job/reindex', '-n', 'shop']);
  for (const each of longLived()) await podOf(each);
  await plane.kubectl(['debug', 'node/node-1', '-n', 'shop', '--profile=sysadmin', `--image=${image('tools:1')}`]);

  startingPolicy = `mode: warn
${toYaml({ registries })}exceptions:
  # A restore creates Pods before their owners.
  - { rules: ['*'], users: ['${BACKUP_TOOL}'], reason: Restores what was admitted before }
  - { rules: ['*'], groups: [on-call], kind: Pod, name: node-debugger-*, reason: Incidents }
  - { rules: [run-as-non-root], namespace: shop, image: '${image('tools:1')}', reason: This version needs root }
`;
  sandbox.write('gatehouse.yaml', startingPolicy);
  sandbox.write('gatehouse-review.yaml', {
    version: 1,
    marks: [{ rules: ['host-*'], teams: ['shop', 'monitoring'], mark: 'justified', reason: 'Reads the node' }],
  });
  release = await Release.install(plane, { policyFiles: { base: startingPolicy } });
}, 400_000);

describe('the plan', () => {
  it('enforces everything at once, keeps what people wrote, and says what it could not see', async ({ annotate }) => {
    const { code, stdout, stderr } = await plan('gatehouse.yaml', '--format=json');
    expect(code, stderr).toBe(0);
    expect(JSON.parse(stdout).hiddenNeeds).toContainEqual(
      expect.objectContaining({ object: 'shop/DaemonSet/agent', rule: 'host-path', hiddenBy: ['capabilities'] }),
    );
    expect(stderr).toContain('It denies nothing that was surveyed');
    expect(stderr).toMatch(/could not see:[^]*no Pod now: .*shop\/CronJob\/backup/);
    expect(stderr).not.toContain('hooks and tests');
    expect(read().startsWith(startingPolicy.replace('mode: warn', 'mode: enforce'))).toBe(true);
    expect(read()).not.toContain('tools}');
    expect(rowsIn().filter(({ injected }) => injected)).toMatchObject([
      { findings: { mesh: ['capabilities NET_ADMIN'] }, images: { mesh: image('mesh') } },
    ]);
    expect(
      rowsIn()
        .filter(({ name }) => name === 'agent')
        .map(({ reason }) => reason),
    ).toEqual(['Reads the node', undefined]);
    expect(rowsIn().filter(({ namespace, name }) => namespace === 'data' && name)).toEqual([]);
    const lines = read()
      .split('\n')
      .filter((line) => line.includes('covers: known'));
    await annotate(`${workloads.length} named workloads; ${lines.length} rows, ${lines.join('\n').length} bytes`);
    await release.upgrade({ policyFiles: { base: read() } });
  });

  it('changes nothing when it is run again', async () => {
    const before = [read(), read('gatehouse-review.yaml')];
    expect(await plan('gatehouse.yaml')).toMatchObject({ code: 0, stderr: expect.stringContaining('is up to date') });
    expect([read(), read('gatehouse-review.yaml')]).toEqual(before);
  });

  it('gives the same rows in three steps: one for a workload and mark, with their dates spread out', async () => {
    sandbox.write('steps.yaml', startingPolicy);
    for (const args of [['--step=1'], ['--step=2'], []]) expect((await plan('steps.yaml', ...args)).code).toBe(0);
    const facts = (file) =>
      rowsIn(file)
        .map(({ findings, images = {}, expires, ...row }) =>
          JSON.stringify([
            row,
            Boolean(expires),
            Object.entries(images).sort(),
            Object.entries(findings)
              .flatMap(([key, list]) => list.map((entry) => key + entry))
              .sort(),
          ]),
        )
        .sort();
    expect(facts('steps.yaml')).toEqual(facts());
    const named = rowsIn()
      .filter(({ name }) => name)
      .map(({ namespace, kind, name, expires }) => [namespace, kind, name, !expires].join());
    expect(new Set(named).size).toBe(named.length);
    expect(new Set(rowsIn().map(({ expires }) => expires)).size).toBeGreaterThan(7);
  });
});

describe('no ordinary operation is refused', () => {
  it('every Pod comes back', async () => {
    for (const each of longLived()) {
      const old = await podOf(each);
      await plane.at(old, { method: 'DELETE' });
      await podOf(each, ({ metadata }) => metadata.uid !== old.metadata.uid);
    }
  });

  it('check passes on the unchanged manifests, and says why a row does not apply to a changed one', async () => {
    const namespaces = await plane.list('v1', 'Namespace');
    const check = (objects) =>
      command(
        'check',
        sandbox.write('checked.json', [...namespaces, ...objects].map((object) => JSON.stringify(object)).join('\n')),
      );
    const { code, stdout } = await check(workloads);
    expect(code, stdout).toBe(0);
    expect(
      await check([changed(own.agent, ({ spec }) => Object.assign(spec.containers[0], adding('SYS_ADMIN')))]),
    ).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('not among the findings that its exception lists'),
    });
  });

  it('every workload rolls out a new tag and a new config checksum, with one short warning', async () => {
    const released = longLived().map((each) =>
      changed(each, (template) => {
        template.metadata.annotations = { ...template.metadata.annotations, 'checksum/config': 'b2' };
        for (const { container } of viewPod(template, true).containers)
          container.image = `${parseImage(container.image).name}:security-fix`;
      }),
    );
    await mirrorImages(registry, released);
    for (const each of released) {
      const { warnings } = await expectAdmitted(update(each));
      if (each.metadata.name === 'web')
        expect(warnings).toEqual([expect.stringContaining('4 known findings to fix by')]);
    }
    for (const each of released) {
      // No Pod becomes ready here, so a StatefulSet does not replace its own.
      if (each.kind === 'StatefulSet') await plane.at(await podOf(each), { method: 'DELETE' });
      await eventually(async () => {
        const found = await podOf(
          each,
          (pod) => each.kind === 'StatefulSet' || imagesOf(pod)[0].includes(':security-fix@'),
        );
        if (!imagesOf(found)[0].includes(':security-fix@'))
          throw new Error((await plane.at(found, { method: 'DELETE' })).body.metadata.name);
      });
    }
  });

  it("Helm upgrades to a chart's next version, with its hook, and runs its test", async () => {
    writeChart(2);
    await Promise.all([
      helm('upgrade', 'wiki', 'chart', '--timeout=60s'),
      finishPod(plane, 'shop', 'app=wiki-migrate'),
    ]);
    const [output] = await Promise.all([
      helm('test', 'wiki', '--timeout=60s'),
      finishPod(plane, 'shop', 'app=wiki-test'),
    ]);
    expect(output).toMatch(/Phase:\s+Succeeded/);
  });

  it('a Job that had finished runs again, and one is made from a CronJob', async () => {
    await plane.kubectl(['delete', 'job/reindex', '-n', 'shop', '--cascade=foreground']);
    await expectAdmitted(plane.submit(own.reindex));
    await plane.kubectl(['create', 'job', 'by-hand', '--from=cronjob/backup', '-n', 'shop', '--as=tenant']);
    for (const each of [own.reindex, own.backup]) await plane.podsOf(each);
  });

  it('a workload is deleted with --cascade=orphan, and made again from the same manifest', async () => {
    for (const each of [own.db, own.agent, own.web]) {
      await plane.kubectl(['delete', `${each.kind}/${each.metadata.name}`, '-n', 'shop', '--cascade=orphan']);
      await expectAdmitted(plane.submit(each));
      const { items } = (
        await plane.api(`/api/v1/namespaces/shop/pods?labelSelector=app%3D${each.metadata.name}`, { method: 'DELETE' })
      ).body;
      await podOf(each, ({ metadata }) => items.every((old) => old.metadata.uid !== metadata.uid));
    }
  });

  it('a namespace is restored, Pods first, on the digests that were saved', async () => {
    const saved = [];
    for (const [version, kind] of [
      ['v1', 'Pod'],
      ['apps/v1', 'ReplicaSet'],
      ['apps/v1', 'Deployment'],
    ])
      saved.push(...(await plane.list(version, kind, 'billing')));
    const isCurrent = (each) => imagesOf(each)[0].includes(':security-fix@');
    const [pinned] = imagesOf(saved.find(isCurrent));
    await plane.kubectl(['delete', 'namespace', 'billing']);
    await registry.push('ledger:security-fix');
    await plane.namespace('billing', { team: 'billing' });
    await grant(plane, 'edit', { kind: 'User', name: 'tenant' }, 'billing');
    expect(refusals(await plane.submit(asRestored(saved[0]), { dryRun: true }))).toContain('run-as-non-root');
    for (const object of saved) await expectAdmitted(plane.submit(asRestored(object), { as: BACKUP_TOOL }));
    await eventually(async () =>
      (await plane.list('apps/v1', 'ReplicaSet', 'billing')).every(({ metadata }) => metadata.ownerReferences),
    );
    expect(await command('audit', `--kubeconfig=${plane.kubeconfig}`, '--team=billing')).toMatchObject({ code: 0 });
    await plane.kubectl(['delete', 'pods', '--all', '-n', 'billing']);
    expect(imagesOf(await podOf(own.ledger, isCurrent))[0]).toBe(pinned);
  });

  it('the next of each series runs, and its operator stops a sidecar by changing its image', async () => {
    const answers = await runSeries(1002, '7d21c4b08e');
    expect(
      Object.entries(answers).flatMap(([sort, answer]) => refusals(answer).map((rule) => `${sort}: ${rule}`)),
    ).toEqual([]);
    await plane.podsOf({ metadata: { namespace: 'data', name: 'import' } }, 2);
    const stop = [{ op: 'replace', path: '/spec/containers/1/image', value: image('nop:1') }];
    await expectAdmitted(plane.patch(answers.workflow.body, stop, { as: operators.Workflow }));
    // A stored Pod does not say which image it began with, so a later plan would name this one.
    await plane.at(answers.workflow.body, { method: 'DELETE' });
  });

  it('a queue starts a suspended Job on the nodes of its choice', async () => {
    await expectAdmitted(
      plane.patch(own.queued, { spec: { suspend: false, template: { spec: { nodeSelector: { pool: 'spot' } } } } }),
    );
    await plane.podsOf(own.queued);
  });

  it('someone on call debugs a node, which is logged, and nobody else can', async () => {
    const debug = (...groups) =>
      plane.tryKubectl([
        'debug',
        'node/node-1',
        '-n',
        'shop',
        '--profile=sysadmin',
        `--image=${image('tools:1')}`,
        '--as=responder',
        ...groups.map((group) => `--as-group=${group}`),
      ]);
    expect(await debug('operations', 'on-call')).toMatchObject({ code: 0 });
    await eventually(() => release.replicas[0].logs().some((line) => JSON.stringify(line).includes('responder')));
    expect((await debug('operations')).stderr).toContain('[host-namespaces]');
  });

  it("and no controller's request was refused on the way", async () => {
    const refused = (await plane.list('v1', 'Event')).filter(({ message }) => message.includes('denied the request'));
    expect(refused.map(({ message }) => message)).toEqual([]);
  });
});

describe('every new finding is refused', () => {
  it("with the edit role, no workload gets a new one, and none gets another's", async () => {
    const admitted = [];
    const tryOut = async (what, rule, request) => {
      const found = refusals(await request);
      if (!found.includes(rule)) admitted.push(`${what}: ${found.join() || 'admitted'}`);
    };
    const excepted = longLived().filter(({ metadata }) => rowsIn().some(({ name }) => name === metadata.name));
    expect(excepted.length).toBeGreaterThan(3);
    for (const each of excepted) {
      const { name, namespace } = each.metadata;
      const worse = (change) =>
        update(
          changed(each, ({ spec }) => change(spec, spec.containers[0])),
          AS_TENANT,
        );
      const secure = (first, more) => (first.securityContext = { ...first.securityContext, ...more });
      await tryOut(
        `${name} with a capability`,
        'capabilities',
        worse((_, first) => secure(first, { capabilities: { add: ['SYS_MODULE'] } })),
      );
      await tryOut(
        `${name} with a host path`,
        'host-path',
        worse((spec) => (spec.volumes = [...(spec.volumes ?? []), { name: 'etc', hostPath: { path: '/etc' } }])),
      );
      await tryOut(
        `${name} with a container`,
        'run-as-non-root',
        worse((spec) => spec.containers.push(container({ name: 'extra', image: image('web:1'), ...ROOT }))),
      );

      const [rule] = Object.values(rowsIn().find((row) => row.name === name && row.namespace === namespace).findings)
        .flat()[0]
        .split(' ');
      const stored = (await plane.at(each)).body;
      const { metadata, spec } = templateOf(changed(each, (template) => delete template.spec.serviceAccountName));
      await tryOut(
        `a copy of ${name}`,
        rule,
        plane.submit({ ...each, metadata: { namespace, name: `${name}-copy` } }, AS_TENANT),
      );
      await tryOut(
        `${name} in another namespace`,
        rule,
        plane.submit({ ...each, metadata: { namespace: 'data', name } }, AS_TENANT),
      );
      if (each.kind !== 'Deployment' || rule === 'health-probe') continue;
      const claiming = { ...metadata, namespace, name, ...ownedBy({ ...each, ...stored }) };
      await tryOut(
        `a Pod that claims ${name}`,
        rule,
        plane.submit({ apiVersion: 'v1', kind: 'Pod', metadata: claiming, spec }, AS_TENANT),
      );
    }
    const elsewhere = changed(own.agent, ({ spec }) => (spec.containers[0].image = image('web:1')));
    await tryOut('agent on another image', 'host-path', update(elsewhere, AS_TENANT));
    const cronJob = (await plane.at(own.backup)).body;
    await tryOut(
      'a Job that claims a CronJob',
      'run-as-non-root',
      plane.submit(workload('Job', running('web', ROOT, { metadata: ownedBy(cronJob) })), AS_TENANT),
    );
    expect(admitted).toEqual([]);
  });

  it('a series gets no new finding, and its rows serve no other image, kind or namespace', async () => {
    for (const [sort, answer] of Object.entries(await runSeries(1003, '99e0d1a2c3', PRIVILEGED, { dryRun: true })))
      expect(refusals(answer), sort).toContain('privileged');
    const submit = async (object) => refusals(await plane.submit(object, AS_TENANT));
    const inData = { namespace: 'data' };
    expect(await submit(pod(running('builder', ROOT, inData)))).toEqual([]);
    expect(await submit(pod(running('web', ROOT, inData)))).toContain('run-as-non-root');
    expect(await submit(pod(running('builder', ROOT)))).toContain('run-as-non-root');
    expect(await submit(workload('Deployment', running('builder', ROOT, inData)))).toContain('run-as-non-root');
    const [manager] = await plane.list('instancemanager.example/v1', 'InstanceManager', 'data');
    expect(
      await submit(pod(running('storage', {}, { ...inData, spec: HOST_LOGS, metadata: ownedBy(manager) }))),
    ).toContain('host-path');
  });

  it("a sidecar's row covers only what was injected, whatever a client does with managedFields", async () => {
    const plain = pod(running('web', {}, { name: 'mine' }));
    await expectAdmitted(
      plane.submit(pod(running('web', {}, { name: 'mine', labels: { inject: 'true' } })), AS_TENANT),
    );
    const { managedFields: withoutMesh } = (await plane.submit(plain, AS_TENANT)).body.metadata;
    const sent = { ...mesh, args: ['other'], lifecycle: { postStart: { exec: { command: ['sh'] } } } };
    const records = {
      none: undefined,
      empty: [],
      reset: [{}],
      'written, as its own manager': withoutMesh,
      'written, as another manager': withoutMesh.map((entry) => ({ ...entry, manager: 'other', operation: 'Apply' })),
      'written, for a subresource': withoutMesh.map((entry) => ({ ...entry, subresource: 'status' })),
      'more than the API server keeps': Array.from({ length: 20 }, (_, n) => ({ ...withoutMesh[0], manager: `m${n}` })),
    };
    // The API server cannot always track a list that repeats a key.
    const repeating = {
      ...sent,
      env: [{ name: 'A' }, { name: 'A' }],
      ports: [{ containerPort: 80 }, { containerPort: 80 }],
    };
    for (const [how, managedFields] of Object.entries(records)) {
      for (const sidecar of [sent, repeating]) {
        const forged = changed(
          plain,
          ({ metadata, spec }) => (Object.assign(metadata, { managedFields }), spec.containers.push(sidecar)),
        );
        expect(refusals(await plane.submit(forged, AS_TENANT)), how).toEqual(['capabilities']);
      }
    }
    const preempting = changed(
      plain,
      ({ metadata, spec }) => ((metadata.labels.inject = 'true'), spec.containers.push(sent)),
    );
    expect(refusals(await plane.submit(preempting, AS_TENANT))).toEqual(['capabilities']);
    const written = changed(plain, ({ spec }) => spec.containers.push(sent));
    const applied = await plane.tryKubectl(
      ['apply', '--server-side', '--dry-run=server', '--as=tenant', '-f', '-'],
      toYaml(written),
    );
    expect(applied.stderr).toContain('[capabilities]');
    const template = workload('Deployment', { name: 'mine', spec: written.spec });
    expect(refusals(await plane.submit(template, AS_TENANT))).toEqual(['capabilities']);

    const stored = await plane.create(plain, { as: 'tenant' });
    const debugging = {
      metadata: { managedFields: withoutMesh },
      spec: { ephemeralContainers: [{ name: 'mesh', image: mesh.image, ...adding('NET_ADMIN') }] },
    };
    expect(refusals(await plane.at(stored, { method: 'PATCH', body: debugging }, '/ephemeralcontainers'))).toEqual([
      'capabilities',
    ]);
  });

  it("a tag in a row cannot be put before another tag's digest", async () => {
    const { digest } = await registry.push('tools:2');
    const asRoot = (written) =>
      plane.submit(
        pod({ container: { image: written, securityContext: { ...SECURE, runAsNonRoot: undefined, runAsUser: 0 } } }),
        AS_TENANT,
      );
    await expectAdmitted(asRoot(image('tools:1')));
    expect(refusals(await asRoot(`${image('tools:1')}@${digest}`))).toEqual(['run-as-non-root']);
  });
});

describe('later plans', () => {
  const findingsOf = (name) => rowsIn().find((row) => row.name === name)?.findings.app;

  it('drop the finding that a release fixed, so that it cannot return, and keep the rows of what is absent', async () => {
    const fixed = changed(own.web, ({ spec }) => (spec.containers[0].env = []));
    fixed.spec.strategy = { type: 'Recreate', rollingUpdate: null };
    await expectAdmitted(update(fixed));
    await eventually(async () => !(await plane.podsOf(fixed))[0].spec.containers[0].env);
    await plane.kubectl(['delete', 'statefulset/db', '-n', 'shop', '--cascade=foreground']);
    const before = rowsIn();
    const { code, stderr } = await plan('gatehouse.yaml');
    expect(code, stderr).toBe(0);
    expect(findingsOf('web').toSorted()).toEqual([
      expect.stringMatching(/^health-probe/),
      'read-only-root-filesystem',
      'run-as-non-root root',
    ]);
    expect(rowsIn().filter(({ name }) => name !== 'web')).toEqual(before.filter(({ name }) => name !== 'web'));
    await release.upgrade({ policyFiles: { base: read() } });
    expect(refusals(await update(own.web, AS_TENANT))).toEqual(['secret-in-env']);
    await expectAdmitted(plane.submit(own.db, AS_TENANT));
  });

  it('do not make known what got in under the row of the backup tool', async () => {
    const slipped = await plane.create(pod(running('web', PRIVILEGED, { name: 'slipped' })), { as: BACKUP_TOOL });
    const before = read();
    expect(await plan('gatehouse.yaml')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('shop/Pod/slipped: [privileged]'),
    });
    expect(read()).toBe(before);
    await plane.at(slipped, { method: 'DELETE' });
  });

  it('after expiry add no row, remove those that cover nothing, and renew the rest when asked', async () => {
    const before = rowsIn().length;
    sandbox.write('gatehouse.yaml', read().replace(/\d{4}-\d\d-\d\d/g, '2020-01-01'));
    expect(await plan('gatehouse.yaml')).toMatchObject({ code: 1, stderr: expect.stringContaining('--renew') });
    expect([rowsIn().length, findingsOf('db')]).toEqual([before - 1, undefined]);
    const { code, stderr } = await plan('gatehouse.yaml', '--renew');
    expect([code, rowsIn().length, read().includes('2020-01-01')], stderr).toEqual([0, before - 1, false]);
  });

  it("keep an operator's Pods covered when they learn who the operator is", async () => {
    await plane.kubectl([
      'create',
      'clusterrolebinding',
      'caches',
      '--clusterrole=caches',
      `--serviceaccount=operators:caches`,
    ]);
    expect(await plan('gatehouse.yaml')).toMatchObject({ code: 0, stderr: expect.stringContaining('to run Cache') });
    await release.upgrade({ policyFiles: { base: read() } });
    const [cache] = await plane.list('cache.example/v1', 'Cache', 'data');
    const next = pod(running('cache', ROOT, { namespace: 'data', metadata: ownedBy(cache) }));
    await expectAdmitted(plane.submit(next, { as: operators.Cache, dryRun: true }));
  });

  it('cover the next Job from kubectl, and name what only check would deny', async () => {
    const create = (name, user) =>
      plane.tryKubectl(['create', 'job', name, '-n', 'shop', `--image=${image('web:1')}`, `--as=${user}`]);
    expect((await create('etl-1000', 'tenant')).stderr).toContain('[run-as-non-root]');
    const job = workload('Job', { name: 'etl-1001' });
    job.spec.template = { spec: { restartPolicy: 'Never', containers: [{ name: 'etl-1001', image: image('web:1') }] } };
    await expectAdmitted(plane.submit(job, { as: BACKUP_TOOL }));
    const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } };
    const files = sandbox.write('etl.json', [namespace, job].map((object) => JSON.stringify(object)).join('\n'));
    const { stderr } = await plan('gatehouse.yaml', '--accept-new', files);
    expect(stderr).toMatch(/check will deny[^]*shop\/Job\/etl-1001: \[owner-label]/);
    await release.upgrade({ policyFiles: { base: read() } });
    expect(await create('etl-1002', 'tenant')).toMatchObject({ code: 0 });
    await eventually(async () => (await plane.list('v1', 'Pod', 'shop', 'job-name=etl-1002')).length === 1);
    const { findings } = JSON.parse(
      (await command('audit', `--kubeconfig=${plane.kubeconfig}`, '--format=json')).stdout,
    );
    expect(
      findings.find(({ name, rule }) => name.startsWith('node-debugger-') && rule === 'host-namespaces'),
    ).toMatchObject({
      outcome: 'excepted',
      note: expect.stringContaining('by requester'),
    });
  });

  it('leave a policy in which a rule that is added is enforced', async () => {
    await release.upgrade({ policyFiles: { base: `${read()}rules: { required-labels: { keys: [cost-center] } }\n` } });
    expect(
      refusals(await plane.submit(workload('Deployment', running('web', {}, { name: 'new' })), AS_TENANT)),
    ).toEqual(['required-labels']);
  });
});
