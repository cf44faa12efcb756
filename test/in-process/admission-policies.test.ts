import { describe, expect, it } from 'vitest';
import { KnownFacts } from '@gatehouse/cluster/facts';
import { Engine } from '@gatehouse/engine';
import { compilePolicy } from '@gatehouse/policy';
import { admissionPolicy, asDocuments, binding, matching, on } from '../harness/admission-policies.ts';

const QUIET = { mode: 'off', podSecurity: { level: 'privileged' } };

function load(documents, content = {}) {
  const text = JSON.stringify({ ...QUIET, admissionPolicies: ['policies'], ...content });
  const files = [{ file: 'p.yaml', text: typeof documents === 'string' ? documents : asDocuments(documents) }];
  return compilePolicy([{ file: 'policy', text }], { readFiles: async () => files });
}

/** Every policy is enforced, unless `content` has `rules` of its own. */
async function gate(documents, content = {}, known = []) {
  const names = documents.filter(({ kind }) => /Policy$/.test(kind)).map(({ metadata }) => metadata.name);
  const policy = await load(documents, {
    rules: Object.fromEntries(names.map((name) => [name, 'enforce'])),
    ...content,
  });
  const cluster = new KnownFacts(policy.reads);
  for (const object of known) cluster.learn(object, '');
  const engine = new Engine(policy, { cluster });
  const request = { namespace: 'shop', subResource: '', user: 'ann', groups: [], deadline: Infinity };
  return {
    policy,
    check: async (object) => (await engine.assess(object, 'shop')).findings,
    admit: (object, more = {}) =>
      engine.validate({ ...request, operation: more.oldObject ? 'UPDATE' : 'CREATE', object, ...more }),
  };
}

const app = (more) => ({ name: 'app', image: 'registry.example/app:1', ...more });
const pod = (containers = [app()], spec = {}, metadata = {}) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: 'web', ...metadata },
  spec: { containers, ...spec },
});
const deployment = ({ spec }, more = {}, metadata = {}) => ({
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { name: 'web', ...metadata },
  spec: { template: { spec }, ...more },
});
const namespace = (metadata) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop', ...metadata } });
const adding = (...add) => app({ securityContext: { capabilities: { add } } });
const outcomes = (findings) => findings.map(({ outcome }) => outcome);
const paths = (findings) => findings.map(({ path }) => path);

const NO_CAPABILITIES = admissionPolicy('no-caps', [
  "object.spec.containers.all(c, c.?securityContext.?capabilities.?add.orValue([]).all(a, a == 'CHOWN'))",
]);
const FEW_REPLICAS = admissionPolicy('few', ['object.spec.replicas <= 5'], matching(on('apps/deployments')));

describe('loading', () => {
  const yaml = (expression) => `
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: { name: mine }
spec:
  matchConstraints:
    resourceRules: [{ apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods] }]
  validations:
    - expression: |
        has(object.spec) &&
        ${expression}
`;

  it.for([
    [
      "authorizer.group('').allowed()",
      /^p\.yaml:11:9: spec\.validations\[0\]\.expression: authorizer is not available/,
    ],
    ["parseImageReference('a') == 1", /^p\.yaml:11:9: .* has no function parseImageReference/],
    ["resource.Get('v1', 'pods') == 1", /^p\.yaml:11:9: .*resource is not available/],
    ['variables.missing', /^p\.yaml:11:9: .*variables\.missing is not available/],
    ['params.x', /^p\.yaml:11:9: .*params is not available/],
  ])('refuses %s with its line', async ([expression, message]) => {
    await expect(load(yaml(expression))).rejects.toThrow(message);
  });

  const withParams = (kind) => admissionPolicy('p', ['true'], { paramKind: { apiVersion: 'v1', kind } });
  it.for([
    [[admissionPolicy('p', ['true'], { validatons: [] })], 'did you mean validations'],
    [[admissionPolicy('privileged', ['true'])], 'there is already a rule privileged'],
    [[FEW_REPLICAS, binding('feww')], 'no such policy; did you mean few'],
    [[admissionPolicy('p', ['true'], matching(on('apps/deployments/scale')))], 'is not sent deployments/scale'],
    [[withParams('ConfigMap'), binding('p', { paramRef: { name: 'gone' } })], 'has no such ConfigMap'],
    [[withParams('Secret')], 'a Secret cannot be a parameter'],
    [[{ apiVersion: 'kyverno.io/v1', kind: 'ClusterPolicy' }], 'kyverno.io/ClusterPolicy is not supported'],
    [[pod()], 'has no ValidatingAdmissionPolicy'],
  ])('refuses what it cannot run: %#', async ([documents, message]) => {
    await expect(load(documents)).rejects.toThrow(message);
  });

  it('hashes what the policies mean', async () => {
    const hashes = await Promise.all(
      ['true', 'true', 'false'].map(async (text, at) => (await load('\n'.repeat(at) + yaml(text))).hash),
    );
    expect(hashes[1]).toBe(hashes[0]);
    expect(hashes[2]).not.toBe(hashes[0]);
  });

  it("takes the mode from rules, else the binding's action, else the top mode", async () => {
    const modeOf = async (documents, rules) =>
      (await load(documents, { mode: 'audit', rules })).ruleSets[0].byId.get('few').mode;
    const warns = binding('few', { validationActions: ['Audit', 'Warn'] });
    expect(await modeOf([FEW_REPLICAS])).toBe('audit');
    expect(await modeOf([FEW_REPLICAS, warns])).toBe('warn');
    expect(await modeOf([FEW_REPLICAS, warns], { few: 'enforce' })).toBe('enforce');
  });
});

describe('matching', () => {
  const always = admissionPolicy('p', ['false']);
  const inProduction = { matchResources: { namespaceSelector: { matchLabels: { tier: 'production' } } } };

  it('denies under one binding and warns under another', async () => {
    const documents = [always, binding('p', inProduction), binding('p', { validationActions: ['Warn'] }, 'other')];
    const under = async (tier) =>
      outcomes(await (await gate(documents, { rules: {} }, [namespace({ labels: { tier } })])).check(pod()));
    expect(await under('test')).toEqual(['warn']);
    expect(await under('production')).toEqual(['deny']);
  });

  it('says so when the verdict depends on a namespace that is not known', async () => {
    expect(outcomes(await (await gate([always, binding('p', inProduction)])).check(pod()))).toEqual(['unchecked']);
    const reads = admissionPolicy('p', ["namespaceObject.metadata.annotations.owner == 'ann'"]);
    expect(outcomes(await (await gate([reads])).check(pod()))).toEqual(['unchecked']);
    expect(await (await gate([reads], {}, [namespace({ annotations: { owner: 'ann' } })])).check(pod())).toEqual([]);
    expect(
      outcomes(await (await gate([reads], {}, [namespace({ annotations: { owner: 'bo' } })])).check(pod())),
    ).toEqual(['deny']);
  });

  it('still selects an object whose update takes the label off', async () => {
    const { admit } = await gate([
      always,
      binding('p', { matchResources: { objectSelector: { matchLabels: { a: 'b' } } } }),
    ]);
    expect(await admit(pod())).toEqual([]);
    expect(outcomes(await admit(pod(), { oldObject: pod(undefined, {}, { labels: { a: 'b' } }) }))).toEqual(['deny']);
  });

  it('finds a custom resource by its plural', async () => {
    const { check } = await gate([
      admissionPolicy('p', ['object.spec.size < 3'], matching(on('example.test/proxies'))),
    ]);
    const custom = (kind) => ({ apiVersion: 'example.test/v1', kind, metadata: { name: 'a' }, spec: { size: 3 } });
    expect(paths(await check(custom('Proxy')))).toEqual(['spec.size']);
    expect(await check(custom('Prox'))).toEqual([]);
  });

  it("takes a parameter from the object's own namespace", async () => {
    const limit = (namespace, most) => ({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'limit', namespace },
      data: { most },
    });
    const policy = admissionPolicy('p', ['size(object.spec.containers) <= int(params.data.most)'], {
      paramKind: { apiVersion: 'v1', kind: 'ConfigMap' },
    });
    const under = async (params, parameterNotFoundAction) =>
      outcomes(
        await (
          await gate([policy, binding('p', { paramRef: { name: 'limit', parameterNotFoundAction } }), ...params])
        ).check(pod()),
      );
    expect(await under([limit('shop', '1'), limit('other', '0')])).toEqual([]);
    expect(await under([limit('shop', '0'), limit('other', '1')])).toEqual(['deny']);
    expect(await under([limit('other', '1')], 'Deny')).toEqual(['deny']);
    expect(await under([limit('other', '0')], 'Allow')).toEqual([]);
  });

  it('follows failurePolicy on an error, but never admits what took too many steps', async () => {
    const under = async (expression, failurePolicy) =>
      (await gate([admissionPolicy('p', [expression], { failurePolicy })])).check(pod());
    expect(await under('object.spec.nodeName == "a"', 'Fail')).toMatchObject([
      { path: 'spec.nodeName', fix: expect.stringContaining('no such key: nodeName') },
    ]);
    expect(await under('object.spec.nodeName == "a"', 'Ignore')).toEqual([]);
    const slow = 'lists.range(2000).all(a, lists.range(2000).all(b, has(object.spec)))';
    expect(await under(slow, 'Ignore')).toMatchObject([
      { outcome: 'deny', message: expect.stringContaining('more steps') },
    ]);
  });
});

describe('the request', () => {
  const immutable = admissionPolicy(
    'p',
    ['oldObject == null || object.spec.replicas >= oldObject.spec.replicas'],
    matching(on('apps/deployments')),
  );

  it('is read at admission, and its lack is reported offline', async () => {
    const { admit, check } = await gate([immutable]);
    const [one, two] = [1, 2].map((replicas) => deployment(pod(), { replicas }));
    expect(await admit(two, { oldObject: one })).toEqual([]);
    expect(outcomes(await admit(one, { oldObject: two }))).toEqual(['deny']);
    expect(outcomes(await check(one))).toEqual(['unchecked']);
  });

  it('does not hide a refusal that is sure without it', async () => {
    const { check } = await gate([
      admissionPolicy('p', ["request.userInfo.username == 'ann'", "request.namespace != 'shop'"]),
    ]);
    expect(outcomes(await check(pod()))).toEqual(['deny']);
  });

  it("is not taken for that of a template's Pods", async () => {
    const { admit } = await gate([admissionPolicy('p', ["request.userInfo.username.startsWith('system:')"])]);
    expect(await admit(deployment(pod()))).toEqual([]);
    expect(outcomes(await admit(pod()))).toEqual(['deny']);
  });

  it('of a debug container is judged where the policy names that subresource, and for that container alone', async () => {
    const expression =
      "(object.spec.containers + object.spec.?ephemeralContainers.orValue([])).all(c, c.image == 'ok')";
    const debugged = pod(undefined, { ephemeralContainers: [app({ name: 'debug' })] });
    const under = async (resource) =>
      (await gate([admissionPolicy('p', [expression], matching(on(resource)))])).admit(debugged, {
        oldObject: pod(),
        subResource: 'ephemeralcontainers',
      });
    expect(await under('/pods/ephemeralcontainers')).toMatchObject([{ container: 'debug' }]);
    expect(await under('/pods')).toEqual([]);
  });

  it('of a debug container is not let through by an error in another container', async () => {
    const expression =
      '(object.spec.containers + object.spec.ephemeralContainers).filter(c, c.securityContext.privileged).size() == 0';
    const { admit } = await gate([admissionPolicy('p', [expression], matching(on('/pods/ephemeralcontainers')))]);
    const debugged = pod(undefined, {
      ephemeralContainers: [app({ name: 'debug', securityContext: { privileged: true } })],
    });
    expect(outcomes(await admit(debugged, { oldObject: pod(), subResource: 'ephemeralcontainers' }))).toEqual(['deny']);
  });

  it('is refused while its Namespace has not been read', async () => {
    const { admit } = await gate([
      admissionPolicy('p', ['has(namespaceObject.metadata.annotations)'], { failurePolicy: 'Ignore' }),
    ]);
    expect(await admit(pod())).toMatchObject([
      { outcome: 'deny', message: expect.stringContaining('has not been read') },
    ]);
  });
});

describe('a policy for Pods', () => {
  it("judges a template once, and gives it its Pod's findings", async () => {
    const { check } = await gate([NO_CAPABILITIES]);
    const bad = pod([adding('CHOWN', 'NET_ADMIN')]);
    const finding = { container: 'app', about: 'securityContext.capabilities.add=NET_ADMIN', fix: 'no' };
    expect(await check(bad)).toMatchObject([
      { ...finding, path: 'spec.containers[0].securityContext.capabilities.add[1]' },
    ]);
    expect(await check(deployment(bad))).toMatchObject([
      { ...finding, path: 'spec.template.spec.containers[0].securityContext.capabilities.add[1]' },
    ]);
  });

  it('sees the owner and the defaults that the Pod will have', async () => {
    const { check } = await gate([
      admissionPolicy('p', [
        "has(object.metadata.ownerReferences) && object.spec.containers[0].imagePullPolicy == 'IfNotPresent'",
      ]),
    ]);
    expect(await check(deployment(pod()))).toEqual([]);
    expect(paths(await check(pod()))).toEqual(['metadata.ownerReferences']);
  });
});

describe('the deciding field', () => {
  const second = 'spec.containers[1]';
  it.for([
    [
      'object.spec.containers.all(c, has(c.securityContext) && has(c.securityContext.runAsUser) && c.securityContext.runAsUser > 0)',
      [`${second}.securityContext.runAsUser`],
    ],
    ["object.spec.containers.filter(c, c.image.endsWith(':latest')).size() == 0", [`${second}.image`]],
    ["!object.spec.containers.map(c, c.image).exists(i, i.endsWith(':latest'))", [`${second}.image`]],
    [
      "object.kind == 'Job' && object.spec.template.x || object.kind == 'Pod' && has(object.spec.nodeName)",
      ['spec.nodeName'],
    ],
    ["'team' in object.metadata.labels", ['metadata.labels.team']],
    ["object.metadata.labels.all(k, v, v != 'web')", ['metadata.labels.app']],
    [
      'object.spec.?securityContext.runAsUser.hasValue() || object.spec.containers.all(c, c.?securityContext.runAsUser.hasValue())',
      [`${second}.securityContext.runAsUser`],
    ],
    ["object.spec.containers.exists(c, c.name == 'proxy')", ['spec.containers']],
    ['has(object.spec.nodeName) && has(object.spec.hostname)', ['spec.nodeName', 'spec.hostname']],
    ['has(object.spec.nodeName) || has(object.spec.hostname)', ['']],
    ['has(object.spec.os) && has(object.spec.os.name) && !has(object.spec.os.other)', ['spec.os.name']],
    ["object.spec.containers.all(c, c.name == 'app' || has(c.livenessProbe) || has(c.readinessProbe))", [second]],
  ])('of %s', async ([expression, expected]) => {
    const { check } = await gate([admissionPolicy('p', [expression])]);
    const containers = [app({ securityContext: { runAsUser: 1 } }), { name: 'other', image: 'other:latest' }];
    expect(paths(await check(pod(containers, {}, { labels: { app: 'web' } })))).toEqual(expected);
  });
});

describe('a known finding', () => {
  async function knowing(documents, findings) {
    const exceptions = [{ namespace: 'shop', name: 'web', covers: 'known', findings, reason: 'It ran before' }];
    const { check } = await gate(documents, { exceptions });
    return async (object) => outcomes(await check(object));
  }

  it('covers no other value and no other container', async () => {
    const judge = await knowing([NO_CAPABILITIES], { app: ['no-caps securityContext.capabilities.add=NET_ADMIN'] });
    expect(await judge(pod([adding('CHOWN', 'NET_ADMIN')]))).toEqual(['excepted']);
    expect(await judge(pod([adding('NET_ADMIN', 'SYS_ADMIN')]))).toEqual(['excepted', 'deny']);
    expect(await judge(pod([{ ...adding('NET_ADMIN'), name: 'other' }]))).toEqual(['deny']);
  });

  it('covers a smaller excess, and not a larger one', async () => {
    const judge = await knowing([FEW_REPLICAS], { Deployment: ['few spec.replicas up to 8'] });
    expect(await judge(deployment(pod(), { replicas: 7 }))).toEqual(['excepted']);
    expect(await judge(deployment(pod(), { replicas: 9 }))).toEqual(['deny']);
  });

  it('that is an error does not hide what the expression would have found next', async () => {
    const expression = 'object.spec.containers.filter(c, c.securityContext.privileged).size() == 0';
    const { check } = await gate([admissionPolicy('p', [expression])]);
    const abouts = async (privileged) =>
      (await check(pod([app(), app({ name: 'b', securityContext: { privileged } })]))).map(({ about }) => about);
    expect(await abouts(true)).not.toEqual(await abouts(false));
  });

  it("of a template is that of its Pods, whatever their names and their images' digests", async () => {
    const expression =
      "object.metadata.name.startsWith('system-') || object.spec.containers.all(c, c.image.startsWith('other/'))";
    const { check } = await gate([admissionPolicy('p', [expression])]);
    const pinned = pod([app({ image: `${app().image}@sha256:${'a'.repeat(64)}` })], {}, { name: 'web-5d9c7-abcde' });
    for (const object of [deployment(pod()), pinned])
      expect(await check(object)).toMatchObject([{ about: 'image=registry.example/app:1' }]);
  });

  it('holds no secret value', async () => {
    const expressions = [
      "object.spec.containers.all(c, c.env.all(e, e.value == ''))",
      'object.spec.containers.all(c, !has(c.env))',
      'ip(object.spec.containers[0].env[0].value).family() == 4',
    ];
    const { check } = await gate([admissionPolicy('p', expressions)]);
    const findings = await check(pod([app({ env: [{ name: 'PASSWORD', value: 'hunter2' }] })]));
    expect(findings.length).toBeGreaterThan(1);
    expect(JSON.stringify(findings)).not.toContain('hunter2');
  });
});
