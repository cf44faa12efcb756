import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import * as fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { KnownFacts } from '@gatehouse/cluster/facts';
import { Engine } from '@gatehouse/engine';
import { listFiles, readManifests } from '@gatehouse/manifests';
import { groupKind, parseImage, templatePaths, valueAt, viewPod } from '@gatehouse/kube';
import { arbitraryPods } from '../harness/arbitrary-pods.ts';
import { ControlPlane } from '../harness/control-plane.ts';
import { DIGEST, policyOf } from '../harness/in-process.ts';
import { CORPUS, lacksCorpus } from '../harness/needs.ts';
import { PINNED } from '../harness/objects.ts';
import { gatehouse } from '../harness/processes.ts';
import { Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const POD_COUNT = Number(process.env.GATEHOUSE_DIFFERENTIAL_PODS ?? 200);
let plane;

beforeAll(async () => {
  plane = await ControlPlane.start(sandbox, { controllers: false });
});

it("gives the verdict of the API server's own Pod Security admission", { timeout: 900_000 }, async () => {
  await plane.namespace('open');
  const levels = [];
  for (const [level, version] of [
    ['baseline', 'v1.34'],
    ['restricted', 'v1.34'],
    ['baseline', 'v1.30'],
  ]) {
    const namespace = `${level}-${version.slice(3)}`;
    await plane.namespace(namespace, {
      'pod-security.kubernetes.io/warn': level,
      'pod-security.kubernetes.io/warn-version': version,
    });
    const engine = new Engine(await policyOf({ mode: 'off', mutation: false, podSecurity: { level, version } }), {
      cluster: new KnownFacts(),
    });
    levels.push({ namespace, engine, verdicts: { true: 0, false: 0 } });
  }
  let compared = 0;
  for (const [index, { metadata, spec, ephemeral }] of (
    await fc.sample(arbitraryPods(PINNED), { seed: 9, numRuns: 2 * POD_COUNT })
  ).entries()) {
    const named = (namespace) => ({
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { ...metadata, namespace, name: `p${index}` },
      spec,
    });
    if (compared === POD_COUNT || (await plane.submit(named('open'), { dryRun: true })).status !== 201) continue;
    compared++;
    for (const { namespace, engine, verdicts } of levels) {
      const object = named(namespace);
      const debugs = index % 4 === 0;
      let answer = await plane.submit(object, { dryRun: !debugs });
      const debugged =
        debugs &&
        (await plane.at(
          object,
          { method: 'PATCH', body: { spec: { ephemeralContainers: [ephemeral] } } },
          '/ephemeralcontainers',
        ));
      if (debugged.status === 200) [answer, object.spec] = [debugged, { ...spec, ephemeralContainers: [ephemeral] }];
      const violates = answer.warnings.some((warning) => warning.includes('would violate PodSecurity'));
      const { findings } = await engine.assess(object, namespace);
      expect(findings.length > 0, JSON.stringify([object, answer.warnings, findings])).toBe(violates);
      verdicts[violates]++;
    }
  }
  expect(compared).toBe(POD_COUNT);
  for (const { verdicts } of levels) expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(POD_COUNT / 20);
});

it.skipIf(lacksCorpus())('check agrees with a server-side dry run on every workload in the corpus', async () => {
  const templateOf = (object) => valueAt(object, templatePaths.get(groupKind(object)));
  const workloads = listFiles([CORPUS])
    .flatMap(({ path }) => [...readManifests(readFileSync(path, 'utf8'))])
    .flatMap(({ object }) => (object && templatePaths.has(groupKind(object)) ? object : []))
    .map((object, index) => ({ ...object, metadata: { ...object.metadata, namespace: 'corpus', name: `w${index}` } }));
  // The manifests name public images, so each of their registries is mirrored by a local stand-in that has every tag.
  const mirror = `127.0.0.1:${await sandbox.listen(createServer((_, response) => response.setHeader('docker-content-digest', DIGEST).end()))}`;
  const hosts = workloads.flatMap((object) =>
    viewPod(templateOf(object), true).containers.map(({ container }) => parseImage(container.image).registry),
  );
  const policy = {
    mode: 'enforce',
    podSecurity: { level: 'restricted' },
    rules: { 'latest-tag': {} },
    registries: { insecure: [mirror], mirrors: Object.fromEntries(hosts.map((host) => [host, mirror])) },
  };
  const namespace = await plane.namespace('corpus', { team: 'corpus' });
  await Release.install(plane, { policy });

  const input = sandbox.write(
    'corpus.json',
    JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [namespace, ...workloads] }),
  );
  const { findings } = JSON.parse(
    (await gatehouse(['check', '--format=json', `--policy=${sandbox.write('policy.yaml', policy)}`, input])).stdout,
  );
  const statuses = { 201: 0, 403: 0, 422: 0 };
  for (const object of workloads) {
    const { status, body } = await plane.submit(object, { dryRun: true });
    statuses[status]++;
    // Upstream has fixtures that this API server itself finds invalid, so they reach no validating webhook.
    if (status === 422) continue;
    const denials = findings
      .filter(({ name, outcome }) => name === object.metadata.name && outcome === 'deny')
      .map(({ rule, path }) => `${rule} ${path}`);
    const refused = [...(body.message ?? '').matchAll(/- \[([\w-]+)] (?:container \S+: )?(\S+)/g)].map(
      ([, rule, path]) => `${rule} ${path}`,
    );
    // The API server copies a Pod's AppArmor annotations into its containers, where the finding then stands.
    const comparable = (list) => [...new Set(list.map((entry) => entry.replace(/^apparmor .*/, 'apparmor')))].sort();
    expect(comparable(refused), `${object.metadata.name} ${body.message}`).toEqual(comparable(denials));
  }
  expect(statuses[201]).toBeGreaterThan(10);
  expect(statuses[403]).toBeGreaterThan(300);
});
