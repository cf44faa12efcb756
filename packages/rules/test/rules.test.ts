import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { builtInRules, checkRule, defineRule, exampleObject } from '../src/index.ts';

const run = (id, fragment, options, facts) =>
  checkRule(
    builtInRules.find((rule) => rule.id === id),
    exampleObject(fragment),
    { options, ...facts },
  );
const mended = (...args) => run(...args).mended.spec.containers[0];
const withContainer = (spec, container = {}) => ({
  spec: { ...spec, containers: [{ name: 'app', image: 'a:1', ...container }] },
});

it('each rule is one file of its own name', () => {
  expect(readdirSync(new URL('../src/rules', import.meta.url)).sort()).toEqual(
    ['index.ts', ...builtInRules.map(({ id }) => `${id}.ts`)].sort(),
  );
});

it.each(builtInRules)('the example of $id fails and passes', ({ id, example }) => {
  expect(run(id, example.fails, example.options).faults).not.toEqual([]);
  expect(run(id, example.passes, example.options).faults).toEqual([]);
});

it('the harness catches a rule that changes its input, or whose default does not mend', () => {
  const check = (checkContainer) => () =>
    checkRule(defineRule({ id: 'x', default: 'x', checkContainer }), exampleObject({}));
  expect(check((container) => (container.image = 'b'))).toThrow(/read only/);
  expect(check((_, report) => report({ field: ['a'], default: [{ field: ['b'], value: 1 }] }))).toThrow(
    /still reports/,
  );
});

describe('defaults', () => {
  it.each([
    { privileged: true },
    { capabilities: { add: ['SYS_ADMIN'] } },
    { capabilities: { add: ['CAP_SYS_ADMIN'] } },
  ])('none that contradicts %j', (securityContext) => {
    expect(mended('privilege-escalation', { securityContext }).securityContext).toEqual(securityContext);
  });

  it('a limit is at least the request, and no request is added beside a limit', () => {
    expect(
      mended('resource-limits', { resources: { requests: { memory: '2Gi' } } }, { default: { memory: '512Mi' } })
        .resources.limits,
    ).toEqual({ memory: '2Gi' });
    expect(mended('resource-requests', { resources: { limits: { memory: '16Mi' } } }).resources.requests).toEqual({
      cpu: '10m',
    });
  });

  it('none that a LimitRange or the maximum would refuse', () => {
    const limitRanges = [{ type: 'Container', maxLimitRequestRatio: { memory: '2' } }];
    const small = { resources: { requests: { memory: '64Mi' } } };
    expect(
      mended('resource-limits', small, { default: { memory: '512Mi' } }, { limitRanges }).resources.limits,
    ).toBeUndefined();
    expect(
      mended('resource-limits', small, { default: { memory: '512Mi' }, max: { memory: '128Mi' } }).resources.limits,
    ).toBeUndefined();
  });

  it('runAsNonRoot only where the user is known, unless opted in', () => {
    expect(mended('run-as-non-root', {}).securityContext).toBeUndefined();
    expect(mended('run-as-non-root', withContainer({ securityContext: { runAsUser: 5 } })).securityContext).toEqual({
      runAsNonRoot: true,
    });
    expect(mended('run-as-non-root', {}, { default: true }).securityContext).toEqual({ runAsNonRoot: true });
  });

  it('the opt-in ones, and always-pull', () => {
    expect(mended('read-only-root-filesystem', {}).securityContext).toBeUndefined();
    expect(mended('read-only-root-filesystem', {}, { default: true }).securityContext).toEqual({
      readOnlyRootFilesystem: true,
    });
    expect(mended('restricted-capabilities', {}, { default: true }).securityContext).toEqual({
      capabilities: { drop: ['ALL'] },
    });
    expect(mended('always-pull', { imagePullPolicy: 'Never' }).imagePullPolicy).toBe('Always');
  });
});

const podLevel = withContainer({ resources: { limits: { cpu: 1, memory: '1Gi' } } });
const windows = withContainer({ os: { name: 'windows' } });
const probed = { readinessProbe: {} };
const ingress = (annotations, spec) => ({
  apiVersion: 'networking.k8s.io/v1',
  kind: 'Ingress',
  metadata: { annotations },
  spec,
});
const role = (rule) => ({
  apiVersion: 'rbac.authorization.k8s.io/v1',
  kind: 'ClusterRole',
  rules: [{ apiGroups: ['*'], resources: ['*'], verbs: ['*'], ...rule }],
});

it.each([
  ['resource-limits', podLevel, 0],
  ['resource-requests', podLevel, 0],
  ['resource-limits', { resources: { limits: { memory: '0' } } }, 1],
  ['resource-limits', { resources: { limits: { memory: '1025Mi' } } }, 1, { max: { memory: '1Gi' } }],
  ['resource-limits', { resources: { limits: { memory: '1Gi' } } }, 1, { require: ['cpu', 'memory'] }],
  ...['privilege-escalation', 'seccomp-profile', 'read-only-root-filesystem', 'restricted-capabilities'].map((id) => [
    id,
    windows,
    0,
  ]),
  ['health-probe', withContainer({ restartPolicy: 'OnFailure' }), 0],
  ['health-probe', withContainer({ restartPolicy: 'Never' }), 1, { includeJobs: true }],
  ['health-probe', withContainer({ initContainers: [{ name: 'init' }] }, probed), 0],
  ['health-probe', withContainer({ initContainers: [{ name: 'proxy', restartPolicy: 'Always' }] }, probed), 1],
  ['health-probe', probed, 1, { require: ['readiness', 'liveness'] }],
  ['latest-tag', { image: 'nginx' }, 1],
  ['latest-tag', { image: `nginx@sha256:${'a'.repeat(64)}` }, 0],
  ['allowed-registries', { image: 'nginx' }, 0, { allow: ['docker.io/library/*'] }],
  [
    'stale-config',
    withContainer({ volumes: [{ name: 'c', configMap: {} }] }, { volumeMounts: [{ name: 'c', subPath: 'a' }] }),
    1,
  ],
  [
    'stale-config',
    withContainer({ volumes: [{ name: 'c', emptyDir: {} }] }, { volumeMounts: [{ name: 'c', subPath: 'a' }] }),
    0,
  ],
  ['public-ingress', ingress({}), 1, { allow: ['in'] }],
  ['public-ingress', ingress({ 'kubernetes.io/ingress.class': 'in' }), 0, { allow: ['in'] }],
  [
    'public-ingress',
    ingress({ 'kubernetes.io/ingress.class': 'out' }, { ingressClassName: 'in' }),
    1,
    { allow: ['in'] },
  ],
  [
    'public-ingress',
    ingress({ 'alb.ingress.kubernetes.io/scheme': 'internet-facing' }, { ingressClassName: 'in' }),
    1,
    { allow: ['in'] },
  ],
  ['required-labels', ingress({}), 0, { keys: ['app'], kinds: ['Service'] }],
  ['required-labels', ingress({}), 1, { keys: ['app'], kinds: ['Ingress'] }],
  ['broad-secret-access', role({}), 1],
  ['broad-secret-access', role({ verbs: ['create'] }), 0],
])('%s on %j finds %i', (id, fragment, count, options) =>
  expect(run(id, fragment, options).faults).toHaveLength(count),
);

describe('secret-in-env', () => {
  const faults = (name, value) => run('secret-in-env', { env: [{ name, value }] }).faults;

  it.each([
    ['DB_PASSWORD_FILE', '/run/db/password'],
    ['SECRET_NAME', 'db'],
    ['DB_PASSWORD', '$(OTHER)'],
    ['DB_PASSWORD', ''],
    ['ALLOW_EMPTY_PASSWORD', 'yes'],
    ['TLS_SECRET', 'web-tls'],
    ['TOKEN_URL', 'https://auth.example/token'],
    ['DSN', 'postgres://app:$(PASSWORD)@db/app'],
    ['API_TOKEN', 'vault:secret/app#token'],
    ['MAX_TOKENS', '4096'],
    ['CACHE_KEY', 'users'],
    ['GOOGLE_APPLICATION_CREDENTIALS', '/var/key.json'],
    ['GOOGLE_APPLICATION_CREDENTIALS', 'key.json'],
    ['PWD', 'app'],
  ])('passes %s=%s', (name, value) => expect(faults(name, value)).toEqual([]));

  it.each([
    ['DB_PASSWORD', 'hunter2'],
    ['apiKey', 'hunter2'],
    ['PGPASSWORD', 'hunter2'],
    ['DSN', 'postgres://app:hunter2@db/app'],
    ['CONN', 'Server=db;Password=hunter2'],
    ['CERT', '-----BEGIN EC PRIVATE KEY-----\nhunter2'],
  ])('finds %s=%s, and does not repeat it', (name, value) =>
    expect(faults(name, value)).toEqual([expect.not.stringContaining('hunter2')]),
  );
});

const sb = (key, value) => ({ [`service.beta.kubernetes.io/${key}`]: value });
const nlb = { 'oci.oraclecloud.com/load-balancer-type': 'nlb' };
const gke = (value) => ({ 'networking.gke.io/load-balancer-type': value });

it.each([
  ['aws', sb('aws-load-balancer-internal', '0.0.0.0/0'), true],
  ['aws', sb('aws-load-balancer-internal', 'false'), false],
  ['aws', sb('aws-load-balancer-scheme', 'internal'), false],
  ['aws', sb('aws-load-balancer-scheme', 'internal'), true, 'service.k8s.aws/nlb'],
  [
    'aws',
    {
      ...sb('aws-load-balancer-type', 'external'),
      ...sb('aws-load-balancer-scheme', 'internet-facing'),
      ...sb('aws-load-balancer-internal', 'true'),
    },
    false,
  ],
  ['aws', { ...sb('aws-load-balancer-type', 'nlb-ip'), ...sb('aws-load-balancer-internal', 'true') }, true],
  ['aws', gke('Internal'), false],
  ['gcp', { 'cloud.google.com/load-balancer-type': 'internal' }, true],
  ['gcp', { ...gke('External'), 'cloud.google.com/load-balancer-type': 'Internal' }, false],
  ['gcp', gke('Internal'), false, 'networking.gke.io/l4-regional-external-legacy'],
  ['gcp', {}, true, 'networking.gke.io/l4-regional-internal-legacy'],
  ['azure', sb('azure-load-balancer-internal', 'true'), true],
  ['azure', sb('azure-load-balancer-internal', 'True'), false],
  ['openstack', sb('openstack-internal-load-balancer', 'true'), true],
  ['oci', sb('oci-load-balancer-internal', 'true'), true],
  ['oci', { ...nlb, ...sb('oci-load-balancer-internal', 'true') }, false],
  ['oci', { ...nlb, 'oci-network-load-balancer.oraclecloud.com/internal': 'true' }, true],
  ['alibaba', sb('alibaba-cloud-loadbalancer-address-type', 'intranet'), true],
  ['digitalocean', sb('do-loadbalancer-network', 'INTERNAL'), true],
  ['none', gke('Internal'), false],
  [{ annotation: 'lb/pool', value: 'private' }, { 'lb/pool': 'private' }, true],
])('a load balancer on %j with %j is internal: %s', (provider, annotations, internal, loadBalancerClass) => {
  const service = {
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { annotations },
    spec: { type: 'LoadBalancer', loadBalancerClass },
  };
  expect(
    run('public-load-balancer', service, typeof provider === 'string' ? { provider } : provider).faults,
  ).toHaveLength(internal ? 0 : 1);
});
