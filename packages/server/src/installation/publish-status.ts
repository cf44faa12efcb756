import { orAbsent } from '@gatehouse/cluster';
import { repeat } from '../repeat.ts';
import type { Runtime } from '../runtime.ts';
import type { Installation } from './installation.ts';
import { lastGoodPath } from './last-good.ts';
import { INSTALLATION_LABEL, LEASE_SECONDS, leasePath, readReplicas, STATUS_ANNOTATION } from './replica-status.ts';

const RENEW_MS = (LEASE_SECONDS * 1000) / 3;
const FORGET_MS = 10 * 60_000;

async function writeLease(installation: Installation, replica: string, status: string): Promise<void> {
  const { client } = installation;
  const annotations = { [STATUS_ANNOTATION]: status };
  // A Lease's times must have six decimal places.
  const renewTime = new Date().toISOString().replace('Z', '000Z');
  const spec = { holderIdentity: replica, leaseDurationSeconds: LEASE_SECONDS, renewTime };
  const changes = [
    { op: 'add', path: '/metadata/annotations', value: annotations },
    { op: 'add', path: '/spec', value: spec },
  ];
  if (await client.call(leasePath(installation, replica), { method: 'PATCH', body: changes }).catch(orAbsent)) return;

  // One of the chart's objects owns the Lease, so that an uninstall removes it.
  const owner = await client.call(lastGoodPath(installation), { metadataOnly: 'PartialObjectMetadata' });
  const metadata = {
    name: replica,
    labels: { [INSTALLATION_LABEL]: installation.name },
    annotations,
    ownerReferences: [{ apiVersion: 'v1', kind: 'ConfigMap', name: owner.metadata!.name, uid: owner.metadata!.uid }],
  };
  await client.call(leasePath(installation), { method: 'POST', body: { metadata, spec } });
}

async function deleteLease(installation: Installation, replica: string): Promise<void> {
  await installation.client.call(leasePath(installation, replica), { method: 'DELETE', timeout: 2000 }).catch(orAbsent);
}

/** Publishes the replica's status whenever it changes. Once the replica stops, it deletes the Lease and resolves. */
export async function publishStatus(installation: Installation, replica: string, runtime: Runtime): Promise<void> {
  void repeat(runtime, { everyMs: FORGET_MS, failure: 'the Leases of killed replicas cannot be removed' }, async () => {
    for (const { name, renewedAt } of await readReplicas(installation))
      if (Date.now() - renewedAt.getTime() > FORGET_MS) await deleteLease(installation, name);
  });

  let last = { status: '', at: 0 };
  await repeat(runtime, { everyMs: 250, failure: "the replica's status cannot be published" }, async () => {
    const status = JSON.stringify(runtime.status);
    if (status === last.status && performance.now() - last.at < RENEW_MS) return;
    last = { status, at: performance.now() };
    await writeLease(installation, replica, status);
  });
  // If this fails, the Lease soon reads as that of a killed replica.
  await deleteLease(installation, replica).catch(() => undefined);
}
