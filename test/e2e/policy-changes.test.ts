// What holds at the moment when an upgrade to another policy returns.
import { beforeAll, expect, it } from 'vitest';
import { ClusterClient } from '@gatehouse/cluster';
import { readIndex, readLastGood, readReplicas } from '@gatehouse/server/installation';
import { ControlPlane } from '../harness/control-plane.ts';
import { eventually } from '../harness/processes.ts';
import { Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const policy = { mode: 'enforce' };
let plane, release, installation;

beforeAll(async () => {
  plane = await ControlPlane.start(sandbox, { controllers: false });
  release = await Release.install(plane, { policy });
  installation = { client: new ClusterClient(plane.kubeconfig), namespace: 'gatehouse', name: 'gatehouse' };
});

const configuration = () => release.read('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration');

it('a replica never says that it has registered a revision before it has', async () => {
  for (const timeoutSeconds of [11, 12, 13, 14]) {
    await release.upgrade({ policy, webhook: { timeoutSeconds } }, '--no-hooks');
    const { revision } = await readIndex(installation);
    for (let isDone = false; !isDone;) {
      const [replica] = await readReplicas(installation);
      isDone = replica.policy.revision === revision && replica.registration?.outOfDate === false;
    }
    expect((await configuration()).webhooks[0].timeoutSeconds).toBe(timeoutSeconds);
  }
});

it('an upgrade fails if its policy needs a right that is missing', async () => {
  const source = `export default { id: 'own', kinds: ['Service'], reads: { '/ResourceQuota': ['spec.hard'] }, checkObject() {} };`;
  const values = { policy: { ...policy, plugins: ['own.ts'] }, files: { 'own.ts': source } };
  await expect(release.upgrade({ ...values, verify: { waitSeconds: 10 } })).rejects.toThrow('list resourcequotas');
  await release.upgrade({ ...values, rbac: { reads: [{ apiGroups: [''], resources: ['resourcequotas'] }] } });
  expect(await readReplicas(installation)).toMatchObject([{ missingRights: [] }]);
});

it('the last good policy is saved, and is saved again after its ConfigMap was replaced', async () => {
  await release.upgrade({ policy });
  const saved = await readLastGood(installation);
  expect(saved.revision).toBe((await readIndex(installation)).revision);
  const configMap = await release.read('v1', 'ConfigMap', 'gatehouse-last-good');
  await plane.patch(configMap, { metadata: { annotations: { 'gatehouse/revision': null } }, binaryData: null });
  await eventually(async () => expect(await readLastGood(installation)).toEqual(saved), 15_000);
});

it('the audit follows the policy with no restart, and starts while a bad one has other files', async () => {
  const templateOfAudit = async () => (await release.read('apps/v1', 'Deployment', 'gatehouse-audit')).spec.template;
  const hashOf = ({ logs }) => logs().findLast(({ hash }) => hash).hash;
  const [before, audit] = [await templateOfAudit(), await release.startAudit()];
  const first = hashOf(audit);
  await release.upgrade({ policy: { mode: 'warn' }, webhook: { excludedNamespaces: ['kube-system'] } });
  const [replica] = release.replicas;
  expect([hashOf(replica) === first, await templateOfAudit()]).toEqual([false, before]);
  await eventually(() => expect(hashOf(audit)).toBe(hashOf(replica)));
  await eventually(() => expect(audit.logs().filter(({ msg }) => msg === 'scanned')).toHaveLength(2));
  expect(audit.logs().filter(({ level }) => level === 'error')).toEqual([]);
  await audit.stop();

  await release.upgrade({ packedPolicy: [{ path: 'other.yaml', layer: true, text: 'mode: bad' }] }, '--no-hooks');
  expect(hashOf(await release.startAudit())).toBe(hashOf(replica));
});
