import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { builtInKinds, withServerDefaults } from '@gatehouse/kube';
import { admissionPolicy, asDocuments, binding, matching, on } from '../harness/admission-policies.ts';
import { arbitraryPods } from '../harness/arbitrary-pods.ts';
import { ControlPlane } from '../harness/control-plane.ts';
import { PINNED, pod, workload } from '../harness/objects.ts';
import { asKyvernoPolicy, POD_POLICIES } from '../harness/pod-policies.ts';
import { comparePolicies, installWith, sameMessages } from '../harness/policy-comparison.ts';
import { eventually, EXECUTABLE, gatehouse, run } from '../harness/processes.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const inShop = (apiVersion, kind, rest, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name: 'a', namespace: 'shop', ...metadata },
  ...rest,
});

function useCluster() {
  const cluster = { sandbox: useSandbox(), plane: undefined };
  beforeAll(async () => {
    cluster.plane = await ControlPlane.start(cluster.sandbox, { controllers: false });
    await cluster.plane.namespace('shop', { tier: 'test' });
  });
  return cluster;
}

describe('beside the API server', () => {
  const cluster = useCluster();

  it('knows the resource and the scope of each built-in kind', async () => {
    for (const [groupKind, { resource, isNamespaced, versions }] of builtInKinds) {
      const [group, kind] = groupKind.split('/');
      const { body } = await cluster.plane.api(group ? `/apis/${group}/${versions[0]}` : '/api/v1');
      expect(
        body.resources.find(({ name }) => name === resource),
        groupKind,
      ).toMatchObject({ kind, namespaced: isNamespaced });
    }
  });

  const probe = { httpGet: { port: 80 }, initialDelaySeconds: 0 };
  const container = {
    image: 'app',
    tty: false,
    args: [],
    resources: { limits: { cpu: 0.5, memory: '1024Mi' }, requests: { memory: 1e9 } },
    env: [
      { name: 'A', value: '' },
      { name: 'B', valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } },
    ],
    ports: [{ containerPort: 80, hostPort: 0 }],
    livenessProbe: probe,
    lifecycle: { preStop: { httpGet: probe.httpGet } },
    volumeMounts: [{ name: 'plain', mountPath: '/a', readOnly: false }],
  };
  const volumes = [
    { name: 'plain' },
    { name: 'host', hostPath: { path: '/a' } },
    { name: 'map', configMap: { name: 'a' } },
    { name: 'sized', emptyDir: { sizeLimit: '1.5Gi' } },
  ];
  const shape = { container, spec: { hostPID: false, nodeSelector: {}, volumes }, metadata: { annotations: null } };
  const rbac = 'rbac.authorization.k8s.io/v1';
  const written = [
    ...[
      'Pod',
      'PodTemplate',
      'Deployment',
      'StatefulSet',
      'DaemonSet',
      'ReplicaSet',
      'ReplicationController',
      'Job',
      'CronJob',
    ].map((kind) => workload(kind, shape)),
    inShop('v1', 'Service', { spec: { type: 'LoadBalancer', sessionAffinity: 'ClientIP', ports: [{ port: 80 }] } }),
    inShop('v1', 'Secret', { stringData: { key: 'é' } }),
    inShop('v1', 'ConfigMap', { data: { empty: '' } }),
    inShop('v1', 'PersistentVolumeClaim', {
      spec: { accessModes: ['ReadWriteOnce'], storageClassName: '', resources: { requests: { storage: '0.5Gi' } } },
    }),
    inShop('networking.k8s.io/v1', 'NetworkPolicy', { spec: { egress: [{ ports: [{ port: 53 }] }] } }),
    inShop('autoscaling/v2', 'HorizontalPodAutoscaler', {
      spec: { maxReplicas: 2, scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'a' } },
    }),
    inShop(rbac, 'RoleBinding', {
      roleRef: { kind: 'Role', name: 'a' },
      subjects: [
        { kind: 'User', name: 'a' },
        { kind: 'ServiceAccount', name: 'a' },
      ],
    }),
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'a' } },
  ];
  const MADE_UP =
    /^(status|managedFields|creationTimestamp|generation|resourceVersion|clusterIPs?|ipFamil\w+|nodePort)$/;
  const comparable = (object) =>
    JSON.parse(
      JSON.stringify(object, (key, value) => (MADE_UP.test(key) ? undefined : value))
        .replaceAll(object.metadata.uid, 'uid')
        .replace(/kube-api-access-\w+/g, 'token'),
    );

  it.for(written)('fills in a $kind as it does', async (object) => {
    const { status, body } = await cluster.plane.submit(object, { dryRun: true });
    expect(status, body.message).toBe(201);
    expect(comparable(withServerDefaults(object, 'shop', []))).toEqual(comparable(body));
  });

  it('gives its verdicts and messages, in the webhook and in check', { timeout: 900_000 }, async () => {
    const { plane } = cluster;
    const samples = await fc.sample(arbitraryPods(PINNED), { seed: 16, numRuns: 3 * POD_POLICIES.length });
    const pods = samples.map(({ metadata, spec }) => inShop('v1', 'Pod', { spec }, metadata));
    const limits = await plane.create(inShop('v1', 'ConfigMap', { data: { most: '2' } }));
    const replicas = admissionPolicy(
      'replicas',
      [
        {
          expression: 'object.spec.replicas <= variables.most',
          messageExpression: "'%d is over %d'.format([object.spec.replicas, variables.most])",
        },
        { expression: "object.spec.strategy.type != 'RollingUpdate' || object.spec.replicas > 1" },
        { expression: 'object.spec.replicas != 4 || variables.broken' },
      ],
      {
        ...matching(on('apps/deployments')),
        paramKind: { apiVersion: 'v1', kind: 'ConfigMap' },
        matchConditions: [{ name: 'running', expression: 'object.spec.replicas > 0' }],
        variables: [
          { name: 'most', expression: 'int(params.data.most)' },
          { name: 'broken', expression: 'object.spec.missing' },
        ],
      },
    );
    const comparisons = await comparePolicies(plane, [
      ...POD_POLICIES.map((policy, at) => ({
        policy,
        ours: at % 5 === 0 ? asKyvernoPolicy(policy) : undefined,
        objects: [...pods.slice(3 * at, 3 * at + 3), workload(at % 2 ? 'Deployment' : 'CronJob', shape)],
      })),
      {
        policy: replicas,
        params: limits,
        objects: [0, 1, 2, 3, 4].map((count) => workload('Deployment', { replicas: count })),
      },
    ]);
    expect(comparisons.filter((comparison) => !sameMessages(comparison))).toEqual([]);
    for (const through of ['CREATE', 'UPDATE', 'check']) {
      const own = comparisons.filter((comparison) => comparison.through === through);
      expect(own.filter(({ theirs }) => theirs.length > 0).length).toBeGreaterThan(20);
      expect(own.filter(({ theirs }) => theirs.length === 0).length).toBeGreaterThan(20);
    }
  });
});

describe('installed by the chart', () => {
  const cluster = useCluster();
  const refusal = async (answer) => /\[([\w-]+)]/.exec((await answer).body.message ?? '')?.[1];
  const widget = (size) => inShop('example.test/v1', 'Widget', { spec: { size } });
  let plane, file;

  beforeAll(async () => {
    ({ plane } = cluster);
    const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
    await plane.create({
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name: 'widgets.example.test' },
      spec: {
        group: 'example.test',
        scope: 'Namespaced',
        names: { kind: 'Widget', plural: 'widgets' },
        versions: [{ name: 'v1', served: true, storage: true, schema }],
      },
    });
    await eventually(async () => (await plane.submit(widget(1), { dryRun: true })).status === 201);
    await plane.patch(
      { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } },
      { metadata: { annotations: { owner: 'ann' } } },
    );
    await plane.create(workload('Deployment', { name: 'large', replicas: 9 }));
    await plane.create({ ...widget(7), metadata: { name: 'large', namespace: 'shop' } });
    const inTest = { matchResources: { namespaceSelector: { matchLabels: { tier: 'test' } } } };
    ({ file } = await installWith(plane, [
      admissionPolicy('few-replicas', ['object.spec.replicas <= 5'], matching(on('apps/deployments'))),
      admissionPolicy('no-draft', ['!object.metadata.?labels.?draft.hasValue()'], matching(on('apps/*'), on('/pods'))),
      admissionPolicy('small-widgets', ['object.spec.size < 3'], matching(on('example.test/widgets'))),
      admissionPolicy(
        'owner',
        ['object.data.owner == namespaceObject.metadata.annotations.owner'],
        matching(on('/configmaps')),
      ),
      binding('owner', inTest),
      admissionPolicy('keep', ["oldObject.metadata.name != 'kept'"], matching(on('/serviceaccounts', ['DELETE']))),
      admissionPolicy('no-shell', ["!('sh' in object.command)"], matching(on('/pods/exec', ['CONNECT']))),
    ]));
    await eventually(async () => (await refusal(plane.submit(widget(3), { dryRun: true }))) !== undefined);
  });

  it('finds in an audit what was there before', async () => {
    const { stdout } = await gatehouse([
      'audit',
      `--policy=${file}`,
      `--kubeconfig=${plane.kubeconfig}`,
      '--format=json',
    ]);
    expect(stdout).toContain('spec.replicas is refused');
    expect(stdout).toContain('spec.size is refused');
  });

  it('is sent a custom resource that a policy names by its plural', async () => {
    expect(await refusal(plane.submit(widget(3)))).toBe('small-widgets');
    await plane.create(widget(2));
  });

  it.for(['Deployment', 'StatefulSet', 'Pod'])('is sent an update of nothing but the labels of a %s', async (kind) => {
    const stored = await plane.create(workload(kind));
    expect(await refusal(plane.patch(stored, { metadata: { labels: { draft: 'yes' } } }))).toBe('no-draft');
    expect((await plane.patch(stored, { metadata: { labels: { other: 'yes' } } })).status).toBe(200);
  });

  it('refuses a scale-up past a bound, and lets what was too large shrink or be edited', async () => {
    const large = workload('Deployment', { name: 'large' });
    expect(await refusal(plane.patch(large, { spec: { replicas: 10 } }))).toBe('few-replicas');
    expect((await plane.patch(large, { spec: { replicas: 8 } })).status).toBe(200);
    expect((await plane.patch(large, { spec: { replicas: 7, minReadySeconds: 1 } })).status).toBe(200);
  });

  it("reads a namespace's annotations", async () => {
    expect(await refusal(plane.submit(inShop('v1', 'ConfigMap', { data: { owner: 'bo' } })))).toBe('owner');
    await plane.create(inShop('v1', 'ConfigMap', { data: { owner: 'ann' } }));
  });

  it('is sent the deletions and connections that a policy asks for', async () => {
    const deletion = async (name) =>
      plane.at(await plane.create(inShop('v1', 'ServiceAccount', {}, { name })), { method: 'DELETE' });
    expect(await refusal(deletion('kept'))).toBe('keep');
    expect((await deletion('other')).status).toBe(200);
    const running = await plane.create(pod({ name: 'running' }));
    const exec = (command) => plane.at(running, { method: 'POST' }, `/exec?stdout=true&command=${command}`);
    expect(await refusal(exec('sh'))).toBe('no-shell');
    expect(await refusal(exec('ls'))).toBeUndefined();
  });
});

describe('offline', () => {
  const sandbox = useSandbox();
  const manifest = () =>
    sandbox.write(
      'pod.yaml',
      'apiVersion: v1\nkind: Pod\nmetadata: { name: a }\nspec:\n  containers:\n    - name: app\n      image: app:latest\n',
    );

  it('gives the line of the deciding field', async () => {
    sandbox.write(
      'policies/tags.yaml',
      asDocuments(POD_POLICIES.filter(({ metadata }) => metadata.name === 'cel-latest-tag')),
    );
    const policy = sandbox.write('with.yaml', {
      mode: 'off',
      admissionPolicies: ['policies'],
      rules: { 'cel-latest-tag': 'enforce' },
    });
    const { code, stdout } = await gatehouse(['check', `--policy=${policy}`, '--format=json', manifest()]);
    expect(code).toBe(1);
    expect(JSON.parse(stdout).findings).toMatchObject([
      { container: 'app', path: 'spec.containers[0].image', line: 7 },
    ]);
  });

  it('is planned for and tested like any other rule', async () => {
    const cwd = join(sandbox.folder, 'project');
    const adding = (...add) => workload('Deployment', { container: { securityContext: { capabilities: { add } } } });
    sandbox.write(
      'project/policies.yaml',
      POD_POLICIES.find(({ metadata }) => metadata.name === 'cel-capabilities'),
    );
    sandbox.write(
      'project/gatehouse.yaml',
      'mode: off\nadmissionPolicies: [policies.yaml]\nrules: { cel-capabilities: warn }\n',
    );
    sandbox.write('project/manifests/web.yaml', adding('NET_ADMIN'));
    const planned = await gatehouse(['plan', 'manifests', '--write=gatehouse.yaml'], { cwd });
    expect(readFileSync(join(cwd, 'gatehouse.yaml'), 'utf8'), planned.stderr).toContain(
      'cel-capabilities securityContext.capabilities.add=NET_ADMIN',
    );
    expect((await gatehouse(['check', 'manifests'], { cwd })).code).toBe(0);
    const cases = [{ name: 'a worse one', object: adding('SYS_ADMIN'), expect: { findings: ['cel-capabilities'] } }];
    const tested = await gatehouse(['test', sandbox.write('project/cases.yaml', { cases })], { cwd });
    expect(tested.code, tested.stdout + tested.stderr).toBe(0);
  });

  it('loads no CEL for a policy that has none', async () => {
    const hook = sandbox.write(
      'hook.mjs',
      "import { registerHooks } from 'node:module';\nregisterHooks({ load: (url, context, next) => (console.log(url), next(url, context)) });",
    );
    const dist = dirname(EXECUTABLE);
    const withCel = readdirSync(dist).filter(
      (name) => name.endsWith('.js') && /no such overload|RE2JS/.test(readFileSync(join(dist, name), 'utf8')),
    );
    const loadsCel = async (content) => {
      const policy = sandbox.write(sandbox.path('policy.yaml'), { mode: 'warn', ...content });
      const loaded = await run(process.execPath, [
        `--import=${hook}`,
        EXECUTABLE,
        'check',
        `--policy=${policy}`,
        manifest(),
      ]);
      return withCel.some((name) => loaded.includes(`/${name}`));
    };
    expect(await loadsCel({})).toBe(false);
    expect(await loadsCel({ admissionPolicies: [sandbox.write('one.yaml', POD_POLICIES[0])] })).toBe(true);
  });
});
