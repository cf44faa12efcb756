import { setTimeout as sleep } from 'node:timers/promises';
import type { KubeObject } from '@gatehouse/kube';
import { ControlPlane } from '../harness/control-plane.ts';
import { workload } from '../harness/objects.ts';
import { eventually, type Sandbox } from '../harness/processes.ts';
import { reviewOf, typical } from './inputs.ts';
import { ask, compare, endpoint, inParallel, report, startGatehouse } from './measure.ts';

const [OBJECTS, NAMESPACES] = [20_000, 500];
const namespaceOf = (n: number): string => `team-${n % NAMESPACES}`;

function ingress(n: number, namespace = namespaceOf(n)): KubeObject {
  const backend = { service: { name: `app-${n}`, port: { number: 80 } } };
  const host = `app-${n}.example.com`;
  return {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'Ingress',
    metadata: { namespace, name: `app-${n}` },
    spec: {
      tls: [{ hosts: [host] }],
      rules: [{ host, http: { paths: [{ path: '/', pathType: 'Prefix', backend }] } }],
    },
  };
}

function budget(n: number, minAvailable: number): KubeObject {
  return {
    apiVersion: 'policy/v1',
    kind: 'PodDisruptionBudget',
    metadata: { namespace: namespaceOf(n), name: `app-${n}` },
    spec: { minAvailable, selector: { matchLabels: { app: `app-${n}` } } },
  };
}

/** Two replicas on one cluster. Both judge Ingresses and budgets, and one has the rules that read other objects. */
export async function benchReads(sandbox: Sandbox): Promise<void> {
  const plane = await ControlPlane.start(sandbox, { controllers: false });
  await inParallel(NAMESPACES, (n) => plane.namespace(namespaceOf(n)));
  await inParallel(OBJECTS, async (n) => {
    await plane.create(ingress(n));
    await plane.create(
      workload('Deployment', { ...typical(), namespace: namespaceOf(n), name: `app-${n}`, replicas: 3 }),
    );
  });
  const some = (make: (n: number) => KubeObject): Promise<string[]> =>
    Promise.all(Array.from({ length: 200 }, (_, n) => reviewOf(plane, make(n * 97))));
  const inputs = {
    Ingress: await some((n) => ingress(OBJECTS + n)),
    PodDisruptionBudget: await some((n) => budget(n, 1)),
  };
  const refused = await Promise.all([ingress(7, 'team-8'), budget(7, 3)].map((object) => reviewOf(plane, object)));

  const common = { 'ingress-tls': 'enforce', 'default-namespace': { kinds: ['PodDisruptionBudget'] } };
  const targets = [];
  for (const rules of [common, { ...common, 'unique-ingress-host': 'enforce', 'disruption-budget': 'enforce' }]) {
    const server = await startGatehouse(sandbox, { mode: 'enforce', rules }, [`--kubeconfig=${plane.kubeconfig}`]);
    await eventually(async () => (await server.status('/readyz')).code === 200, 120_000);
    targets.push(endpoint(server, '/validate'));
  }
  const [plain, reading] = targets as [(typeof targets)[0], (typeof targets)[0]];
  for (const body of refused)
    if ((await ask(reading, body)).allowed || !(await ask(plain, body)).allowed) throw new Error('wrong verdict');

  const row = (name: string, without: number, reads: number) => [
    name,
    without,
    reads,
    reads - without,
    reads / without,
  ];
  const memory = (name: string, which?: 'VmHWM') => row(name, plain.server.memory(which), reading.server.memory(which));
  await sleep(5000);
  const rows = [memory('MiB at rest')];
  for (const [kind, bodies] of Object.entries(inputs)) {
    if (!(await ask(reading, bodies[0]!)).allowed) throw new Error(`a compliant ${kind} was denied`);
    const [without, reads] = await compare(
      sandbox,
      targets.map((target) => [target, bodies]),
      5,
    );
    rows.push(row(`µs for each ${kind}`, without!.cpuMicros, reads!.cpuMicros));
  }
  rows.push(memory('MiB after the load'), memory('Peak MiB', 'VmHWM'));
  report('With 20,000 Ingresses and 20,000 Deployments', ['', 'No reads', 'Reads', 'Difference', 'Ratio'], rows);
}
