import { ControlPlane } from '../harness/control-plane.ts';
import { Cosign } from '../harness/cosign.ts';
import { PINNED, pod, PRIVILEGED, SECURE, workload } from '../harness/objects.ts';
import { Sandbox } from '../harness/processes.ts';
import { Registry } from '../harness/registry.ts';
import { corpusPods, everyRule, reviewOf, typical, variables } from './inputs.ts';
import { ask, compare, endpoint, report, startGatehouse, startPeer } from './measure.ts';

const EARLIER_BUILD = process.env.GATEHOUSE_EARLIER_BUILD;

/** Reviews as a real API server fills them in. It is stopped before anything is timed. */
async function captureInputs(image: string, pinned: string) {
  const sandbox = new Sandbox();
  try {
    const plane = await ControlPlane.start(sandbox, { controllers: false });
    await plane.namespace('shop');
    const one = async (...args: [object: ReturnType<typeof pod>, change?: Parameters<typeof reviewOf>[2]]) => [
      await reviewOf(plane, ...args),
    ];
    const managed = ({ metadata }: { metadata?: object }) => {
      const { managedFields } = metadata as { managedFields: object[] };
      managedFields.push(...Array(60).fill(managedFields[0]));
      return {};
    };
    const validate: Record<string, string[]> = {
      'Compliant Pod': await one(pod(typical({ image: pinned }))),
      'Denied Pod, logged': await one(pod(typical(PRIVILEGED))),
      '50 containers': await one(pod(typical({}, 50))),
      '50 containers, denied': await one(pod(typical(PRIVILEGED, 50))),
      '2,000 env entries': await one(pod(typical({ env: variables(1000) }))),
      'Large managedFields': await one(pod(typical()), managed),
      'Deployment UPDATE': await one(workload('Deployment', typical()), (stored) => ({
        oldObject: JSON.parse(JSON.stringify(stored).replaceAll('1.4.2', '1.4.1')),
      })),
      'Pods from the corpus': await Promise.all(corpusPods().map((object) => reviewOf(plane, object))),
    };
    const unpinned = {
      image,
      securityContext: { ...SECURE, allowPrivilegeEscalation: undefined, seccompProfile: undefined },
    };
    const mutate = {
      'Compliant Pod': validate['Compliant Pod']!,
      'Pod, 2 edits: its tags': await one(pod(typical({ image }))),
      'Pod, 6 edits': await one(pod(typical(unpinned))),
      '50 containers, 150 edits': await one(pod(typical(unpinned, 50))),
    };
    return { validate, mutate };
  } finally {
    await sandbox.close();
  }
}

/** Runs only if GATEHOUSE_EARLIER_BUILD is the path of another build's dist/gatehouse.js. */
async function compareWithEarlier(sandbox: Sandbox, policy: object, inputs: Record<string, string[]>): Promise<void> {
  if (!EARLIER_BUILD) return;
  const targets = [
    endpoint(await startGatehouse(sandbox, policy, [], EARLIER_BUILD), '/validate'),
    endpoint(await startGatehouse(sandbox, policy), '/validate'),
  ];
  const rows = [];
  for (const name of ['Compliant Pod', 'Denied Pod, logged']) {
    const bodies = inputs[name]!;
    for (const target of targets)
      if ((await ask(target, bodies[0]!)).allowed !== (name === 'Compliant Pod'))
        throw new Error(`wrong verdict for: ${name}`);
    const [before, now] = await compare(
      sandbox,
      targets.map((target) => [target, bodies]),
      7,
    );
    rows.push([
      name,
      before!.perSecond,
      now!.perSecond,
      before!.cpuMicros,
      now!.cpuMicros,
      now!.cpuMicros / before!.cpuMicros,
    ]);
  }
  await Promise.all(targets.map(({ server }) => server.stop()));
  report(
    '/validate beside an earlier build',
    ['Input', 'Earlier /s', 'This build /s', 'Earlier µs', 'This build µs', "Times the earlier build's CPU"],
    rows,
  );
}

export async function benchEarlierBuild(sandbox: Sandbox): Promise<void> {
  if (!EARLIER_BUILD) throw new Error("Set GATEHOUSE_EARLIER_BUILD to the path of that build's dist/gatehouse.js.");
  await compareWithEarlier(sandbox, { mode: 'enforce' }, (await captureInputs(PINNED, PINNED)).validate);
}

export async function benchWebhooks(sandbox: Sandbox): Promise<void> {
  const [registry, cosign] = await Promise.all([Registry.start(sandbox), Cosign.create(sandbox)]);
  const { image, pinned } = await registry.push('shop/web:1');
  await cosign.sign('bundle', pinned);
  const inputs = await captureInputs(image, pinned);
  const policy = { mode: 'enforce', registries: { insecure: [registry.host] } };
  const server = await startGatehouse(sandbox, policy);
  const [floor, opa, validate, mutate] = [
    await startPeer(sandbox, 'floor', server.tls),
    await startPeer(sandbox, 'opa', server.tls),
    endpoint(server, '/validate'),
    endpoint(server, '/mutate'),
  ];
  await compareWithEarlier(sandbox, policy, inputs.validate);
  const size = (bodies: string[]): number => bodies.join('').length / bodies.length / 1000;

  const rows = [];
  for (const [name, bodies] of Object.entries(inputs.validate).filter(([, { length }]) => length > 0)) {
    for (const body of bodies)
      if ((await ask(opa, body)).allowed !== (await ask(validate, body)).allowed)
        throw new Error(`OPA and Gatehouse disagree on: ${name}`);
    const [least, theirs, ours] = await compare(
      sandbox,
      [floor, opa, validate].map((target) => [target, bodies]),
      rows.length === 0 ? 7 : 3,
    );
    rows.push([
      name,
      size(bodies),
      least!.perSecond,
      theirs!.perSecond,
      ours!.perSecond,
      ours!.perSecond / theirs!.perSecond,
      ours!.cpuMicros / least!.cpuMicros,
      theirs!.p99Millis,
      ours!.p99Millis,
    ]);
  }
  report(
    '/validate',
    [
      'Input',
      'kB',
      'Floor /s',
      'OPA /s',
      'Gatehouse /s',
      "Times OPA's rate",
      "Times the floor's CPU",
      'OPA p99 ms',
      'Gatehouse p99 ms',
    ],
    rows,
  );

  rows.length = 0;
  for (const [name, bodies] of Object.entries(inputs.mutate)) {
    if (Boolean((await ask(mutate, bodies[0]!)).patch) !== name.includes('edits'))
      throw new Error(`wrong patch for: ${name}`);
    const [least, ours] = await compare(
      sandbox,
      [floor, mutate].map((target) => [target, bodies]),
      5,
    );
    rows.push([name, least!.cpuMicros, ours!.cpuMicros, ours!.cpuMicros / least!.cpuMicros]);
  }
  report('/mutate, with a warm cache', ['Input', 'Floor µs', 'Gatehouse µs', "Times the floor's CPU"], rows);

  const compliant = inputs.validate['Compliant Pod']!;
  const signed = { rules: { 'image-signature': { signers: [{ images: [registry.host], key: cosign.publicKey }] } } };
  const variants = [];
  for (const extra of [{}, everyRule(registry.host), signed])
    variants.push(endpoint(await startGatehouse(sandbox, { ...policy, ...extra }), '/validate'));
  for (const target of variants)
    if (!(await ask(target, compliant[0]!)).allowed) throw new Error('the compliant Pod was denied');
  registry.requests.length = 0;
  const denied = inputs.validate['Denied Pod, logged']!.map((body) => body.replaceAll(PINNED, pinned));
  const runs = [
    ...variants.map((target) => [target, compliant]),
    ...variants.slice(0, 2).map((target) => [target, denied]),
  ] as Parameters<typeof compare>[1];
  const [usual, every, verified, usualDenied, everyDenied] = (await compare(sandbox, runs, 7)).map(
    ({ cpuMicros }) => cpuMicros,
  ) as [number, number, number, number, number];
  const beside = (name: string, micros: number, base: number) => [name, base, micros, micros / base];
  report(
    '/validate by policy',
    ['Policy and input', 'Default policy µs', 'This one µs', 'Ratio'],
    [
      beside('Every rule but signatures, 2,000 exceptions', every, usual),
      beside('The same, on a denied Pod', everyDenied, usualDenied),
      beside(`Signed images, warm (${registry.requests.length} registry calls)`, verified, usual),
    ],
  );
}
