// A real control plane, a registry and the chart, all on loopback. `--keep` leaves them up until Ctrl-C.
import { readFileSync } from 'node:fs';
import { toYaml } from '@gatehouse/manifests';
import type { KubeObject, PodSpec } from '@gatehouse/kube';
import { ControlPlane } from '../harness/control-plane.ts';
import { imagesOf, PRIVILEGED, SPARSE, workload, WRITABLE } from '../harness/objects.ts';
import { eventually, gatehouse, Sandbox } from '../harness/processes.ts';
import { Registry } from '../harness/registry.ts';
import { Release } from '../harness/release.ts';
import { prepareRolloutExample } from '../harness/rollout-example.ts';

const sandbox = new Sandbox();
const heading = (text: string): void => console.log(`\n=== ${text}\n`);

async function showCluster(): Promise<string> {
  heading('Starting etcd, kube-apiserver, kube-controller-manager and a registry');
  const [plane, registry] = await Promise.all([ControlPlane.start(sandbox), Registry.start(sandbox)]);
  const { image } = await registry.push('shop/web:1.4');
  const apply = async (object: KubeObject): Promise<void> => {
    const { stdout, stderr } = await plane.tryKubectl(['apply', '--server-side', '-f', '-'], toYaml(object));
    console.log(`$ kubectl apply --server-side -f ${object.metadata!.name}.yaml\n${stdout}${stderr}`.trimEnd());
  };
  for (const team of ['shop', 'billing']) await plane.namespace(team, { team });
  const ledger = (tag: string, changes: object = {}): KubeObject =>
    workload('Deployment', {
      namespace: 'billing',
      name: 'ledger',
      labels: { team: 'billing' },
      container: {
        image: `${registry.host}/billing/ledger:${tag}`,
        ...WRITABLE,
        readinessProbe: undefined,
        ...changes,
      },
    });
  for (const tag of ['2.0', '2.1', '2.2']) await registry.push(`billing/ledger:${tag}`);
  await apply(ledger('2.0'));
  await plane.podsOf(ledger('2.0'));
  console.log('The cluster already runs billing/ledger, which has a writable root filesystem and no probe.');

  const registries = { insecure: [registry.host] };
  const policy = sandbox.write('gatehouse.yaml', { version: 1, mode: 'warn', registries });
  const release = await Release.install(plane, { policy: { registries } });
  const planAndEnforce = async (): Promise<void> => {
    const { code, stderr } = await gatehouse(['plan', `--kubeconfig=${plane.kubeconfig}`, '--write=gatehouse.yaml'], {
      cwd: sandbox.folder,
    });
    if (code !== 0) throw new Error(stderr);
    console.log(
      `$ gatehouse plan --write gatehouse.yaml\n${stderr}$ cat gatehouse.yaml\n${readFileSync(policy, 'utf8')}`.trimEnd(),
    );
    await release.upgrade({}, `--set-file=policyFiles.base=${policy}`);
  };
  heading('Gatehouse is installed in warn mode. One plan and a helm upgrade enforce every rule');
  await planAndEnforce();

  heading('Nothing stops: a deleted Pod comes back, and a security fix goes out with its known findings');
  console.log((await plane.kubectl(['delete', 'pods', '--all', '-n', 'billing'])).trimEnd());
  console.log(`pod "${(await plane.podsOf(ledger('2.0')))[0]!.metadata!.name}" replaced it`);
  await apply(ledger('2.1'));

  heading('A release with a new finding is refused');
  await apply(
    ledger('2.2', { securityContext: { ...WRITABLE.securityContext, capabilities: { add: ['SYS_ADMIN'] } } }),
  );

  heading('A release adds the probe, and the next plan drops that finding from the row');
  await apply(ledger('2.2', { readinessProbe: { tcpSocket: { port: 8080 } } }));
  // No Pod becomes ready here, so the rollout would never remove the old ones, and their findings would still count.
  await plane.patch(ledger('2.2'), { spec: { strategy: { type: 'Recreate', rollingUpdate: null } } });
  await eventually(async () => imagesOf((await plane.podsOf(ledger('2.2')))[0]!)[0]!.includes(':2.2'));
  await planAndEnforce();

  heading('So it cannot come back');
  await apply(ledger('2.1'));

  heading('A new Deployment that complies is admitted, and its Pods are defaulted and pinned');
  const web = workload('Deployment', { labels: { team: undefined }, container: { image, ...SPARSE } });
  await apply(web);
  const [pod] = await plane.podsOf(web);
  const { image: pinned, resources, securityContext } = (pod!.spec as PodSpec).containers![0]!;
  console.log(
    `\n${toYaml({ team: pod!.metadata!.labels!.team, image: pinned, resources, securityContext })}`.trimEnd(),
  );

  heading('Another is refused');
  const env = [{ name: 'DB_PASSWORD', value: 'hunter2' }];
  await apply(
    workload('Deployment', {
      namespace: 'billing',
      name: 'invoices',
      labels: { team: 'billing' },
      container: { image, env, ...PRIVILEGED },
    }),
  );

  heading('Rejections per team');
  const { text } = await release.replicas[0]!.status('/metrics');
  console.log(
    text
      .split('\n')
      .filter((line) => /^gatehouse_rejections_total.*(billing|shop).*Deployment/.test(line))
      .join('\n'),
  );
  return `export KUBECONFIG=${plane.kubeconfig}`;
}

async function showRollout(): Promise<string> {
  heading('gatehouse plan --online manifests, on docs/examples/rollout with signed images in a local registry');
  const cwd = await prepareRolloutExample(sandbox);
  const { code } = await gatehouse(['plan', '--online', 'manifests'], { cwd, stdio: 'inherit' });
  if (code !== 0) throw new Error('the plan failed');
  return `cd ${cwd}`;
}

let closing: Promise<void> | undefined;
const finish = (code: number): Promise<void> => (closing ??= sandbox.close().then(() => process.exit(code)));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void finish(130));
try {
  const wayIn = await (process.argv.includes('--rollout') ? showRollout() : showCluster());
  if (process.argv.includes('--keep')) heading(`It all stays up until Ctrl-C:\n\n${wayIn}`);
  else await finish(0);
} catch (error) {
  if (!closing) console.error(error);
  await finish(1);
}
