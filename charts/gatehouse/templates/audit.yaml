{{- if .Values.audit.enabled }}
{{- $args := list "audit" (printf "--every=%d" (int .Values.audit.everySeconds)) }}
{{- if .Values.audit.policyReports }}{{ $args = append $args "--policy-reports" }}{{ end }}
{{- range include "gatehouse.excludedNamespaces" . | fromJsonArray }}{{ $args = append $args (printf "--exclude-namespace=%s" .) }}{{ end }}
{{ include "gatehouse.account" (list . "-audit") }}
  - { apiGroups: [''], resources: [namespaces, limitranges], verbs: [list] }
  {{- range include "gatehouse.resources" . | fromJsonArray }}
  {{- /* Listing Secrets gives their values, so the audit never may. */}}
  {{- $apiGroups := .apiGroups }}
  {{- with without .resources "secrets" "*" }}
  - { apiGroups: {{ toJson $apiGroups }}, resources: {{ toJson . }}, verbs: [list] }
  {{- end }}
  {{- end }}
  {{- if .Values.audit.policyReports }}
  - { apiGroups: [wgpolicyk8s.io], resources: [policyreports, clusterpolicyreports], verbs: [list, create] }
  - { apiGroups: [wgpolicyk8s.io], resources: [policyreports, clusterpolicyreports], resourceNames: [gatehouse], verbs: [update, delete] }
  {{- end }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "gatehouse.metadata" (list . "-audit") | nindent 2 }}
spec:
  replicas: 1
  strategy: { type: Recreate }
  {{- include "gatehouse.pods" (dict "root" . "component" "audit" "account" (printf "%s-audit" (include "gatehouse.name" .)) "args" $args "resources" .Values.audit.resources) | nindent 2 }}
{{- end }}
