{{- if .Values.audit.enabled }}
{{- $args := list "audit" "--policy-from-cluster" (printf "--every=%d" (int .Values.audit.everySeconds)) }}
{{- $args = append $args (printf "--installation=%s/%s" .Release.Namespace (include "gatehouse.name" .)) }}
{{- if .Values.audit.policyReports }}{{ $args = append $args "--policy-reports" }}{{ end }}
{{- /* Only the chart can grant rights, so it reads the names of the policy's custom workloads. */}}
{{- $more := concat (.Values.extraResources | default list) (.Values.rbac.reads | default list) }}
{{- range include "gatehouse.policyFiles" . | fromJsonArray }}{{ if .layer }}
{{- if regexMatch `workloads["']?\s*:` .text }}{{ $rows := (fromYaml .text).workloads }}{{ range ternary $rows list (kindIs "slice" $rows) }}
{{- $row := ternary (get ($.Files.Get "named-workloads.json" | fromJson) (toString .)) . (kindIs "string" .) }}
{{- /* A row that is not valid gets no right, and the replicas say what is wrong with it. */}}
{{- if and (kindIs "map" $row) $row.group $row.kind }}
{{- $more = append $more (dict "apiGroups" (list $row.group) "resources" (list ($row.resource | default (printf "%ss" (lower $row.kind))))) }}
{{- end }}
{{- end }}{{ end }}
{{- end }}{{ end }}
{{ include "gatehouse.account" (list . "-audit") }}
  - { apiGroups: [''], resources: [namespaces, limitranges], verbs: [list] }
  - { apiGroups: [''], resources: [pods, podtemplates, replicationcontrollers, services, serviceaccounts], verbs: [list] }
  - { apiGroups: [apps], resources: [deployments, statefulsets, daemonsets, replicasets, controllerrevisions], verbs: [list] }
  - { apiGroups: [batch], resources: [jobs, cronjobs], verbs: [list] }
  - { apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list] }
  - { apiGroups: [rbac.authorization.k8s.io], resources: [roles, clusterroles, rolebindings, clusterrolebindings], verbs: [list] }
  - { apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list] }
  - { apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [list] }
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    resourceNames: [{{ include "gatehouse.name" . }}]
    verbs: [get]
  {{- include "gatehouse.grant" (list $more (list "list")) }}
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
  {{- include "gatehouse.pods" (dict "root" . "component" "audit" "account" (printf "%s-audit" (include "gatehouse.name" .)) "args" $args "resources" .Values.audit.resources) | nindent 2 }}
{{- end }}
