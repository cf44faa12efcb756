import { readFileSync } from 'node:fs';
import { applyEdit, groupKind, templatePaths, type KubeObject } from '@gatehouse/kube';
import { listFiles, readManifests, toYaml } from '@gatehouse/manifests';
import { admissionPolicy, asDocuments, binding, on } from '../harness/admission-policies.ts';
import { ControlPlane } from '../harness/control-plane.ts';
import { pod, review, workload, WRITABLE } from '../harness/objects.ts';
import { asKyvernoPolicy, POD_POLICIES } from '../harness/pod-policies.ts';
import { policiesInForce } from '../harness/policy-comparison.ts';
import { attempt, EXECUTABLE, type Sandbox } from '../harness/processes.ts';
import { serve } from '../harness/server.ts';
import { corpusFiles, reviewOf, typical } from './inputs.ts';
import { ask, cpuSeconds, endpoint, median, report, startGatehouse, startPeer } from './measure.ts';

const ROUNDS = 300;

function objectsIn(files: readonly string[]): KubeObject[] {
  return files.flatMap((file) =>
    [...readManifests(readFileSync(file, 'utf8'))].flatMap((item) => ('object' in item ? item.object : [])),
  );
}

function policyFor(
  sandbox: Sandbox,
  policies: readonly KubeObject[],
): { mode: string; admissionPolicies: string[]; rules: object } {
  const rules = Object.fromEntries(policies.map(({ metadata }) => [metadata!.name, 'enforce']));
  return { mode: 'off', admissionPolicies: [sandbox.write('policies.yaml', asDocuments(policies))], rules };
}

const inNamespace = (name: string): object => ({
  namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': name } },
});

/**
 * Dry-run Pods from one client, in turns, to four namespaces. The API server looks at every binding in each of them,
 * so that much of its cost is in the baseline and is not counted against it.
 */
export async function benchPolicyLatency(sandbox: Sandbox): Promise<void> {
  const plane = await ControlPlane.start(sandbox, { controllers: false });
  const samples: Record<string, number[]> = { open: [], native: [], empty: [], gated: [] };
  for (const name in samples) await plane.namespace(name);
  const ours = await serve(sandbox, policyFor(sandbox, POD_POLICIES), { args: [`--kubeconfig=${plane.kubeconfig}`] });
  const urls = { empty: (await startPeer(sandbox, 'floor', ours.tls)).url, gated: `https://127.0.0.1:${ours.port}/` };
  const webhooks = Object.entries(urls).map(([name, url]) => ({
    name: `${name}.bench.example`,
    admissionReviewVersions: ['v1'],
    sideEffects: 'None',
    ...inNamespace(name),
    rules: [on('/pods')],
    clientConfig: { url: `${url.replace('127.0.0.1', 'localhost')}validate`, caBundle: btoa(ours.tls.ca) },
  }));
  await plane.create({
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'ValidatingWebhookConfiguration',
    metadata: { name: 'bench' },
    webhooks,
  });
  for (const policy of POD_POLICIES) {
    await plane.create(policy);
    await plane.create(binding(policy.metadata!.name!, { matchResources: inNamespace('native') }));
  }
  await policiesInForce(plane);
  for (const namespace of ['native', 'gated']) {
    const { body } = await plane.submit(pod({ ...typical(WRITABLE), namespace }), { dryRun: true });
    if (!body.message?.includes('breaks the read-only policy'))
      throw new Error(`the policies are not in force in ${namespace}: ${body.message}`);
  }

  // Node needs far more requests than Go to reach its speed.
  const body = await reviewOf(plane, pod({ ...typical(), namespace: 'open' }));
  for (const url of Object.values(urls))
    for (let round = 0; round < 3000; round++) await ask({ server: ours, url: `${url}validate` }, body);
  for (let round = 0; round < 2 * ROUNDS; round++) {
    for (const [namespace, times] of Object.entries(samples)) {
      const object = pod({ ...typical(), namespace });
      const started = performance.now();
      const { status, body } = await plane.submit(object, { dryRun: true });
      if (round >= ROUNDS) times.push(performance.now() - started);
      if (status !== 201) throw new Error(body.message);
    }
  }
  const [open, native, empty, gated] = Object.values(samples).map(median) as [number, number, number, number];
  report(
    `${POD_POLICIES.length} admission policies on a Pod`,
    [
      'No policy ms',
      'The API server adds ms',
      'An empty webhook adds ms',
      'Gatehouse adds ms',
      "Share of the API server's",
    ],
    [[open, native - open, empty - open, gated - open, (gated - open) / (native - open)]],
  );
}

/** Seconds on the clock, and of processor time, which holds up on a busy machine. */
async function timed(command: string[], env: object): Promise<{ clock: number; processor: number; stdout: string }> {
  const script = 'TIMEFORMAT="%R %U %S"; time "$@"';
  const { stdout, stderr } = await attempt('bash', ['-c', script, 'bash', ...command], { env: { ...env } });
  const [clock, user, system] = stderr.trim().split('\n').at(-1)!.split(' ').map(Number) as [number, number, number];
  return { clock, processor: user + system, stdout };
}

/** Kyverno takes minutes, so it is run once. GATEHOUSE_BENCH_POLICIES may name a folder of its own ValidatingPolicies. */
export async function benchKyverno(sandbox: Sandbox): Promise<void> {
  const folder = process.env.GATEHOUSE_BENCH_POLICIES;
  const policies = folder
    ? objectsIn(listFiles([folder]).map(({ path }) => path)).filter(({ kind }) => kind === 'ValidatingPolicy')
    : POD_POLICIES.slice(0, 10).map(asKyvernoPolicy);
  const real = objectsIn(corpusFiles()).filter((object) => templatePaths.has(groupKind(object)));
  const shapes = real.length > 0 ? real : [workload('Deployment', typical())];
  const workloads = Array.from({ length: 1000 }, (_, at) =>
    applyEdit(shapes[at % shapes.length]!, { field: ['metadata', 'name'], value: `app-${at}` }),
  );
  const input = sandbox.write('workloads.yaml', workloads.map((object) => toYaml(object)).join('\n---\n'));
  const policy = policyFor(sandbox, policies);
  const check = [process.execPath, EXECUTABLE, 'check', `--policy=${sandbox.write('gatehouse.yaml', policy)}`, input];

  const ours = [];
  for (let round = 0; round < 5; round++) ours.push(await timed(check, {}));
  const theirs = await timed(['kyverno', 'apply', ...policy.admissionPolicies, `--resource=${input}`], {
    KUBECONFIG: sandbox.write('empty', ''),
  });
  report(
    `${policies.length} policies in CEL on ${workloads.length} workloads`,
    ['Seconds of', 'check', 'kyverno apply', 'Times as fast'],
    (['clock', 'processor'] as const).map((key) => {
      const own = median(ours.map((run) => run[key]));
      return [key, own, theirs[key], theirs[key] / own];
    }),
  );
  for (const { stdout } of [ours[0]!, theirs]) console.log(stdout.trim().split('\n').at(-1));
}

/** Each repeats one kind of step for as long as it is let. */
const COSTLY: Record<string, string> = {
  'Field reads': 'object.metadata.?labels.?none.orValue(a) == a',
  Arithmetic: 'a + b * 2 >= 0',
  'Regular expressions': "object.spec.containers[0].image.findAll('[a-z]').size() > 0",
  Quantities: 'quantity(string(b)).add(a).isInteger()',
  Errors: 'object.missing || true',
};

/** Reviews that use up every budget: an edit, so that both objects are judged, under enforced rules and warning ones. */
export async function benchCostLimit(sandbox: Sandbox): Promise<void> {
  const rows = [];
  for (const [name, step] of Object.entries(COSTLY)) {
    const loop = (count: number): string => `lists.range(${count}).all(a, lists.range(1000).all(b, ${step}))`;
    // The first fails at once, and is costly only to trace.
    const policies = [`false && ${loop(1000)}`, loop(1000), loop(1000)].map((expression, at) =>
      admissionPolicy(`p${at}`, [expression]),
    );
    const rules = { p0: 'enforce', p1: 'enforce', p2: 'warn' };
    const server = await startGatehouse(sandbox, { ...policyFor(sandbox, policies), rules });
    const body = JSON.stringify(review(pod({ labels: { edited: 'yes' } }), { operation: 'UPDATE', oldObject: pod() }));
    const times = [];
    const processor = [];
    for (let round = 0; round < 11; round++) {
      const [started, used] = [performance.now(), cpuSeconds(server)];
      if ((await ask(endpoint(server, '/validate'), body)).allowed) throw new Error('the limit was not reached');
      times.push(performance.now() - started);
      processor.push(1000 * (cpuSeconds(server) - used));
    }
    rows.push([name, median(times), median(processor), processor[0]!]);
    await server.stop();
  }
  report(
    'A review at the cost limit',
    ['Steps', 'Median ms', 'Of processor time', 'The first, of processor time'],
    rows,
  );
}
