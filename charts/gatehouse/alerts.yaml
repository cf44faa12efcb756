groups:
  - name: gatehouse
    rules:
      - alert: GatehouseDown
        # Only a replica that serves the webhooks has this series.
        expr: absent(gatehouse_certificate_expiry_timestamp_seconds)
        for: 2m
        labels: { severity: critical }
        annotations: { summary: No Gatehouse replica is serving. }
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
        annotations: { summary: Gatehouse cannot watch the cluster or update its certificate. }
      - alert: GatehousePolicyInvalid
        expr: max(gatehouse_policy_reload_failing) > 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: 'The policy cannot be loaded, so a new replica would not start.' }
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
      - alert: GatehouseCertificateExpiring
        expr: min(gatehouse_certificate_expiry_timestamp_seconds) - time() < 7 * 86400
        for: 10m
        labels: { severity: critical }
        annotations: { summary: The serving certificate expires within a week. }
      - alert: GatehouseExceptionExpiring
        expr: 0 < min by (exception, owner) (gatehouse_exception_expiry_timestamp_seconds) - time() < 14 * 86400
        labels: { severity: info }
        annotations: { summary: 'The exception for {{ $labels.exception }} expires within two weeks.' }
      - alert: GatehouseExceptionExpired
        expr: min by (exception, owner) (gatehouse_exception_expiry_timestamp_seconds) - time() <= 0
        labels: { severity: warning }
        annotations: { summary: 'The exception for {{ $labels.exception }} has expired.' }
      - alert: GatehouseAuditStale
        expr: time() - max(gatehouse_audit_last_success_timestamp_seconds) > 3 * 3600
        for: 30m
        labels: { severity: warning }
        annotations: { summary: No audit has succeeded for three hours. }
