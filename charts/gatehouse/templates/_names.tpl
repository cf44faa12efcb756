{{- define "gatehouse.name" -}}
{{- ternary .Release.Name (printf "%s-gatehouse" .Release.Name) (contains "gatehouse" .Release.Name) | trunc 50 | trimSuffix "-" -}}
{{- end -}}

{{- define "gatehouse.selector" -}}
app.kubernetes.io/name: gatehouse
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "gatehouse.labels" -}}
{{ include "gatehouse.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end -}}

{{/* Takes (list $ suffix). */}}
{{- define "gatehouse.clusterMetadata" -}}
name: {{ include "gatehouse.name" (first .) }}{{ last . }}
labels: {{- include "gatehouse.labels" (first .) | nindent 2 }}
{{- end -}}

{{/* Takes (list $ suffix). It ends in the labels, so that a caller can add more. */}}
{{- define "gatehouse.metadata" -}}
namespace: {{ (first .).Release.Namespace | quote }}
{{ include "gatehouse.clusterMetadata" . }}
{{- end -}}

{{- define "gatehouse.secretName" -}}
{{- if eq .Values.certificate.source "secret" -}}
{{- required "certificate.secretName is required when certificate.source is secret" .Values.certificate.secretName -}}
{{- else -}}
{{- include "gatehouse.name" . }}-{{ ternary "tls" "cert-manager-tls" (eq .Values.certificate.source "gatehouse") -}}
{{- end -}}
{{- end -}}

{{- define "gatehouse.port" -}}
{{- .Values.port | default (ternary 10260 10250 .Values.hostNetwork) -}}
{{- end -}}

{{- define "gatehouse.excludedNamespaces" -}}
{{- $platform := ternary (list "openshift" "openshift-*") list (eq (include "gatehouse.isOpenShift" .) "true") -}}
{{- concat (.Values.webhook.excludedNamespaces | default list) $platform (list .Release.Namespace) | uniq | toJson -}}
{{- end -}}

{{- define "gatehouse.isOpenShift" -}}
{{- ternary .Values.openShift (.Capabilities.APIVersions.Has "security.openshift.io/v1") (kindIs "bool" .Values.openShift) -}}
{{- end -}}

{{/* The flags by which a command finds this release, as a JSON list. */}}
{{- define "gatehouse.installationArgs" -}}
{{- list (printf "--namespace=%s" .Release.Namespace) (printf "--configuration=%s" (include "gatehouse.name" .)) | toJson -}}
{{- end -}}
