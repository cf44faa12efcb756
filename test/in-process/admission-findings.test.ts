import { describe, expect, it } from 'vitest';
import { KnownFacts } from '@gatehouse/cluster/facts';
import { Engine } from '@gatehouse/engine';
import { compilePolicy } from '@gatehouse/policy';
import { admissionPolicy, asDocuments, matching, on } from '../harness/admission-policies.ts';

async function gate(...policies) {
  const rules = Object.fromEntries(policies.map(({ metadata }) => [metadata.name, 'enforce']));
  const text = JSON.stringify({ mode: 'off', podSecurity: { level: 'privileged' }, admissionPolicies: ['p'], rules });
  const readFiles = async () => [{ file: 'p.yaml', text: asDocuments(policies) }];
  const policy = await compilePolicy([{ file: 'policy', text }], { readFiles });
  const engine = new Engine(policy, { cluster: new KnownFacts(policy.reads) });
  const request = { namespace: 'shop', subResource: '', user: 'ann', groups: [], deadline: Infinity };
  return {
    check: async (object) => (await engine.assess(object, 'shop')).findings,
    admit: (object, oldObject) =>
      engine.validate({ ...request, operation: oldObject ? 'UPDATE' : 'CREATE', object, oldObject }),
  };
}

const under = (expression, resource = '/pods') => gate(admissionPolicy('p', [expression], matching(on(resource))));
const abouts = (findings) => findings.map(({ about }) => about);
const object = (kind, fields, apiVersion = 'v1') => ({ apiVersion, kind, metadata: { name: 'web' }, ...fields });
const pod = (container = {}, spec = {}, metadata = {}) =>
  object('Pod', {
    metadata: { name: 'web', ...metadata },
    spec: { containers: [{ name: 'app', image: 'r.example/app:1', ...container }], ...spec },
  });
const deployment = ({ spec }) => object('Deployment', { spec: { template: { spec } } }, 'apps/v1');
const PRIVILEGED = { securityContext: { privileged: true } };
const UNPRIVILEGED = 'object.spec.containers.all(c, !c.?securityContext.?privileged.orValue(false))';
const ON_HOST = { hostNetwork: true };

describe('an edit is refused when it swaps', () => {
  const service = (...externalIPs) => object('Service', { spec: { externalIPs } });
  const role = (...names) =>
    object(
      'Role',
      { rules: names.map((name) => ({ resources: [name], verbs: ['*'] })) },
      'rbac.authorization.k8s.io/v1',
    );
  const labelled = (hash) => pod({}, {}, { labels: { 'commit-hash': hash } });
  const image = (digit) => pod({ image: `r.example:5000/app@sha256:${digit.repeat(64)}` });
  const adding = (name) => pod({ securityContext: { capabilities: { add: [name] } } });

  it.for([
    ['size(object.spec.externalIPs) == 0', '/services', service('192.0.2.1'), service('192.0.2.9')],
    [
      'object.spec.containers.all(c, size(c.securityContext.capabilities.add) == 0)',
      '/pods',
      adding('CHOWN'),
      adding('SYS_ADMIN'),
    ],
    ["object.rules.all(r, !('*' in r.verbs))", 'rbac.authorization.k8s.io/roles', role('events'), role('secrets')],
    ["object.spec.containers.all(c, c.image in ['other'])", '/pods', image('a'), image('b')],
    ["object.metadata.labels['commit-hash'] == 'abc'", '/pods', labelled('x'), labelled('y')],
    [`has(object.spec.hostNetwork) ? false : ${UNPRIVILEGED}`, '/pods', pod({}, ON_HOST), pod(PRIVILEGED, ON_HOST)],
    [
      `!has(object.spec.hostNetwork) && (request.userInfo.username == 'root' || ${UNPRIVILEGED})`,
      '/pods',
      pod({}, ON_HOST),
      pod(PRIVILEGED, ON_HOST),
    ],
  ])('what fails %s', async ([expression, resource, before, after]) => {
    const { admit } = await under(expression, resource);
    expect(await admit(after, before)).toMatchObject([{ outcome: 'deny' }]);
    expect(await admit({ ...before, metadata: { ...before.metadata, annotations: { a: 'b' } } }, before)).toEqual([]);
  });

  it('but a finding stays the same with items reordered, an image released or an excess lowered', async () => {
    const counted = await under('size(object.spec.externalIPs) == 0', '/services');
    expect(await counted.admit(service('192.0.2.1', '192.0.2.2'), service('192.0.2.2', '192.0.2.1'))).toEqual([]);
    const containers = await under('size(object.spec.containers) > 1');
    const [before] = await containers.check(pod());
    expect(abouts(await containers.check(pod({ image: 'r.example/app:2' })))).toEqual([before.about]);
    const { admit } = await under('object.spec.tolerations.all(t, t.tolerationSeconds <= 300)');
    const waiting = (tolerationSeconds) => pod({}, { tolerations: [{ key: 'a', tolerationSeconds }] });
    expect(await admit(waiting(400), waiting(500))).toEqual([]);
    expect(await admit(waiting(600), waiting(500))).toHaveLength(1);
  });
});

it("an unnamed item is the same in a template and in its Pod, whose selector has the controller's label", async () => {
  const { check } = await under("object.spec.topologySpreadConstraints.all(t, t.topologyKey == 'zone')");
  const spread = (labelSelector) =>
    pod(
      {},
      { topologySpreadConstraints: [{ topologyKey: 'host', matchLabelKeys: ['pod-template-hash'], labelSelector }] },
    );
  const matchLabels = { app: 'web' };
  const ofTemplate = abouts(await check(deployment(spread({ matchLabels }))));
  expect(ofTemplate).toEqual([expect.stringMatching(/^spec\.topologySpreadConstraints\.#\w+\.topologyKey=host$/)]);
  const matchExpressions = [{ key: 'pod-template-hash', operator: 'In', values: ['5d9c7'] }];
  expect(abouts(await check(spread({ matchLabels, matchExpressions })))).toEqual(ofTemplate);
});

describe('tracing', () => {
  const notBob = "request.userInfo.username != 'bob'";

  it.for([`!has(object.spec.hostNetwork) && ${notBob}`, `${notBob} && !has(object.spec.hostNetwork)`])(
    'needs no request for %s',
    async (expression) => {
      const { check, admit } = await under(expression);
      expect(abouts(await check(pod({}, ON_HOST)))).toEqual(['spec.hostNetwork=true']);
      expect(abouts(await admit(deployment(pod({}, ON_HOST))))).toEqual(['spec.hostNetwork=true']);
    },
  );

  it.for([notBob, 'variables.notBob', 'oldObject == null'])(
    'does not tie a finding to the request by %s',
    async (unreached) => {
      const variables = [{ name: 'notBob', expression: notBob }];
      const { admit } = await gate(
        admissionPolicy('p', [`!has(object.spec.hostNetwork) && ${unreached}`], { variables }),
      );
      expect(await admit(pod({}, ON_HOST, { labels: { a: 'b' } }), pod({}, ON_HOST))).toEqual([]);
    },
  );

  it('reads the request in a variable that a later validation reaches', async () => {
    const variables = [{ name: 'isRoot', expression: "request.userInfo.username == 'root'" }];
    const { admit } = await gate(
      admissionPolicy('p', ['!has(object.spec.hostNetwork) && variables.isRoot', 'variables.isRoot'], { variables }),
    );
    expect(abouts(await admit(pod({}, ON_HOST)))).toContain('request.userInfo.username=ann');
  });

  it('has steps left for a policy after another has used them up', async () => {
    const { check } = await gate(
      admissionPolicy('a', [
        "object.spec.containers.all(c, c.env.all(e, e.value != '' && e.name.size() < 99)) && has(object.spec.hostname)",
      ]),
      admissionPolicy('b', ['!has(object.spec.hostNetwork)']),
    );
    const env = Array.from({ length: 4000 }, (_, at) => ({ name: `E${at}`, value: 'v' }));
    expect(abouts(await check(pod({ env }, ON_HOST)))).toEqual([
      expect.stringMatching(/^object #/),
      'spec.hostNetwork=true',
    ]);
  });
});

describe('a password', () => {
  const inSecret = (name) => object('Secret', { data: { name } });
  const inEnv = (value) => pod({ env: [{ name: 'PW', value }] }, {}, { labels: { a: 'b' } });

  it.for([
    ['object.data.all(k, size(object.data[k]) > 20)', '/secrets', inSecret],
    ['size(object.data) == 0', '/secrets', inSecret],
    ['!has(object.data)', '/secrets', inSecret],
    ["object.spec.containers.all(c, c.env.all(e, e.value == ''))", '/pods', inEnv],
    ['object.spec.containers.all(c, !has(c.env))', '/pods', inEnv],
    ["object.spec.containers[0].env.all(e, object.metadata.labels[e.value] == 'x')", '/pods', inEnv],
    ['object.spec.containers[0].env.all(e, e.value.upperAscii() in object.metadata.labels)', '/pods', inEnv],
  ])('leaves no trace in the findings of %s', async ([expression, resource, holding]) => {
    const { check } = await under(expression, resource);
    const findings = await check(holding('hunter22'));
    expect(findings).toMatchObject([{ outcome: 'deny' }]);
    expect(await check(holding('swordfis'))).toEqual(findings);
  });

  it.for([
    [
      'object.spec.volumes.all(v, !has(v.csi))',
      pod({}, { volumes: [{ name: 'v', csi: { volumeAttributes: { password: 'hunter2' } } }] }),
    ],
    ['ip(object.metadata.annotations.name).family() == 4', pod({}, {}, { annotations: { name: 'hunter2' } })],
  ])('is a digest in the finding of %s', async ([expression, holder]) => {
    const findings = await (await under(expression)).check(holder);
    expect(abouts(findings)).toEqual([expect.stringMatching(/=#\w{16}$/)]);
    expect(JSON.stringify(findings)).not.toContain('hunter2');
  });
});
