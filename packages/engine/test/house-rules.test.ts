// Where the house rules meet the rest of the policy.
import { describe, expect, it } from 'vitest';
import { container, digestOf, engineOf, pod, policyOf, PRIVILEGED, set, workload } from './fixtures.ts';

const only = (rules, more) => ({ mode: 'off', rules, ...more });
const HUB = `acme/app:1@${digestOf('a')}`;

describe('an image that goes through a mirror', () => {
  const mirror = (mode = 'enforce') => ({ 'image-mirror': { mode, mirrors: { 'docker.io': 'mirror.example/hub' } } });
  const deniedUnder = async (policy, changes) =>
    (await (await engineOf(policy)).admit(pod({ container: { image: HUB, ...changes } }))).denied;

  it("still needs its original's signature", async () => {
    const signers = [{ images: ['docker.io/acme/*'], issuer: 'https://ci.example', subject: 'a' }];
    expect(await deniedUnder(only({ ...mirror(), 'image-signature': { signers, unsigned: ['*'] } }))).toEqual([
      'image-signature mirror.example/hub/acme/app',
    ]);
  });

  it('is allowed by either name, but one that is not moved is not taken to be on the mirror', async () => {
    const allowing = (pattern, mode) =>
      deniedUnder(only({ ...mirror(mode), 'allowed-registries': { allow: [pattern] } }));
    expect([await allowing('docker.io/acme/*'), await allowing('mirror.example/*')]).toEqual([[], []]);
    expect(await allowing('mirror.example/*', 'warn')).toEqual(['allowed-registries docker.io/acme/app']);
  });

  it.each([
    ['docker.io/acme/app', 'enforce'],
    ['mirror.example/hub/acme/app', 'warn'],
  ])('keeps an exception for %s', async (app, mode) => {
    const row = { namespace: 'shop', covers: 'known', reason: 'r', findings: { app: ['privileged'] }, images: { app } };
    const policy = only({ ...mirror(mode), privileged: 'enforce' }, { exceptions: Array(20).fill(row) });
    expect(await deniedUnder(policy, PRIVILEGED)).toEqual([]);
  });
});

describe('a debug container', () => {
  const debugged = async (rules, oldObject, changes, request) => {
    const object = set(oldObject, 'spec.ephemeralContainers', [container({ name: 'debug', ...changes })]);
    const { admit } = await engineOf(only(rules));
    return (await admit(object, { oldObject, subResource: 'ephemeralcontainers', ...request })).denied;
  };

  it('cannot write to a host path that is allowed read-only', async () => {
    const rules = { 'host-path': { allow: [{ path: '/var/log', readOnly: true }] } };
    const running = pod({ spec: { volumes: [{ name: 'logs', hostPath: { path: '/var/log' } }] } });
    const mounting = (readOnly) => debugged(rules, running, { volumeMounts: [{ name: 'logs', readOnly }] });
    expect([await mounting(false), await mounting(true)]).toEqual([['host-path /var/log'], []]);
  });

  it('is for those who may exec', async () => {
    const by = (group) => debugged({ 'exec-access': { groups: ['on-call'] } }, pod(), {}, { groups: [group] });
    expect([await by('developers'), await by('on-call')]).toEqual([['exec-access ephemeralcontainers'], []]);
  });
});

describe('a budget', () => {
  const spec = { minAvailable: 2, selector: { matchLabels: { app: 'web' } } };
  const budget = {
    apiVersion: 'policy/v1',
    kind: 'PodDisruptionBudget',
    metadata: { namespace: 'shop', name: 'web' },
    spec,
  };
  const outcomes = async (object, ...objects) =>
    (await (await engineOf(only({ 'disruption-budget': 'enforce' }), { objects })).admit(object)).findings.map(
      ({ outcome }) => outcome,
    );
  const replicas = (count) => workload('Deployment', { replicas: count });

  it('only warns where Helm sends it before its workload', async () => {
    const fromHelm = set(budget, ['metadata', 'annotations', 'meta.helm.sh/release-name'], 'web');
    expect([await outcomes(budget, replicas(2)), await outcomes(fromHelm, replicas(2))]).toEqual([['deny'], ['warn']]);
    expect([await outcomes(replicas(2), budget), await outcomes(replicas(3), budget)]).toEqual([['warn'], []]);
  });

  it("goes by an autoscaler's minimum", async () => {
    const autoscaler = {
      ...budget,
      apiVersion: 'autoscaling/v2',
      kind: 'HorizontalPodAutoscaler',
      spec: { minReplicas: 2, scaleTargetRef: { kind: 'Deployment', name: 'web' } },
    };
    expect(await outcomes(budget, replicas(10), autoscaler)).toEqual(['deny']);
  });
});

it.each([
  [
    "a Pod's own limit, beside its containers' requests",
    { 'resource-limits': { require: [], maxRatio: { memory: 2 } } },
    workload('Deployment', { spec: { resources: { limits: { memory: '1Gi' } } } }),
    ['resource-limits memory ratio'],
  ],
  [
    "a token for the API server's own audience",
    { 'service-account-token': 'enforce' },
    pod({
      spec: {
        automountServiceAccountToken: false,
        volumes: [
          {
            name: 't',
            projected: { sources: [{ serviceAccountToken: { audience: 'https://kubernetes.default.svc' } }] },
          },
        ],
      },
    }),
    ['service-account-token'],
  ],
  ...[
    ['/.well-known/acme-challenge/a_B-1', []],
    ['/.well-known/acme-challenge/a|/.*', ['ingress-tls a.example']],
  ].map(([path, denied]) => [
    `the path ${path}`,
    { 'ingress-tls': 'enforce' },
    {
      apiVersion: 'networking.k8s.io/v1',
      kind: 'Ingress',
      metadata: { name: 'a' },
      spec: { rules: [{ host: 'a.example', http: { paths: [{ path }] } }] },
    },
    denied,
  ]),
])('judges %s', async (_, rules, object, denied) => {
  expect((await (await engineOf(only(rules))).admit(object)).denied).toEqual(denied);
});

it('counts a reserved toleration that is widened as new', async () => {
  const { admit } = await engineOf(only({ 'reserved-tolerations': { keys: ['gpu'], groups: ['ml'] } }));
  const tolerating = (toleration) => workload('Deployment', { spec: { tolerations: [toleration] } });
  const oldObject = tolerating({ key: 'gpu', value: 'small' });
  expect((await admit(tolerating({ operator: 'Exists' }), { oldObject })).denied).toEqual(['reserved-tolerations gpu']);
});

it('counts a refused change of team against the team that it was', async () => {
  const { admit } = await engineOf(only({ 'immutable-labels': { keys: ['team'] } }));
  const of = (team) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop', labels: { team } } });
  expect((await admit(of('lab'), { oldObject: of('shop') })).denials.map(({ team }) => team)).toEqual(['shop']);
});

describe('a plugin', () => {
  const rule = { id: 'own', kinds: ['/Pod'], checkObject: (_, __, { request }) => request.groups.length };

  it('that takes the request for granted is unchecked where there is none', async () => {
    const { findings } = await (await engineOf({}, { rules: [rule] })).engine.assess(pod(), 'shop');
    expect(findings.map(({ outcome }) => outcome)).toEqual(['unchecked']);
  });

  it.each([
    [{ operation: ['DELETE'] }, 'did you mean operations?'],
    [{ deleteSelector: { keep: 'yes' } }, 'must be a label selector'],
    [{ reads: { 'v1/Service': [] } }, 'must be written as group/Kind'],
    [{ reads: { '/Deployment': [] } }, 'did you mean apps/Deployment?'],
  ])('does not load with %j', (slip, message) => expect(policyOf({}, [{ ...rule, ...slip }])).rejects.toThrow(message));
});

it('does not load a misspelt kind', () =>
  expect(policyOf(only({ 'immutable-labels': { keys: ['team'], kinds: ['Namespce'] } }))).rejects.toThrow(
    'did you mean Namespace?',
  ));
