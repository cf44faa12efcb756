import { ControlPlane } from '../harness/control-plane.ts';
import { ownedBy, pod, SECURE, workload, WRITABLE } from '../harness/objects.ts';
import { eventually, EXECUTABLE, gatehouse, type Sandbox } from '../harness/processes.ts';
import { Registry } from '../harness/registry.ts';
import { Release } from '../harness/release.ts';
import { serve } from '../harness/server.ts';
import { reviewOf, typical } from './inputs.ts';
import { drive, endpoint, inParallel, median, report, startPeer, timeCommands } from './measure.ts';

/** Dry-run Pods from one client, in four namespaces: with no webhook, with two empty ones, with two that send a fixed patch, and with Gatehouse's two. */
async function benchLatency(sandbox: Sandbox, plane: ControlPlane): Promise<void> {
  const registry = await Registry.start(sandbox);
  const { image } = await registry.push('web:1');
  const ours = await serve(
    sandbox,
    { mode: 'enforce', registries: { insecure: [registry.host] } },
    { args: [`--kubeconfig=${plane.kubeconfig}`] },
  );
  const { url: floor } = await startPeer(sandbox, 'floor', ours.tls);
  const urls = { empty: floor, patching: floor, gated: `https://127.0.0.1:${ours.port}/` };
  for (const name of ['open', ...Object.keys(urls)]) await plane.namespace(name);
  for (const [kind, path] of [
    ['Mutating', 'mutate'],
    ['Validating', 'validate'],
  ]) {
    const webhooks = Object.entries(urls).map(([name, url]) => ({
      name: `${name}.bench.example`,
      admissionReviewVersions: ['v1'],
      sideEffects: 'None',
      reinvocationPolicy: path === 'mutate' ? 'IfNeeded' : undefined,
      namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': name } },
      rules: [{ operations: ['CREATE'], apiGroups: [''], apiVersions: ['v1'], resources: ['pods'] }],
      clientConfig: {
        url: url.replace('127.0.0.1', 'localhost') + (name === 'patching' && path === 'mutate' ? 'patch' : path),
        caBundle: btoa(ours.tls.ca),
      },
    }));
    await plane.create({
      apiVersion: 'admissionregistration.k8s.io/v1',
      kind: `${kind}WebhookConfiguration`,
      metadata: { name: 'bench' },
      webhooks,
    });
  }
  await eventually(
    async () => (await plane.submit(pod({ namespace: 'gated', container: WRITABLE }), { dryRun: true })).status === 403,
  );

  const rows = [];
  for (const [input, shape] of Object.entries({
    'Compliant Pod': typical(),
    'Pod that is patched': typical({ image, securityContext: { ...SECURE, seccompProfile: undefined } }),
  })) {
    const samples: Record<string, number[]> = { open: [], empty: [], patching: [], gated: [] };
    for (let round = 0; round < 4000; round++) {
      for (const [namespace, times] of Object.entries(samples)) {
        const object = pod({ ...shape, namespace });
        const started = performance.now();
        const { status, body } = await plane.submit(object, { dryRun: true });
        if (round >= 2000) times.push(performance.now() - started);
        if (status !== 201) throw new Error(body.message);
      }
    }
    const [open, empty, patching, gated] = Object.values(samples).map(median) as [number, number, number, number];
    rows.push([input, open, empty, patching, gated, (gated - open) / (empty - open)]);
  }
  report(
    'Through the API server',
    [
      'Input',
      'No webhook ms',
      'Two empty ones ms',
      'With a fixed patch ms',
      'Gatehouse ms',
      'Times what the empty ones add',
    ],
    rows,
  );
  await ours.stop();
}

async function benchFootprint(sandbox: Sandbox, plane: ControlPlane): Promise<void> {
  await plane.namespace('shop');
  await inParallel(5000, (n) =>
    plane.create({
      apiVersion: 'v1',
      kind: 'Namespace',
      metadata: { name: `team-${n}`, labels: { team: `team-${n % 200}` } },
    }),
  );
  const registry = await Registry.start(sandbox);
  const { image } = await registry.push('web:1');
  const bodies = await Promise.all([{}, WRITABLE, { image }].map((changes) => reviewOf(plane, pod(typical(changes)))));
  const [ready, peak] = [[], []] as number[][];
  // The chart's own Pod, with no compile cache, as in a new container. The first also issues the certificate.
  const extraEnv = [{ name: 'NODE_DISABLE_COMPILE_CACHE', value: '1' }];
  const release = await Release.install(
    plane,
    { policy: { mode: 'enforce', registries: { insecure: [registry.host] } }, extraEnv },
    0,
  );
  for (let round = 0; round < 3; round++) {
    const started = Date.now();
    const server = await release.addReplica();
    ready!.push(Date.parse(server.logs().find(({ msg }) => msg === 'ready')!.time as string) - started);
    for (const path of ['/mutate', '/validate']) await drive(sandbox, endpoint(server, path), bodies, 10);
    await server.status('/metrics');
    peak!.push(server.memory('VmHWM'));
    await server.stop();
  }
  report(
    'A replica, with 5,000 namespaces',
    ['Ready after ms', 'Peak MiB under load'],
    [[Math.max(...ready!), Math.max(...peak!)]],
  );
}

async function benchAudit(sandbox: Sandbox, plane: ControlPlane): Promise<void> {
  const kubeconfig = `--kubeconfig=${plane.kubeconfig}`;
  const rows = [];
  for (const [from, to] of [
    [0, 200],
    [200, 2000],
  ] as const) {
    await inParallel(to - from, async (offset) => {
      const n = from + offset;
      const shape = typical(n % 10 ? {} : WRITABLE);
      const deployment = await plane.create(workload('Deployment', { ...shape, name: `app-${n}` }));
      const replicaSet = await plane.create(
        workload('ReplicaSet', { ...shape, name: `app-${n}-1`, metadata: ownedBy(deployment) }),
      );
      for (let replica = 0; replica < 5; replica++)
        await plane.create(pod({ ...shape, name: `app-${n}-1-${replica}`, metadata: ownedBy(replicaSet) }));
    });
    const list = [
      'kubectl',
      kubeconfig,
      `--cache-dir=${sandbox.folder}/kubectl`,
      'get',
      'pods,replicasets,deployments',
      '-A',
      '-o',
      'json',
    ];
    const [theirs, ours] = await timeCommands([list, [process.execPath, EXECUTABLE, 'audit', kubeconfig]], 3, {
      cwd: sandbox.folder,
    });
    const env = {
      NODE_OPTIONS:
        '--import=data:text/javascript,process.on(`exit`,()=>console.error(process.resourceUsage().maxRSS))',
    };
    const { stdout, stderr } = await gatehouse(['audit', kubeconfig, '--format=json'], { env, cwd: sandbox.folder });
    rows.push([
      to * 5,
      JSON.parse(stdout).findings.length,
      theirs!,
      ours!,
      ours! / theirs!,
      Number(/\d+\s*$/.exec(stderr)![0]) / 1024,
    ]);
  }
  report('audit', ['Pods', 'Findings', 'kubectl get ms', 'audit ms', 'Ratio', 'Peak MiB'], rows);
}

const onControlPlane = (bench: typeof benchAudit) => async (sandbox: Sandbox) =>
  bench(sandbox, await ControlPlane.start(sandbox, { controllers: false }));

export const clusterBenchmarks = {
  latency: onControlPlane(benchLatency),
  footprint: onControlPlane(benchFootprint),
  audit: onControlPlane(async (sandbox, plane) => (await plane.namespace('shop'), benchAudit(sandbox, plane))),
};
