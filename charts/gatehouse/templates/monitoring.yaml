{{- $monitoring := .Values.monitoring }}
{{- $operator := .Capabilities.APIVersions.Has "monitoring.coreos.com/v1" }}
apiVersion: v1
kind: Service
metadata:
  {{- include "gatehouse.metadata" (list . "-metrics") | nindent 2 }}
    app.kubernetes.io/component: metrics
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {{- include "gatehouse.selector" . | nindent 4 }}
  ports:
    - { name: metrics, port: {{ .Values.metricsPort }}, targetPort: metrics }
{{- if has (toString $monitoring.serviceMonitor) (list "true" (ternary "auto" "" $operator)) }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "gatehouse.metadata" (list . "") | nindent 2 }}
    {{- with $monitoring.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  selector:
    matchLabels:
      {{- include "gatehouse.selector" . | nindent 6 }}
      app.kubernetes.io/component: metrics
  endpoints:
    - { port: metrics, interval: 30s }
{{- end }}
{{- if has (toString $monitoring.prometheusRule) (list "true" (ternary "auto" "" $operator)) }}
{{- $rules := .Files.Get "alerts.yaml" | fromYaml }}
{{- range (first $rules.groups).rules }}{{ $_ := set .annotations "runbook_url" (printf "%s#%s" $monitoring.runbookUrl (lower .alert)) }}{{ end }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "gatehouse.metadata" (list . "") | nindent 2 }}
    {{- with $monitoring.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec: {{- toYaml $rules | nindent 2 }}
{{- end }}
{{- if $monitoring.dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "gatehouse.metadata" (list . "-dashboard") | nindent 2 }}
    grafana_dashboard: '1'
data: {{- (.Files.Glob "dashboard.json").AsConfig | nindent 2 }}
{{- end }}
