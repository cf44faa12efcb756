// What a policy of 10,000 known rows costs: to write, to store, and to serve.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { KubeObject } from '@gatehouse/kube';
import { readDocuments } from '@gatehouse/manifests';
import { pod, review, SECURE, workload, type Shape } from '../harness/objects.ts';
import { gatehouse, type Sandbox } from '../harness/processes.ts';
import { realObjects } from '../harness/real-workloads.ts';
import { typical } from './inputs.ts';
import { ask, compare, endpoint, median, report, startGatehouse } from './measure.ts';

const WORKLOADS = 10_000;
const NAMESPACES = 200;
const ROOT = { ...SECURE, readOnlyRootFilesystem: false, runAsNonRoot: undefined, runAsUser: 0 };

/** Five findings. In every tenth workload one of them reaches the node, so that its row has `images`. */
function shapeOf(n: number): Shape {
  const team = `team-${n % NAMESPACES}`;
  const fifth =
    n % 10 === 9
      ? { securityContext: { ...ROOT, capabilities: { drop: ['ALL'], add: ['NET_ADMIN'] } } }
      : { securityContext: ROOT, env: [{ name: 'DB_PASSWORD', value: 'hunter2' }] };
  return {
    name: `service-${n}`,
    namespace: team,
    labels: { team },
    container: { resources: {}, readinessProbe: undefined, ...fifth },
  };
}

function writeManifests(sandbox: Sandbox, name: string, objects: KubeObject[]): string {
  const namespaces = [...new Set(objects.map(({ metadata }) => metadata!.namespace))].map((team) => ({
    apiVersion: 'v1',
    kind: 'Namespace',
    metadata: { name: team, labels: { team } },
  }));
  return sandbox.write(name, [...namespaces, ...objects].map((object) => JSON.stringify(object)).join('\n'));
}

async function secondsOf(sandbox: Sandbox, ...args: string[]): Promise<number> {
  const started = performance.now();
  const { code, stderr } = await gatehouse(args, { cwd: sandbox.folder, stdio: ['ignore', 'ignore', 'pipe'] });
  if (code !== 0) throw new Error(stderr);
  return (performance.now() - started) / 1000;
}

function sizesOf(name: string, text: string): (string | number)[][] {
  const rows = text.split('\n').filter((line) => line.includes('covers: known'));
  return [false, true].flatMap((hasImages) => {
    const own = rows.filter((row) => row.includes('images: ') === hasImages);
    const bytes = own.map((row) => Buffer.byteLength(row) + 1);
    const findings = own.map((row) => {
      const [{ value }] = [...readDocuments(row)] as [{ value: [{ findings: object }] }];
      return Object.values(value[0].findings).flat().length;
    });
    const label = `${name}, ${hasImages ? 'with' : 'without'} images`;
    return own.length > 0 ? [[label, own.length, median(findings), median(bytes), Math.max(...bytes)]] : [];
  });
}

/** Gives the policy's text. */
async function benchPlan(sandbox: Sandbox): Promise<string> {
  const fleet = writeManifests(
    sandbox,
    'fleet.json',
    Array.from({ length: WORKLOADS }, (_, n) => workload('Deployment', shapeOf(n))),
  );
  const plan = (...args: string[]): Promise<number> => secondsOf(sandbox, 'plan', '--no-review', ...args);
  const times = {
    plan: await plan(fleet),
    'plan --write': await plan(fleet, '--write=gatehouse.yaml'),
    'plan --write again': await plan(fleet, '--write=gatehouse.yaml'),
  };
  const check = await secondsOf(sandbox, 'check', fleet);
  report(
    '10,000 workloads with five findings each',
    ['Command', 'Seconds', 'Times check under the written policy'],
    Object.entries({ ...times, check }).map(([name, seconds]) => [name, seconds, seconds / check]),
  );

  const read = (name: string): string => readFileSync(join(sandbox.folder, name), 'utf8');
  const real = realObjects();
  const start = sandbox.write('warn.yaml', { mode: 'warn' });
  if (real.length > 0) await plan(writeManifests(sandbox, 'real.json', real), `--policy=${start}`, '--write=real.yaml');
  report(
    'The size of a row',
    ['Rows of', 'Rows', 'Median findings', 'Median bytes', 'Most bytes'],
    [
      ...sizesOf('These workloads', read('gatehouse.yaml')),
      ...(real.length > 0 ? sizesOf('The corpus', read('real.yaml')) : []),
    ],
  );
  return read('gatehouse.yaml');
}

async function benchReviews(sandbox: Sandbox, text: string): Promise<void> {
  const reviewed = Array.from({ length: 10 }, (_, n) => n * 997);
  const isNeeded = (line: string): boolean =>
    !line.includes('covers: known') || reviewed.some((n) => line.includes(`service-${n},`));
  const servers = [
    await startGatehouse(sandbox, text.split('\n').filter(isNeeded).join('\n')),
    await startGatehouse(sandbox, text),
  ];
  const loaded = servers.map((server) => server.memory());
  const inputs = {
    'Compliant Pod': reviewed.map((n) => pod({ ...typical(), namespace: shapeOf(n).namespace })),
    'Deployment with five known findings': reviewed.map((n) => workload('Deployment', shapeOf(n))),
  };
  const rows = [];
  for (const [name, objects] of Object.entries(inputs)) {
    const bodies = objects.map((object) => JSON.stringify(review(object)));
    const targets = servers.map((server) => endpoint(server, '/validate'));
    for (const target of targets)
      for (const body of bodies) if (!(await ask(target, body)).allowed) throw new Error(`wrong verdict for: ${name}`);
    const [few, many] = await compare(
      sandbox,
      targets.map((target) => [target, bodies]),
      7,
    );
    rows.push([name, few!.cpuMicros, many!.cpuMicros, many!.cpuMicros / few!.cpuMicros]);
  }
  report('/validate under known rows', ['Input', '10 rows: CPU µs', '10,000 rows: CPU µs', 'Ratio'], rows);
  report(
    "A replica's memory, in MiB",
    ['Rows', 'When ready', 'After the reviews', 'Peak'],
    servers.map((server, index) => [['10', '10,000'][index]!, loaded[index]!, server.memory(), server.memory('VmHWM')]),
  );
}

export async function benchKnownFindings(sandbox: Sandbox): Promise<void> {
  await benchReviews(sandbox, await benchPlan(sandbox));
}
