import type { Finding, Policy } from '@gatehouse/policy';
import { LabelValues } from './label-values.ts';
import { PolicyGauges } from './policy-gauges.ts';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from './prometheus.ts';

/** Starting a team at zero takes about ten series, so only this many teams get it. */
const MAX_ZEROED_TEAMS = 500;

export class Metrics {
  readonly registry = new Registry();
  private readonly teams = new LabelValues({ known: 5000, seen: 100 });
  private readonly registries = new LabelValues({ known: 0, seen: 50 });
  private readonly zeroed = new Set<string>();
  private kinds: string[] = [];

  private readonly rejections = this.counter('rejections_total', 'Requests denied, not counting dry runs', [
    'team',
    'kind',
    'source',
  ]);
  private readonly violations = this.counter('violations_total', 'Requests with a finding of this rule', [
    'team',
    'rule',
    'outcome',
  ]);
  private readonly mutations = this.counter('mutations_total', "Requests patched with this rule's default", [
    'team',
    'rule',
  ]);
  /** The histogram counts each request already, so this is read from it at each scrape. */
  readonly requests: Counter = new Counter({
    name: 'gatehouse_admission_requests_total',
    help: 'Admission requests',
    labelNames: ['webhook', 'result'],
    registers: [this.registry],
    collect: async () => {
      const { values } = await this.duration.get();
      this.requests.reset();
      for (const { metricName, labels, value } of values)
        if (metricName?.endsWith('_count')) this.requests.inc(labels, value);
    },
  });
  private readonly duration = this.histogram(
    'admission_duration_seconds',
    'Time to answer',
    ['webhook', 'result'],
    [0.0005, 0.001, 0.0025, 0.005, 0.025, 0.1, 0.5, 1, 2.5, 5, 10],
  );
  private readonly registryCalls = this.counter('registry_requests_total', 'Requests to image registries', [
    'registry',
    'result',
  ]);
  private readonly registryDuration = this.histogram(
    'registry_duration_seconds',
    'Time of a registry request',
    ['registry'],
    [0.01, 0.1, 0.5, 1, 4],
  );
  private readonly cacheLookups = this.counter('cache_lookups_total', 'Digest and signature cache use', [
    'cache',
    'result',
  ]);
  private readonly policyInfo = this.gauge('policy_info', 'The policy in force', ['hash']);
  readonly policyGauges = new PolicyGauges((...definition) => this.gauge(...definition));
  readonly reloadFailures = this.counter('policy_reload_failures_total', 'Policy changes that could not be used');
  readonly reloadFailing = this.gauge('policy_reload_failing', '1 while the newest policy cannot be used');
  readonly certificateExpiry = this.gauge(
    'certificate_expiry_timestamp_seconds',
    'When the served certificate expires',
    ['certificate'],
  );
  readonly unreachable = this.gauge('unreachable_rules', "Rules whose kind the webhook's registration lacks", [
    'rule',
    'kind',
  ]);
  readonly clusterErrors = this.counter(
    'cluster_errors_total',
    'Failed watches, and other failed calls to the API server',
  );
  readonly configurationMissing = this.gauge(
    'configuration_missing',
    '1 while this webhook configuration does not exist',
    ['configuration'],
  );
  readonly registrationOutOfDate = this.gauge(
    'registration_out_of_date',
    "1 while the entries are not those that this replica's policy needs",
  );
  readonly certificateDamaged = this.gauge('certificate_damaged', "1 while the Secret's certificate cannot be used");
  readonly refusedCallers = this.counter(
    'refused_callers_total',
    'Connections closed because they are not from the API server',
  );
  readonly missingRights = this.gauge('missing_rights', 'Rights that the replica needs and lacks', ['right']);
  private readonly auditFindings = this.gauge('audit_findings', 'Findings in what already runs', [
    'team',
    'rule',
    'outcome',
  ]);
  readonly auditSuccess = this.gauge('audit_last_success_timestamp_seconds', 'When the last scan ended', ['scan']);

  constructor() {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
  }

  private counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name: `gatehouse_${name}`, help, labelNames, registers: [this.registry] });
  }

  private gauge(name: string, help: string, labelNames: string[] = []): Gauge {
    return new Gauge({ name: `gatehouse_${name}`, help, labelNames, registers: [this.registry] });
  }

  private histogram(name: string, help: string, labelNames: string[], buckets: number[]): Histogram {
    return new Histogram({ name: `gatehouse_${name}`, help, labelNames, buckets, registers: [this.registry] });
  }

  usePolicy(policy: Policy): void {
    const { hash, content, templatePaths, ruleSets } = policy;
    this.policyInfo.reset();
    this.policyInfo.set({ hash }, 1);
    this.policyGauges.policy = policy;
    const ruleKinds = ruleSets.flatMap(({ byId }) => [...byId.values()].flatMap(({ kinds }) => kinds));
    this.kinds = [...new Set([...templatePaths.keys(), ...ruleKinds].map((kind) => kind.replace(/.*\//, '')))].filter(
      (kind) => kind !== '*',
    );
    const known = [
      'unowned',
      'other',
      ...(content.teams?.allowed ?? []),
      ...content.overrides!.flatMap(({ teams }) => teams ?? []),
      ...this.zeroed,
    ];
    this.zeroed.clear();
    for (const team of known) this.knowTeam(team);
  }

  /** Prometheus's `increase()` misses a series' first step unless it has seen the series at zero. */
  knowTeam(team: string): void {
    if (!this.teams.add(team, 'known') || this.zeroed.has(team) || this.zeroed.size >= MAX_ZEROED_TEAMS) return;
    this.zeroed.add(team);
    for (const kind of this.kinds) this.rejections.inc({ team, kind, source: 'user' }, 0);
    this.rejections.inc({ team, kind: 'Pod', source: 'controller' }, 0);
  }

  countRequest(webhook: string, result: string, seconds: number): void {
    this.duration.observe({ webhook, result }, seconds);
  }

  countFindings(webhook: 'mutate' | 'validate', findings: readonly Finding[], byController: boolean): void {
    const team = this.teams.label(findings[0]!.team);
    const counted: Finding[] = [];
    for (const finding of findings) {
      const { rule, outcome } = finding;
      if (counted.findLast((other) => other.rule === rule && other.outcome === outcome)) continue;
      counted.push(finding);
      if (webhook === 'mutate') this.mutations.inc({ team, rule });
      else this.violations.inc({ team, rule, outcome });
    }
    const denied = findings.find(({ outcome }) => outcome === 'deny');
    if (denied)
      this.rejections.inc({
        team,
        kind: this.kinds.includes(denied.kind) ? denied.kind : 'other',
        source: byController ? 'controller' : 'user',
      });
  }

  setAuditFindings(findings: readonly Pick<Finding, 'team' | 'rule' | 'outcome'>[]): void {
    this.auditFindings.reset();
    for (const { team, rule, outcome } of findings)
      this.auditFindings.inc({ team: this.teams.label(team), rule, outcome });
  }

  registryCall(host: string, result: string, seconds: number): void {
    const registry = this.registries.label(host);
    this.registryCalls.inc({ registry, result });
    this.registryDuration.observe({ registry }, seconds);
  }

  cacheLookup(cache: string, result: string): void {
    this.cacheLookups.inc({ cache, result });
  }
}
