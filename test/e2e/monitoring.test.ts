import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { connect as secure } from 'node:tls';
import { beforeAll, describe, expect, it } from 'vitest';
import { readDocuments } from '@gatehouse/manifests';
import { ControlPlane } from '../harness/control-plane.ts';
import { serveLog } from '../harness/kubelet-log.ts';
import { lacks } from '../harness/needs.ts';
import { pod, PRIVILEGED, review, SPARSE, workload, WRITABLE } from '../harness/objects.ts';
import { attempt, eventually, freePort, ROOT, run } from '../harness/processes.ts';
import { Registry } from '../harness/registry.ts';
import { CHART, Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';
import { serve } from '../harness/server.ts';

const sandbox = useSandbox();
const ALERTS = join(CHART, 'alerts.yaml');
const [{ value: alertFile }] = readDocuments(readFileSync(ALERTS, 'utf8'));
const alerts = alertFile.groups[0].rules;
const runbook = readFileSync(join(ROOT, 'docs/metrics.md'), 'utf8');
/** These fire at once in the live Prometheus. The promtool test below runs them with their delays. */
const PROMPT = /Configuration|Registration|Rights|Callers|Damaged/;
const CONFIGURATION = 'admissionregistration.k8s.io/v1';
let plane, registry, release, prometheus, values;

const query = async (expression) =>
  (await (await fetch(`${prometheus}/api/v1/query?query=${encodeURIComponent(expression)}`)).json()).data.result;

const expectFiring = (...names) =>
  eventually(async () => {
    const firing = (await query('ALERTS{alertstate="firing"}')).map(({ metric }) => metric.alertname);
    expect(firing.filter((name) => !name.includes('Exception')).sort()).toEqual(
      names.map((name) => `Gatehouse${name}`),
    );
  }, 60_000);

beforeAll(async () => {
  [plane, registry] = await Promise.all([ControlPlane.start(sandbox, { controllers: false }), Registry.start(sandbox)]);
  await plane.namespace('shop', { team: 'shop' });
  await plane.create(workload('Deployment', { container: WRITABLE }));
  await plane.namespace('billing', { 'gatehouse/mode': 'warn' });
  const soon = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
  const exceptions = Array.from({ length: 2000 }, (_, n) => ({
    ...{ covers: 'known', namespace: 'a', name: `app-${n}`, findings: { app: ['read-only-root-filesystem'] } },
    ...{ owner: n % 2 ? 'shop' : 'billing', expires: n < 500 ? '2020-01-01' : soon },
  }));
  const overrides = [{ namespaceSelector: { matchLabels: { 'gatehouse/mode': 'warn' } }, mode: 'warn' }];
  const rules = {
    'read-only-root-filesystem': 'warn',
    'required-labels': { keys: ['a'], kinds: ['example.test/Unserved'] },
  };
  values = { policy: { mode: 'enforce', rules, overrides, exceptions, registries: { insecure: [registry.host] } } };
  release = await Release.install(plane, values);
  const rulesNow = alerts.map((rule) => (PROMPT.test(rule.alert) ? { ...rule, for: '0s' } : rule));
  const targets = [release.replicas[0], await release.startAudit()].map(
    ({ metricsPort }) => `127.0.0.1:${metricsPort}`,
  );
  const config = {
    global: { scrape_interval: '250ms', evaluation_interval: '1s' },
    rule_files: [sandbox.write('alerts.yaml', { groups: [{ name: 'gatehouse', rules: rulesNow }] })],
    scrape_configs: [{ job_name: 'gatehouse', static_configs: [{ targets }] }],
  };
  const address = `127.0.0.1:${await freePort()}`;
  sandbox.start('prometheus', [
    `--config.file=${sandbox.write('prometheus.yaml', config)}`,
    `--storage.tsdb.path=${sandbox.path('data')}`,
    `--web.listen-address=${address}`,
  ]);
  prometheus = `http://${address}`;
  await eventually(async () => (await query('up == 1')).length === 2);
});

it("a team's first rejection shows in increase(), and every dashboard query has data", async () => {
  await plane.submit(pod({ container: PRIVILEGED }));
  await eventually(async () => (await query('increase(gatehouse_rejections_total{team="shop"}[5m]) > 0')).length === 1);
  const { panels } = JSON.parse(readFileSync(join(CHART, 'dashboard.json'), 'utf8'));
  let sent = 0;
  for (const { expr } of panels.flatMap(({ targets }) => targets)) {
    await eventually(async () => {
      const { image } = await registry.push(`app:${++sent}`);
      await plane.submit(pod({ name: `p${sent}`, container: { ...SPARSE, securityContext: { runAsUser: 1 }, image } }));
      const result = await query(expr.replace('$team', '.*').replace(/\$__\w+/g, '5m'));
      expect(
        result.filter(({ value }) => value[1] !== 'NaN'),
        expr,
      ).not.toEqual([]);
    });
  }
});

it('every alert reads series that exist, and has a section in the runbook', async () => {
  for (const { alert, expr } of alerts) {
    expect(runbook).toContain(`### ${alert}\n`);
    // This one has no series while all is well. A test below makes it fire.
    for (const name of expr.match(/gatehouse_\w+/g).filter((name) => name !== 'gatehouse_missing_rights'))
      await eventually(async () => expect(await query(name), name).not.toEqual([]));
  }
  await expectFiring();
});

it('2,000 exceptions near their end raise one alert for each owner and state', async () => {
  await eventually(async () => {
    const { data } = await (await fetch(`${prometheus}/api/v1/alerts`)).json();
    const firing = data.alerts.filter(({ state }) => state === 'firing');
    expect(firing.map(({ annotations }) => annotations.summary).sort()).toEqual([
      'Exceptions of billing that expire within two weeks: 750.',
      'Exceptions of billing that have expired: 250.',
      'Exceptions of shop that expire within two weeks: 750.',
      'Exceptions of shop that have expired: 250.',
    ]);
  });
});

it("the runbook's label shows a namespace as relaxed, until it is removed", async () => {
  const relaxed = async () => (await query('gatehouse_relaxed_rules')).map(({ metric }) => metric.relaxed_namespace);
  await eventually(async () => expect(await relaxed()).toEqual(['billing']));
  await plane.kubectl(['label', 'namespace', 'billing', 'gatehouse/mode-']);
  await eventually(async () => expect(await relaxed()).toEqual([]));
});

it.skipIf(lacks('jq'))("the runbook's commands say why a team was refused", async () => {
  const section = runbook.slice(runbook.indexOf('## Why was team X refused'));
  const block = (language) => new RegExp(`\`\`\`${language}\n([^\`]+)`).exec(section)[1];
  await serveLog(plane, await release.read('apps/v1', 'Deployment'), release.replicas[0]);
  await plane.submit(pod({ name: 'asked-about', container: PRIVILEGED }));
  const env = { KUBECONFIG: plane.kubeconfig, KUBECACHEDIR: sandbox.path('kubectl') };
  const printed = await run('bash', ['-o', 'pipefail', '-c', block('sh')], { env });
  const [{ metric }] = await query('gatehouse_policy_info');
  expect(JSON.parse(printed.slice(printed.lastIndexOf('\n{') + 1))).toMatchObject({
    ...{ user: 'admin', kind: 'Pod', namespace: 'shop', name: 'asked-about', policy: metric.hash },
    denied: expect.arrayContaining([expect.objectContaining({ rule: 'privileged', container: 'app' })]),
  });
  await eventually(async () =>
    expect((await query(block('promql'))).map(({ metric }) => metric.rule)).toContain('privileged'),
  );
});

describe('in the live Prometheus', () => {
  it('a deleted configuration alerts until the chart is applied again', async () => {
    await plane.at(await release.read(CONFIGURATION, 'MutatingWebhookConfiguration'), { method: 'DELETE' });
    await expectFiring('ConfigurationMissing');
    await release.upgrade(values);
    await expectFiring();
  });

  it('lost rights alert, as do the entries and the certificate that cannot then be mended', async () => {
    const roles = await Promise.all(
      ['ClusterRole', 'Role'].map((kind) => release.read('rbac.authorization.k8s.io/v1', kind)),
    );
    const isMended = ({ resources }) => /secrets|webhookconfigurations/.test(resources.join());
    for (const role of roles)
      await plane.patch(role, {
        rules: role.rules.map((rule) => (isMended(rule) ? { ...rule, verbs: ['get'] } : rule)),
      });
    await expectFiring('RightsMissing');
    const configuration = await release.read(CONFIGURATION, 'ValidatingWebhookConfiguration');
    await plane.patch(configuration, [{ op: 'replace', path: '/webhooks/0/failurePolicy', value: 'Ignore' }]);
    await expectFiring('RegistrationOutOfDate', 'RightsMissing');
    await plane.patch(await release.read('v1', 'Secret', 'gatehouse-tls'), { data: { 'tls.crt': btoa('junk') } });
    await expectFiring('CertificateDamaged', 'RegistrationOutOfDate', 'RightsMissing');
    for (const role of roles) await plane.patch(role, { rules: role.rules });
    await expectFiring();
  });

  it("a tenant's Pod that calls the webhook alerts", async () => {
    const { image } = await registry.push('caller:1');
    const object = await plane.create(
      pod({ name: 'caller', container: { ...SPARSE, securityContext: { runAsUser: 1 }, image } }),
    );
    const ip = '127.1.0.1';
    await plane.at(
      object,
      { method: 'PATCH', body: { status: { phase: 'Running', podIP: ip, podIPs: [{ ip }] } } },
      '/status',
    );
    const socket = connect({ host: '127.0.0.1', port: release.replicas[0].port, localAddress: ip });
    await once(
      secure({ socket, rejectUnauthorized: false })
        .on('error', () => undefined)
        .resume(),
      'close',
    ).catch(() => undefined);
    await expectFiring('CallersRefused');
  });
});

/** For each alert: series that make it fire after five hours, and series that keep it quiet. One sample a minute. */
const CASES = {
  GatehouseDown: [{}, { gatehouse_certificate_expiry_timestamp_seconds: '1+0' }],
  GatehouseConfigurationMissing: ['1+0', '0+0'].map((values) => ({ gatehouse_configuration_missing: values })),
  // The quiet cases of these three are trouble that began, or happened once, a few minutes ago.
  GatehouseRegistrationOutOfDate: ['1+0', '0+0x294 1+0'].map((values) => ({
    gatehouse_registration_out_of_date: values,
  })),
  GatehouseCallersRefused: ['0+1', '0+0x297 1+0'].map((values) => ({ gatehouse_refused_callers_total: values })),
  GatehouseCertificateDamaged: ['1+0', '0+0x299 1+0'].map((values) => ({ gatehouse_certificate_damaged: values })),
  GatehouseRightsMissing: [{ gatehouse_missing_rights: '1+0' }, {}],
  GatehouseControllerRejected: [
    { 'gatehouse_rejections_total{source="controller"}': '0+1' },
    { 'gatehouse_rejections_total{source="user"}': '0+1' },
  ],
  GatehouseErrors: ['0+5', '0+0'].map((errors) => ({
    'gatehouse_admission_requests_total{result="error"}': errors,
    'gatehouse_admission_requests_total{result="denied"}': '0+100',
  })),
  GatehouseSlow: ['0+90', '0+100'].map((fast) =>
    Object.fromEntries(
      [
        ['1', fast],
        ['10', '0+100'],
        ['+Inf', '0+100'],
      ].map(([le, values]) => [`gatehouse_admission_duration_seconds_bucket{le="${le}"}`, values]),
    ),
  ),
  GatehouseRegistryFailing: ['429', '404'].map((result) => ({
    [`gatehouse_registry_requests_total{result="${result}"}`]: '0+5',
  })),
  GatehouseClusterErrors: ['0+5', '9+0'].map((values) => ({ gatehouse_cluster_errors_total: values })),
  GatehousePolicyInvalid: ['1+0', '0+0'].map((values) => ({ gatehouse_policy_reload_failing: values })),
  GatehousePolicyStale: ['b', 'a'].map((hash) => ({
    'gatehouse_policy_info{hash="a",pod="1"}': '1+0',
    [`gatehouse_policy_info{hash="${hash}",pod="2"}`]: '1+0',
  })),
  GatehouseRuleUnreachable: [{ gatehouse_unreachable_rules: '1+0' }, {}],
  GatehouseCertificateExpiring: ['500000+0', '700000+0'].map((values) => ({
    gatehouse_certificate_expiry_timestamp_seconds: values,
  })),
  GatehouseExceptionExpiring: ['expiring', 'expired'].map((state) => ({
    [`gatehouse_exceptions{state="${state}"}`]: '9+0',
  })),
  GatehouseExceptionExpired: ['expired', 'expiring'].map((state) => ({
    [`gatehouse_exceptions{state="${state}"}`]: '9+0',
  })),
  GatehouseAuditStale: ['0+0', '0+60'].map((values) => ({ gatehouse_audit_last_success_timestamp_seconds: values })),
};

it.skipIf(lacks('promtool'))('every alert fires, and stays quiet', async () => {
  const tests = alerts.flatMap(({ alert }) =>
    CASES[alert].map((series, quiet) => ({
      interval: '1m',
      input_series: Object.entries(series).map(([name, values]) => ({ series: name, values: `${values}x300` })),
      promql_expr_test: [
        {
          expr: `count(ALERTS{alertname="${alert}",alertstate="firing"})`,
          eval_time: '5h',
          exp_samples: quiet ? [] : [{ labels: '{}', value: 1 }],
        },
      ],
    })),
  );
  expect(
    await attempt('promtool', ['test', 'rules', sandbox.write('alert-tests.yaml', { rule_files: [ALERTS], tests })]),
  ).toMatchObject({ code: 0, stderr: '' });
});

it.skipIf(lacks('promtool'))("our series pass Prometheus's own lint", async () => {
  const lines = (await release.replicas[0].status('/metrics')).text
    .split('\n')
    .filter((line) => line.includes('gatehouse_'));
  expect(await attempt('promtool', ['check', 'metrics'], { input: `${lines.join('\n')}\n` })).toMatchObject({
    code: 0,
    stderr: '',
  });
});

it('10,000 team labels leave the series bounded, and a known team keeps its own', async () => {
  const server = await serve(sandbox, { mode: 'enforce', overrides: [{ teams: ['billing'], mode: 'enforce' }] });
  const reject = (team) => server.post('/validate', review(pod({ container: WRITABLE, labels: { team } })));
  await Promise.all(
    Array.from({ length: 8 }, async (_, client) => {
      for (let team = client; team < 10_000; team += 8) await reject(`team"\n${team}`);
    }),
  );
  await reject('billing');
  expect((await server.status('/metrics')).text.split('\n').length).toBeLessThan(600);
  expect([
    await server.metric('gatehouse_rejections_total', 'team="other"'),
    await server.metric('gatehouse_rejections_total', 'team="billing"'),
  ]).toEqual([9900, 1]);
});
