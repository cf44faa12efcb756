// Each Pod's address is on loopback, so a connection can come from it.
import { setTimeout as sleep } from 'node:timers/promises';
import { Agent, request } from 'undici';
import { beforeAll, expect, it } from 'vitest';
import { sign } from '../../packages/server/test/sign.ts';
import { ControlPlane } from '../harness/control-plane.ts';
import { underLoad } from '../harness/load.ts';
import { pod, PRIVILEGED, review } from '../harness/objects.ts';
import { eventually } from '../harness/processes.ts';
import { Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const policy = { mode: 'enforce', rules: { 'host-namespaces': 'warn' } };
const clientCa = await sign({ ca: true });
const clientOf = (commonName, issuer = clientCa) => sign({ issuer, commonName, usage: 'clientAuth' });
let plane, release;

beforeAll(async () => {
  const { cert, key } = await clientOf('kube-apiserver');
  const user = { 'client-certificate-data': btoa(cert), 'client-key-data': btoa(key) };
  const kubeConfigFile = sandbox.write('webhooks.kubeconfig', {
    apiVersion: 'v1',
    kind: 'Config',
    users: [{ name: '*', user }],
  });
  const apiVersion = 'apiserver.config.k8s.io/v1';
  const configuration = { apiVersion, kind: 'WebhookAdmissionConfiguration', kubeConfigFile };
  const plugins = ['MutatingAdmissionWebhook', 'ValidatingAdmissionWebhook'].map((name) => ({ name, configuration }));
  const file = sandbox.write('admission.yaml', { apiVersion, kind: 'AdmissionConfiguration', plugins });
  plane = await ControlPlane.start(sandbox, {
    controllers: false,
    serverFlags: [`--admission-control-config-file=${file}`],
  });
  await Promise.all(['shop', 'tunnel', 'calico-system'].map((name) => plane.namespace(name, { team: name })));
  await plane.create({
    apiVersion: 'v1',
    kind: 'ServiceAccount',
    metadata: { namespace: 'kube-system', name: 'default' },
  });
  release = await Release.install(plane, { policy, callers: { namespaces: ['tun*'] } });
});

const setStatus = async (object, status) =>
  expect((await plane.at(object, { method: 'PATCH', body: { status } }, '/status')).status).toBe(200);

async function podAt(address, namespace, { phase = 'Running', hostNetwork = false } = {}) {
  const object = pod({ namespace, name: `at-${address.replaceAll('.', '-')}` });
  object.spec.hostNetwork = hostNetwork;
  await plane.create(object);
  await setStatus(object, { phase, podIP: address, podIPs: [{ ip: address }] });
  return object;
}

/** Sends made-up reviews on one connection, and says whether each got an answer. */
function callerAt(localAddress, { cert, key } = {}) {
  const dispatcher = new Agent({ localAddress, connect: { rejectUnauthorized: false, cert, key }, allowH2: false });
  sandbox.defer(() => dispatcher.destroy());
  const body = JSON.stringify(review(pod({ container: PRIVILEGED })));
  return () =>
    request(`https://127.0.0.1:${release.replicas[0].port}/validate`, { method: 'POST', body, dispatcher }).then(
      async (response) => (await response.body.text()).includes('[privileged]'),
      () => false,
    );
}

const metric = (name) => release.replicas[0].metric(`gatehouse_${name}`);
const counts = () => Promise.all(['admission_requests_total', 'rejections_total', 'violations_total'].map(metric));

it.each([
  ['Running', '127.1.0.1'],
  ['Pending', '127.1.0.2'],
])("a tenant's %s Pod gets no answer, and moves only the count of refused callers", async (phase, address) => {
  await podAt(address, 'shop', { phase });
  const [before, refused] = [await counts(), await metric('refused_callers_total')];
  expect(await callerAt(address)()).toBe(false);
  expect([await counts(), await metric('refused_callers_total')]).toEqual([before, refused + 1]);
  await eventually(() =>
    expect(release.replicas[0].output()).toContain(`the Pod shop/at-${address.replaceAll('.', '-')}`),
  );
});

it('a connection that was opened before its Pod had an address is closed once it has', async () => {
  const call = callerAt('127.1.0.3');
  expect(await call()).toBe(true);
  await podAt('127.1.0.3', 'shop');
  await eventually(async () => !(await call()), 5000);
});

it.each([
  ["konnectivity's Pod", '127.2.0.1', (address) => podAt(address, 'kube-system')],
  ['a Pod in an excluded namespace', '127.2.0.2', (address) => podAt(address, 'calico-system')],
  ['a Pod in callers.namespaces', '127.2.0.3', (address) => podAt(address, 'tunnel')],
  [
    "a node that has a tenant's Pod on its network",
    '127.2.0.4',
    (address) => podAt(address, 'shop', { hostNetwork: true }),
  ],
  [
    "whoever has the address of a tenant's finished Pod",
    '127.2.0.5',
    (address) => podAt(address, 'shop', { phase: 'Succeeded' }),
  ],
  [
    "konnectivity's Pod, at the address of a Pod on a lost node",
    '127.2.0.6',
    (address) => Promise.all([podAt(address, 'shop'), podAt(address, 'kube-system')]),
  ],
])('%s is answered', async (_, address, prepare) => {
  await prepare(address);
  expect(await callerAt(address)()).toBe(true);
});

it('an address is answered again as soon as its Pod is gone', async () => {
  const [object, call] = [await podAt('127.3.0.1', 'shop'), callerAt('127.3.0.1')];
  expect(await call()).toBe(false);
  await plane.at(object, { method: 'DELETE' });
  await sleep(1100);
  expect(await call()).toBe(true);
});

it('without the right to list Pods, the API server is still answered, and the right is named', async () => {
  const role = await release.read('rbac.authorization.k8s.io/v1', 'ClusterRole');
  await plane.patch(role, { rules: role.rules.filter(({ resources }) => !resources.includes('pods')) });
  expect(await underLoad(plane, () => release.rollReplicas())).toMatchObject({ wrongAdmissions: 0, failures: [] });
  await eventually(async () =>
    expect((await release.replicas[0].status('/metrics')).text.match(/^gatehouse_missing_rights.*/gm)).toEqual([
      'gatehouse_missing_rights{right="list pods"} 1',
    ]),
  );
  await plane.patch(role, { rules: role.rules });
});

it("with a client CA, only the API server's certificate gets an answer, and a new CA needs no restart", async () => {
  const upgrade = (clientCA) =>
    release.upgrade(
      { policy, callers: { clientCA, clientNames: ['kube-apiserver'] } },
      '--no-hooks',
      '--force-conflicts',
    );
  const tally = await underLoad(plane, async () => {
    await upgrade(clientCa.cert);
    await release.rollReplicas();
  });
  expect(tally).toMatchObject({ wrongAdmissions: 0, failures: [] });
  const nextCa = await sign({ ca: true });
  const clients = [
    await clientOf('kube-apiserver'),
    await clientOf('a-node'),
    await clientOf('kube-apiserver', nextCa),
    {},
  ];
  const answered = () => Promise.all(clients.map((client) => callerAt('127.4.0.1', client)()));
  expect(await answered()).toEqual([true, false, false, false]);
  await upgrade(clientCa.cert + nextCa.cert);
  await release.replicas[0].syncVolumes();
  await eventually(async () => expect(await answered()).toEqual([true, false, true, false]));
});
