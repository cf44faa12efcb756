import { expect, it } from 'vitest';
import { KnownFacts } from '@gatehouse/cluster/facts';
import { Engine } from '@gatehouse/engine';
import { pod, WRITABLE } from '../../../test/harness/objects.ts';
import { assessStored } from '../src/assess-stored.ts';
import { auditJson } from '../src/audit-report.ts';
import { Recorder } from '../src/recorder.ts';
import { policyOf } from './surveys.ts';

async function audit(exceptions, ...pods) {
  const policy = await policyOf({ mode: 'enforce', exceptions });
  const engine = new Engine(policy, { cluster: new KnownFacts() });
  const recorder = new Recorder(policy, () => ({}));
  for (const each of pods) recorder.record(each, await assessStored(engine, each, 'shop', 'restart'));
  return auditJson(policy, recorder.survey, 'policy');
}

const BACKUP = { rules: ['*'], users: ['system:serviceaccount:velero:velero'], reason: 'Restores' };
const ON_CALL = { rules: ['*'], groups: ['on-call'], kind: 'Pod', name: 'node-debugger-*', reason: 'Incidents' };
const onHost = (name) => pod({ name, spec: { hostPID: true } });

it("a node's debugger is excepted by requester where a row allows it, and no row is suggested for it", async () => {
  expect(await audit([BACKUP, ON_CALL], onHost('node-debugger-a-x7k2p'))).toMatchObject({
    findings: [{ outcome: 'excepted', note: expect.stringContaining('by requester') }],
    exceptions: [{ objects: 0 }, { objects: 1, status: ['by requester'], narrowing: [] }],
    rowsToAskFor: [],
  });
  expect(await audit([BACKUP], onHost('node-debugger-a-x7k2p'))).toMatchObject({
    findings: [{ outcome: 'deny' }],
    rowsToAskFor: [],
  });
  expect((await audit([BACKUP, ON_CALL], onHost('other'))).findings).toMatchObject([{ outcome: 'deny' }]);
});

it('an expired row for a series counts the Pods that need it, which stay denied', async () => {
  const row = {
    ...{ namespace: 'shop', kind: 'Pod', covers: 'known', expires: '2020-01-01' },
    findings: { app: ['read-only-root-filesystem'] },
    images: { app: 'registry.example/app' },
  };
  const pods = ['run-1', 'run-2'].map((name) => pod({ name, container: WRITABLE }));
  expect(await audit([row], ...pods)).toMatchObject({
    findings: [{ outcome: 'deny' }, { outcome: 'deny' }],
    exceptions: [{ objects: 2, findings: 2, status: ['expired'] }],
  });
});
