import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { readDocuments } from '@gatehouse/manifests';
import { ControlPlane } from '../harness/control-plane.ts';
import { lacks } from '../harness/needs.ts';
import { pod, PRIVILEGED, review, SPARSE, workload, WRITABLE } from '../harness/objects.ts';
import { attempt, eventually, freePort, ROOT } from '../harness/processes.ts';
import { Registry } from '../harness/registry.ts';
import { CHART, Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';
import { serve } from '../harness/server.ts';

const sandbox = useSandbox();
const ALERTS = join(CHART, 'alerts.yaml');
const [{ value: alertFile }] = readDocuments(readFileSync(ALERTS, 'utf8'));
const alerts = alertFile.groups[0].rules;
let plane, registry, release, prometheus;

const query = async (expression) =>
  (await (await fetch(`${prometheus}/api/v1/query?query=${encodeURIComponent(expression)}`)).json()).data.result;

beforeAll(async () => {
  [plane, registry] = await Promise.all([ControlPlane.start(sandbox, { controllers: false }), Registry.start(sandbox)]);
  await plane.namespace('shop', { team: 'shop' });
  await plane.create(workload('Deployment', { container: WRITABLE }));
  const exceptions = [{ rules: ['privileged'], namespace: 'a', name: 'b', reason: 'r', expires: '2020-01-01' }];
  const rules = { 'read-only-root-filesystem': 'warn', 'required-labels': { keys: ['a'], kinds: ['ConfigMap'] } };
  release = await Release.install(plane, {
    policy: { mode: 'enforce', rules, exceptions, registries: { insecure: [registry.host] } },
  });
  const targets = [release.replicas[0], await release.startAudit()].map(
    ({ metricsPort }) => `127.0.0.1:${metricsPort}`,
  );
  const config = {
    global: { scrape_interval: '250ms', evaluation_interval: '1s' },
    rule_files: [ALERTS],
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
  const runbook = readFileSync(join(ROOT, 'docs/metrics.md'), 'utf8');
  for (const { alert, expr } of alerts) {
    expect(runbook).toContain(`### ${alert}\n`);
    for (const name of expr.match(/gatehouse_\w+/g))
      await eventually(async () => expect(await query(name), name).not.toEqual([]));
  }
  await eventually(async () =>
    expect((await query('ALERTS{alertstate="firing"}')).map(({ metric }) => metric.alertname)).toEqual([
      'GatehouseExceptionExpired',
    ]),
  );
});

/** For each alert: series that make it fire after five hours, and series that keep it quiet. One sample a minute. */
const CASES = {
  GatehouseDown: [{}, { gatehouse_certificate_expiry_timestamp_seconds: '1+0' }],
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
  GatehouseExceptionExpiring: ['1000000+0', '2000000+0'].map((values) => ({
    gatehouse_exception_expiry_timestamp_seconds: values,
  })),
  GatehouseExceptionExpired: ['60+0', '1000000+0'].map((values) => ({
    gatehouse_exception_expiry_timestamp_seconds: values,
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
