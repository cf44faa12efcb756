import { describe, expect, it } from 'vitest';
import {
  container,
  digestOf,
  engineOf,
  pod,
  policyOf,
  PRIVILEGED,
  requestFor,
  set,
  TAG,
  workload,
  WRITABLE,
} from './fixtures.ts';

const rules = ['privileged', 'privilege-escalation'];
const privileged = pod({ container: PRIVILEGED });

describe('a row for users or groups', () => {
  const exceptions = [{ rules: ['*'], users: ['backup'], groups: ['on-call'], reason: 'r' }];

  it.each([
    [{ user: 'backup' }, true],
    [{ groups: ['staff', 'on-call'] }, true],
    [{ user: 'on-call', groups: ['backup'] }, false],
  ])('covers what %j does: %s', async (request, admitted) => {
    expect((await (await engineOf({ exceptions })).admit(privileged, request)).denied.length === 0).toBe(admitted);
  });

  it('covers nothing in check, unless that requester is supposed', async () => {
    const { engine } = await engineOf({ exceptions });
    const outcomeFor = async (requester) =>
      (await engine.assess(privileged, 'shop', 'release', requester)).findings[0].outcome;
    expect([await outcomeFor(undefined), await outcomeFor({ user: 'backup', groups: [] })]).toEqual([
      'deny',
      'excepted',
    ]);
  });

  it.each([
    ['backup', digestOf('a')],
    ['developer', digestOf('b')],
  ])('keeps the saved digests of a revision only when it is they who restore it (%s)', async (user, digest) => {
    const annotations = { 'gatehouse/digests': JSON.stringify({ [TAG]: digestOf('a') }) };
    const request = requestFor(workload('ReplicaSet', { container: { image: TAG }, metadata: { annotations } }), {
      user,
    });
    const { engine } = await engineOf({ exceptions });
    expect([...(await engine.digestsFor(request, engine.classify(request)))]).toEqual([[TAG, digest]]);
  });

  it('is the only kind that may name every rule', () =>
    expect(policyOf({ exceptions: [{ rules: ['*'], namespace: 'a', name: 'a', reason: 'r' }] })).rejects.toThrow(
      'only in a row with users or groups',
    ));
});

it.each([
  [{ namespace: ['billing', 'shop'] }, true],
  [{ namespace: ['billing', 's*'] }, true],
  [{ namespace: ['billing'] }, false],
  [{ namespaceSelector: { matchLabels: { team: 'shop' } } }, true],
  [{ namespaceSelector: { matchLabels: { team: 'billing' } } }, false],
])('a row for %j covers the namespace shop: %s', async (scope, admitted) => {
  const { admit } = await engineOf({ exceptions: [{ rules, name: 'web', reason: 'r', ...scope }] });
  expect((await admit(privileged)).denied.length === 0).toBe(admitted);
});

it('a row with a selector says so where the labels are not known', async () => {
  const namespaceSelector = { matchExpressions: [{ key: 'strict', operator: 'DoesNotExist' }] };
  const { engine } = await engineOf({ exceptions: [{ rules, name: 'web', reason: 'r', namespaceSelector }] });
  expect((await engine.assess(privileged, 'other')).findings[0]).toMatchObject({
    outcome: 'deny',
    note: expect.stringContaining('not in the input'),
  });
});

it('a row that covers what runs says why it does not cover a release', async () => {
  const row = {
    rules: ['read-only-root-filesystem'],
    namespace: 'shop',
    name: 'web',
    reason: 'r',
    covers: 'running',
    expires: '2999-01-01',
  };
  const { engine } = await engineOf({ exceptions: [row] });
  expect((await engine.assess(workload('Deployment', { container: WRITABLE }), 'shop')).findings[0].note).toContain(
    'only what already runs',
  );
});

describe('a row for an injected container', () => {
  const exceptions = [{ rules, image: 'registry.example/app', injected: true, reason: 'r' }];
  const sent = (...names) => [
    {
      fieldsV1: { 'f:spec': { 'f:containers': Object.fromEntries(names.map((name) => [`k:{"name":"${name}"}`, {}])) } },
    },
  ];
  const meshed = (managedFields) =>
    pod({
      metadata: { managedFields },
      spec: { containers: [container(), container({ name: 'mesh', ...PRIVILEGED })] },
    });

  it.each([
    ['one that the requester did not send', sent('app'), undefined],
    ['not one that it sent', sent('app', 'mesh'), 'only for a container that a webhook added'],
    ['nothing, where no entry says what was sent', undefined, 'only for a container that a webhook added'],
  ])('covers %s', async (_, managedFields, note) => {
    const { denials } = await (await engineOf({ exceptions })).admit(meshed(managedFields));
    expect(denials[0]?.note).toEqual(note && expect.stringContaining(note));
  });

  it("goes on covering it when another container's image changes, but not when its own does", async () => {
    const { admit } = await engineOf({ exceptions });
    const oldObject = meshed(sent('app'));
    const changing = async (index) =>
      (await admit(set(oldObject, `spec.containers.${index}.image`, 'registry.example/app:2'), { oldObject })).denied;
    expect([await changing(0), await changing(1)]).toEqual([[], rules]);
  });

  it("does not go by a manifest's own managedFields", async () => {
    const { engine } = await engineOf({ exceptions });
    expect((await engine.assess(meshed(sent('app')), 'shop')).findings[0].outcome).toBe('deny');
  });
});

describe.each([
  ['an exception', PRIVILEGED, { exceptions: [{ rules, image: TAG, reason: 'r' }] }],
  ['allowed-registries', {}, { rules: { 'allowed-registries': { allow: [TAG] } } }],
  [
    'unsigned',
    {},
    {
      rules: {
        'image-signature': { signers: [{ images: ['other.example'], issuer: 'a', subject: 'b' }], unsigned: [TAG] },
      },
    },
  ],
])('a tag in a pattern of %s', (_, changes, policy) => {
  const running = (image) => workload('Deployment', { container: { ...changes, image } });

  it.each([
    [TAG, true],
    [`${TAG}@${digestOf('b')}`, true],
    [`${TAG}@${digestOf('c')}`, false],
  ])('matches %s: %s', async (image, admitted) => {
    expect((await (await engineOf(policy)).admit(running(image))).denied.length === 0).toBe(admitted);
  });

  it('goes on matching in a restart, after the tag has moved', async () => {
    const oldObject = running(`${TAG}@${digestOf('c')}`);
    const restarted = set(
      oldObject,
      ['spec', 'template', 'metadata', 'annotations', 'kubectl.kubernetes.io/restartedAt'],
      'now',
    );
    expect((await (await engineOf(policy)).admit(restarted, { oldObject })).denied).toEqual([]);
  });
});

it('a tag cannot be borrowed first, and the exception used afterwards', async () => {
  const { admit } = await engineOf({
    rules: { 'allowed-registries': { allow: [TAG] } },
    exceptions: [{ rules, image: TAG, reason: 'r' }],
  });
  const oldObject = workload('Deployment', { container: { image: `${TAG}@${digestOf('c')}` } });
  const released = set(oldObject, 'spec.template.spec.containers.0.securityContext', PRIVILEGED.securityContext);
  expect((await admit(released, { oldObject })).denied).toEqual(rules);
});
