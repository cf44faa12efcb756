// The API server refuses Linux-only settings in a Windows Pod. Our advice and our defaults must get past it.
import { beforeAll, expect, it } from 'vitest';
import { ControlPlane } from '../harness/control-plane.ts';
import { webhooks } from '../harness/in-process.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const nodeSelector = { 'kubernetes.io/os': 'windows' };
const os = { name: 'windows' };
const windowsOptions = { runAsUserName: 'ContainerUser' };
const RULES = [
  'privilege-escalation',
  'read-only-root-filesystem',
  'restricted-capabilities',
  'run-as-non-root',
  'seccomp-profile',
];
let plane;

const pod = (spec, securityContext) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { namespace: 'shop', name: 'web' },
  spec: { ...spec, containers: [{ name: 'app', image: 'registry.example/iis:1', securityContext }] },
});

async function admit(object, { defaults }) {
  const rules = Object.fromEntries(RULES.map((id) => [id, { mode: 'enforce', default: defaults }]));
  return (await webhooks({ mode: 'off', rules })).admit(object);
}

/** What the API server says, with its own Pod Security admission at the level restricted. */
async function refusalOf(object) {
  const { status, body } = await plane.submit(object, { dryRun: true });
  return status === 201 ? undefined : body.message;
}

beforeAll(async () => {
  plane = await ControlPlane.start(sandbox, { controllers: false });
  await plane.namespace('shop', { 'pod-security.kubernetes.io/enforce': 'restricted' });
});

it('a node selector waives nothing, here or in Pod Security admission, and the advice is to name the system', async () => {
  const selecting = pod({ nodeSelector }, { runAsNonRoot: true });
  const { denied, message } = await admit(selecting, { defaults: false });
  expect(denied.sort()).toEqual(RULES.filter((id) => id !== 'run-as-non-root'));
  expect(message.match(/spec\.os\.name to windows/g)).toHaveLength(4);
  expect(await refusalOf(selecting)).toMatch(/allowPrivilegeEscalation.*capabilities.*seccompProfile/);

  const advised = pod({ nodeSelector, os }, { runAsNonRoot: true });
  expect((await admit(advised, { defaults: false })).allowed).toBe(true);
  expect(await refusalOf(advised)).toBeUndefined();
});

it('the advice for a Windows Pod is a user name, since the API server refuses a number', async () => {
  const { denied, message } = await admit(pod({ os }), { defaults: false });
  expect(denied).toEqual(['run-as-non-root']);
  expect(message).toContain('windowsOptions.runAsUserName set to ContainerUser');
  expect(await refusalOf(pod({ os }, { runAsNonRoot: true, runAsUser: 1000 }))).toContain('runAsUser: Forbidden');

  const advised = pod({ os }, { runAsNonRoot: true, windowsOptions });
  expect((await admit(advised, { defaults: false })).allowed).toBe(true);
  expect(await refusalOf(advised)).toBeUndefined();
});

it.each([{ os }, { nodeSelector }, { os, nodeSelector }])('the API server takes every default for %j', async (spec) => {
  const { allowed, patch, object } = await admit(pod(spec, { windowsOptions }), { defaults: true });
  expect([allowed, typeof patch]).toEqual([true, 'string']);
  expect(await refusalOf(object)).toBeUndefined();
});
