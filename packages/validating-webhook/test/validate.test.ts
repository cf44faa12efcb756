import { expect, it } from 'vitest';
import { engineOf, pod, requestFor, WRITABLE } from '../../engine/test/fixtures.ts';
import { validate } from '../src/index.ts';

const decide = async (policy, object) => validate((await engineOf(policy)).engine, requestFor(object));

it('refuses for what is denied, warns of what is warned, and notes every outcome for the audit log', async () => {
  const policy = { rules: { 'host-namespaces': 'warn', 'host-ports': 'audit' }, help: 'Ask us.' };
  expect(
    await decide(policy, pod({ container: { ...WRITABLE, ports: [{ hostPort: 80 }] }, spec: { hostPID: true } })),
  ).toMatchObject({
    denial: expect.stringMatching(
      /^Pod web \(team shop\) .*\n {2}- \[read-only-root-filesystem] container app: .*\nAsk us\.$/,
    ),
    warnings: ['[host-namespaces] spec.hostPID is true; remove it'],
    auditAnnotations: { findings: 'read-only-root-filesystem=deny,host-namespaces=warn,host-ports=audit' },
  });
});

it('lists fifty findings, and counts the rest', async () => {
  const env = Array.from({ length: 60 }, (_, n) => ({ name: `PASSWORD_${n}`, value: 'hunter2' }));
  const lines = (await decide({}, pod({ container: { env } }))).denial.split('\n');
  expect([lines.length, lines.at(-1)]).toEqual([52, '  - and 10 more; gatehouse check lists them all']);
});
