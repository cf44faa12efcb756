groups:
  - name: gatehouse
    rules:
      - alert: GatehouseDown
        # Only a replica that serves the webhooks has this series.
        expr: absent(gatehouse_certificate_expiry_timestamp_seconds)
        for: 2m
        labels: { severity: critical }
        annotations: { summary: No Gatehouse replica is serving. }
      - alert: GatehouseConfigurationMissing
        expr: max by (configuration) (gatehouse_configuration_missing) > 0
        for: 1m
        labels: { severity: critical }
        annotations: { summary: 'The {{ $labels.configuration }} webhook configuration is gone, so that webhook is off.' }
      - alert: GatehouseRegistrationOutOfDate
        # In an upgrade, old and new replicas may disagree for five minutes.
        expr: max(gatehouse_registration_out_of_date) > 0
        for: 10m
        labels: { severity: critical }
        annotations: { summary: The webhook configurations do not send what the policy needs. }
      - alert: GatehouseRightsMissing
        expr: count(max by (right) (gatehouse_missing_rights)) > 0
        for: 5m
        labels: { severity: critical }
        annotations: { summary: 'The replicas lack {{ $value }} of the rights that they need.' }
      - alert: GatehouseCallersRefused
        # One stray connection stays in the window for less time than the alert waits.
        expr: sum(increase(gatehouse_refused_callers_total[5m])) > 0
        for: 10m
        labels: { severity: warning }
        annotations: { summary: 'Gatehouse keeps refusing connections, which may be those of the API server.' }
      - alert: GatehouseControllerRejected
        expr: sum by (team) (increase(gatehouse_rejections_total{source="controller"}[20m])) > 0
        for: 5m
        labels: { severity: critical }
        annotations: { summary: 'A workload of team {{ $labels.team }} cannot get its Pods.' }
      - alert: GatehouseErrors
        expr: sum(rate(gatehouse_admission_requests_total{result=~"error|overloaded"}[5m])) / sum(rate(gatehouse_admission_requests_total[5m])) > 0.01
        for: 5m
        labels: { severity: critical }
        annotations: { summary: Over 1% of reviews fail or are turned away. }
      - alert: GatehouseSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(gatehouse_admission_duration_seconds_bucket[5m]))) > 2.5
        for: 10m
        labels: { severity: warning }
        annotations: { summary: The slowest 1% of reviews take over 2.5 s. }
      - alert: GatehouseRegistryFailing
        expr: sum by (registry) (rate(gatehouse_registry_requests_total{result=~"error|429"}[5m])) / sum by (registry) (rate(gatehouse_registry_requests_total[5m])) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations: { summary: 'Look-ups in {{ $labels.registry }} are failing.' }
      - alert: GatehouseClusterErrors
        expr: sum(increase(gatehouse_cluster_errors_total[5m])) > 5
        for: 10m
        labels: { severity: warning }
        annotations: { summary: Gatehouse's calls to the API server keep failing. }
      - alert: GatehousePolicyInvalid
        expr: max(gatehouse_policy_reload_failing) > 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: 'The newest policy does not load, so the last good one stays in force.' }
      - alert: GatehousePolicyStale
        expr: count(count by (hash) (gatehouse_policy_info)) > 1
        for: 10m
        labels: { severity: warning }
        annotations: { summary: Replicas have different policies in force. }
      - alert: GatehouseRuleUnreachable
        expr: max by (rule, kind) (gatehouse_unreachable_rules) > 0
        for: 10m
        labels: { severity: warning }
        annotations: { summary: 'No {{ $labels.kind }} is sent to Gatehouse, so {{ $labels.rule }} does not see it.' }
      - alert: GatehouseCertificateDamaged
        expr: max(gatehouse_certificate_damaged) > 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: 'The certificate in the Secret cannot be used, so a new replica would not start.' }
      - alert: GatehouseCertificateExpiring
        expr: min(gatehouse_certificate_expiry_timestamp_seconds) - time() < 7 * 86400
        for: 10m
        labels: { severity: critical }
        annotations: { summary: The serving certificate expires within a week. }
      - alert: GatehouseExceptionExpiring
        # A plan may write thousands of rows with one date, so there is one alert for each owner.
        expr: max by (owner) (gatehouse_exceptions{state="expiring"}) > 0
        labels: { severity: info }
        annotations: { summary: 'Exceptions of {{ $labels.owner }} that expire within two weeks: {{ $value }}.' }
      - alert: GatehouseExceptionExpired
        expr: max by (owner) (gatehouse_exceptions{state="expired"}) > 0
        labels: { severity: warning }
        annotations: { summary: 'Exceptions of {{ $labels.owner }} that have expired: {{ $value }}.' }
      - alert: GatehouseAuditStale
        expr: time() - max(gatehouse_audit_last_success_timestamp_seconds) > 3 * 3600
        for: 30m
        labels: { severity: warning }
        annotations: { summary: No audit has succeeded for three hours. }
