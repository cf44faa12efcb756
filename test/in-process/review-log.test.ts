import { expect, it } from 'vitest';
import { PROBE_REASON, probeObject } from '@gatehouse/admission/probe';
import { webhooks } from '../harness/in-process.ts';
import { container, pod, PRIVILEGED } from '../harness/objects.ts';

async function loggingGate(content) {
  const lines = [];
  const log = { info: (line) => lines.push(JSON.parse(JSON.stringify(line))) };
  return { ...(await webhooks({ mode: 'off', rules: { privileged: 'enforce' }, ...content }, { log })), lines };
}

const exception = { rules: ['privileged'], namespace: 'shop', name: '*', reason: 'It mounts disks' };

it("a review's line has the policy's hash, and its exception in words", async () => {
  const { ask, engine, lines } = await loggingGate({ exceptions: [{ ...exception, expires: '2999-01-01' }] });
  await ask('/validate', pod({ container: PRIVILEGED }));
  expect(lines).toMatchObject([{ policy: engine.policy.hash, allowed: true }]);
  expect(lines[0].findings[0].exception).toEqual({
    target: 'shop/*/*',
    reason: 'It mounts disks',
    expires: '2999-01-01',
  });
});

it('the finding that refused a request is logged, however many come before it', async () => {
  const { ask, lines } = await loggingGate({ exceptions: [{ ...exception, container: 'old-*' }] });
  const names = [...Array.from({ length: 25 }, (_, n) => `old-${n}`), 'new'];
  await ask('/validate', pod({ spec: { containers: names.map((name) => container({ ...PRIVILEGED, name })) } }));
  expect(lines[0]).toMatchObject({ allowed: false, omittedFindings: 6 });
  expect(lines[0].findings[0]).toMatchObject({ outcome: 'deny', container: 'new' });
});

it("the status command's probe is refused under any policy, unlogged, and only as a dry run", async () => {
  const { ask, lines } = await loggingGate({ rules: {} });
  const probe = probeObject();
  probe.metadata.namespace = 'shop';
  expect(await ask('/mutate', probe, { dryRun: true })).toMatchObject({ allowed: true });
  expect(await ask('/validate', probe, { dryRun: true })).toMatchObject({
    allowed: false,
    status: { reason: PROBE_REASON },
  });
  expect([(await ask('/validate', probe)).allowed, lines]).toEqual([true, []]);
});
