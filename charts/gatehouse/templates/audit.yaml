{{- if .Values.audit.enabled }}
{{- $args := list "audit" (printf "--every=%d" (int .Values.audit.everySeconds)) }}
{{- if .Values.audit.policyReports }}{{ $args = append $args "--policy-reports" }}{{ end }}
{{- range include "gatehouse.excludedNamespaces" . | fromJsonArray }}{{ $args = append $args (printf "--exclude-namespace=%s" .) }}{{ end }}
{{- /* Only the chart can grant rights, so it reads the names of the policy's custom workloads. */}}
{{- $files := include "gatehouse.policyFiles" . }}{{ $more := .Values.extraResources | default list }}
{{- range fromJsonArray $files }}{{ if .layer }}
{{- $args = append $args (printf "--policy=/etc/gatehouse/%s" .path) }}
{{- if regexMatch `workloads["']?\s*:` .text }}{{ $rows := (fromYaml .text).workloads }}{{ range ternary $rows list (kindIs "slice" $rows) }}
{{- $more = append $more (dict "apiGroups" (list .group) "resources" (list (.resource | default (printf "%ss" (lower .kind))))) }}
{{- end }}{{ end }}
{{- end }}{{ end }}
{{ include "gatehouse.account" (list . "-audit") }}
  - { apiGroups: [''], resources: [namespaces, limitranges], verbs: [list] }
  - { apiGroups: [''], resources: [pods, podtemplates, replicationcontrollers, services], verbs: [list] }
  - { apiGroups: [apps], resources: [deployments, statefulsets, daemonsets, replicasets, controllerrevisions], verbs: [list] }
  - { apiGroups: [batch], resources: [jobs, cronjobs], verbs: [list] }
  - { apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list] }
  - { apiGroups: [rbac.authorization.k8s.io], resources: [roles, clusterroles], verbs: [list] }
  {{- range $more }}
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
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {{- include "gatehouse.metadata" (list . "-audit") | nindent 2 }}
rules:
  - { apiGroups: [''], resources: [configmaps], verbs: [get] }
---
{{ include "gatehouse.binding" (list . "-audit" "Role") }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "gatehouse.metadata" (list . "-audit") | nindent 2 }}
spec:
  replicas: 1
  strategy: { type: Recreate }
  {{- include "gatehouse.pods" (dict "root" . "component" "audit" "account" (printf "%s-audit" (include "gatehouse.name" .)) "args" $args "resources" .Values.audit.resources "policyChecksum" (sha256sum $files)) | nindent 2 }}
{{- end }}
