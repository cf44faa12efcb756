{{/* Binds the role of this kind and suffix to the ServiceAccount of that suffix. Takes (list $ suffix kind). */}}
{{- define "gatehouse.binding" -}}
{{- $ := first . }}{{ $suffix := index . 1 }}{{ $kind := last . -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata: {{- include (ternary "gatehouse.metadata" "gatehouse.clusterMetadata" (eq $kind "Role")) (list $ $suffix) | nindent 2 }}
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ include "gatehouse.name" $ }}{{ $suffix }} }
subjects:
  - { kind: ServiceAccount, namespace: {{ $.Release.Namespace | quote }}, name: {{ include "gatehouse.name" $ }}{{ $suffix }} }
{{- end -}}

{{/* A ServiceAccount and its ClusterRole, with the rights that judging a Pod takes. The caller goes on with more rules. Takes (list $ suffix). */}}
{{- define "gatehouse.account" -}}
{{- $ := first . -}}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "gatehouse.metadata" . | nindent 2 }}
  annotations: {{ toJson $.Values.serviceAccount.annotations }}
---
{{ include "gatehouse.binding" (append . "ClusterRole") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {{- include "gatehouse.clusterMetadata" . | nindent 2 }}
rules:
  - { apiGroups: [''], resources: [serviceaccounts, replicationcontrollers], verbs: [get] }
  - { apiGroups: [apps], resources: [replicasets, deployments, statefulsets, daemonsets], verbs: [get] }
  - { apiGroups: [batch], resources: [jobs, cronjobs], verbs: [get] }
  - { apiGroups: [apps], resources: [replicasets, controllerrevisions], verbs: [list] }
  {{- if $.Values.rbac.pullSecrets }}
  - { apiGroups: [''], resources: [secrets], verbs: [get]{{ with $.Values.rbac.pullSecretNames }}, resourceNames: {{ toJson . }}{{ end }} }
  {{- end }}
{{- end -}}

{{/* More rules for a role. Takes (list rows verbs). Listing Secrets gives their values, so it is never granted. */}}
{{- define "gatehouse.grant" -}}
{{- range $row := first . }}{{ with without $row.resources "secrets" "*" }}
  - { apiGroups: {{ toJson $row.apiGroups }}, resources: {{ toJson . }}, verbs: {{ toJson (last $) }} }
{{- end }}{{ end }}
{{- end -}}
