import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyEdit } from '@gatehouse/kube';
import { defineRule } from '@gatehouse/rules';
import { webhooks } from '../harness/in-process.ts';
import { container, controllerUser, pod, PRIVILEGED, review, SPARSE, WRITABLE } from '../harness/objects.ts';

const gate = await webhooks({ help: 'https://wiki.example/gatehouse' });
const changed = (field, value) => applyEdit(review(pod()), { field: ['request', ...field], value });

describe.each(['/mutate', '/validate'])('%s', (path) => {
  it.each([
    ['not JSON', '{"request":', 'not JSON'],
    ['no request', '[]', 'not an AdmissionReview'],
    ['no uid', changed(['uid'], undefined), 'request.uid'],
  ])('refuses a body with %s', async (_, body, cause) =>
    expect((await gate.post(path, body).expect(400)).body.error).toContain(cause),
  );

  it.each([
    ['an unknown operation', changed(['operation'], 'create'), 'request.operation'],
    ['no object', changed(['object'], null), 'request.object must be an object'],
    ['an UPDATE with no old object', changed(['operation'], 'UPDATE'), 'request.oldObject'],
    ['an object of another kind', changed(['object', 'kind'], 'Service'), 'not of the kind'],
    [
      'a wrong type',
      changed(['object', 'spec', 'containers', 0, 'securityContext', 'privileged'], 'true'),
      'privileged must be true or false',
    ],
    ['a null container', changed(['object', 'spec', 'containers'], [null]), 'containers[0] must be a mapping'],
    ['a bad quantity', changed(['object', 'spec', 'resources'], { limits: { memory: '1GB' } }), 'must be a quantity'],
    ['no spec', changed(['object', 'spec'], null), 'spec is missing'],
    ['too much', changed(['object', 'padding'], 'x'.repeat(8 * 2 ** 20)), 'larger than 8 MiB'],
    [
      'too much nesting',
      JSON.stringify(changed(['object', 'deep'], 'HERE')).replace('"HERE"', '['.repeat(1e5) + ']'.repeat(1e5)),
      'nested more than',
    ],
  ])('denies %s with HTTP 200, since an error would be admitted under Ignore', async (_, body, cause) => {
    expect((await gate.post(path, body).expect(200)).body.response).toMatchObject({
      allowed: false,
      status: { message: expect.stringContaining(cause) },
    });
  });

  it('allows a compliant Pod with null lists, and sends neither patch nor patchType', async () => {
    const body = review(pod({ spec: { initContainers: null, volumes: null }, container: { env: null } }));
    expect((await gate.post(path, body)).body).toEqual({
      apiVersion: 'admission.k8s.io/v1',
      kind: 'AdmissionReview',
      response: { uid: body.request.uid, allowed: true },
    });
  });

  it('takes an UPDATE of two 3.5 MiB objects', async () => {
    const large = pod({ metadata: { annotations: { a: 'x'.repeat(3.5 * 2 ** 20) } } });
    expect((await gate.ask(path, large, { oldObject: large })).allowed).toBe(true);
  });

  it.each(['DELETE', 'CONNECT'])('passes %s', async (operation) =>
    expect((await gate.ask(path, pod({ container: PRIVILEGED }), { operation })).allowed).toBe(true),
  );
});

it('puts every finding in one message, with the rule, the container, the field, the fix and the help', async () => {
  expect((await gate.admit(pod({ container: WRITABLE, spec: { hostPID: true } }))).message).toBe(
    [
      "Pod web (team shop) breaks the cluster's policy:",
      '  - [read-only-root-filesystem] container app: spec.containers[0].securityContext.readOnlyRootFilesystem is false; set it to true, and mount an emptyDir where the container writes',
      '  - [host-namespaces] spec.hostPID is true; remove it',
      'https://wiki.example/gatehouse',
    ].join('\n'),
  );
});

it('keeps warnings to single lines within their shared budget, and changes nothing in warn or audit mode', async () => {
  const containers = Array.from({ length: 60 }, (_, n) => container({ name: `a\n${n}`, ...PRIVILEGED, resources: {} }));
  const warned = await (await webhooks({ mode: 'warn' })).admit(pod({ spec: { containers } }));
  expect(warned).toMatchObject({ allowed: true, patch: undefined });
  expect(warned.warnings.join('')).toMatch(/^[^\n]{100,4000}$/);
  const audited = await (await webhooks({ mode: 'audit' })).ask('/validate', pod({ container: WRITABLE }));
  expect(audited).toEqual({
    uid: expect.any(String),
    allowed: true,
    auditAnnotations: { findings: 'read-only-root-filesystem=audit' },
  });
});

it('denies a kind that nothing knows under enforce, and warns of it otherwise', async () => {
  const widget = { apiVersion: 'a.example/v1', kind: 'Widget', metadata: { namespace: 'shop', name: 'w' } };
  expect((await gate.admit(widget)).message).toContain('no rule knows it');
  expect(await (await webhooks({ mode: 'audit' })).admit(widget)).toMatchObject({
    allowed: true,
    warnings: [expect.stringContaining('no rule knows it')],
  });
  expect((await gate.admit({ ...widget, apiVersion: 'v1', kind: 'Service' })).allowed).toBe(true);
});

it("a plugin's error denies under enforce, and names the plugin", async () => {
  const rules = [defineRule({ id: 'own', checkPod: () => JSON.parse('{') })];
  expect((await (await webhooks({}, { rules })).admit(pod())).message).toContain('the plugin plugin.ts failed');
  expect((await (await webhooks({ mode: 'warn' }, { rules })).admit(pod())).allowed).toBe(true);
});

it('answers with the cause before the API server gives up', async () => {
  const slow = await webhooks({}, { images: { digest: () => new Promise(() => undefined) } });
  const { body } = await slow.post(
    '/validate?timeout=1s',
    review(pod({ container: { image: 'registry.example/a:1' } })),
  );
  expect(body.response.status.message).toContain('timed out');
});

it('counts by team, once for each rule and request, from zero, and not for dry runs', async () => {
  const { admit, metrics } = await webhooks({ teams: { allowed: ['shop', 'billing'] } });
  const twice = pod({ spec: { containers: [container(WRITABLE), container({ name: 'b', ...WRITABLE })] } });
  await admit(twice);
  await admit(twice, { dryRun: true });
  await admit(twice, { user: controllerUser('replicaset') });
  await admit(pod({ container: SPARSE }));
  expect((await metrics.registry.metrics()).split('\n')).toEqual(
    expect.arrayContaining([
      'gatehouse_rejections_total{team="shop",kind="Pod",source="user"} 1',
      'gatehouse_rejections_total{team="shop",kind="Pod",source="controller"} 1',
      'gatehouse_rejections_total{team="billing",kind="Deployment",source="user"} 0',
      'gatehouse_violations_total{team="shop",rule="read-only-root-filesystem",outcome="deny"} 2',
      'gatehouse_mutations_total{team="shop",rule="seccomp-profile"} 1',
    ]),
  );
});

it('admits no privileged Pod, and fails on none, whatever else in the review is damaged', async () => {
  const body = review(
    pod({
      container: { ...PRIVILEGED, env: [{ name: 'A', value: 'b' }], ports: [{ containerPort: 1 }] },
      spec: { volumes: [{ name: 'a' }] },
    }),
  );
  const paths = (value, at) => [
    at,
    ...(typeof value === 'object'
      ? Object.entries(value).flatMap(([key, child]) => paths(child, [...at, Array.isArray(value) ? Number(key) : key]))
      : []),
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...paths(body.request, ['request'])),
      fc.jsonValue({ maxDepth: 2 }),
      async (field, value) => {
        const damaged = applyEdit(body, { field, value });
        const { status, body: answer } = await gate.post('/validate', damaged);
        expect([200, 400]).toContain(status);
        if (damaged.request?.object?.spec?.containers?.[0]?.securityContext?.privileged)
          expect(answer.response?.allowed).not.toBe(true);
      },
    ),
    { seed: 6, numRuns: 800 },
  );
  expect(await gate.metrics.registry.metrics()).not.toContain('result="error"');
});

it('names every broken rule, however many findings one of them has', async () => {
  const env = Array.from({ length: 80 }, (_, n) => ({ name: `PASSWORD_${n}`, value: 'x1' }));
  expect((await gate.admit(pod({ container: { env, ports: [{ hostPort: 80 }] } }))).denied).toEqual([
    'secret-in-env',
    'host-ports',
  ]);
});
