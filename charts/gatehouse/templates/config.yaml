{{- if and .Values.credentialHelpers (not .Values.dockerConfigSecret) }}
{{- $helpers := dict }}
{{- range $helper := .Values.credentialHelpers }}{{ range .registries }}{{ $_ := set $helpers . $helper.name }}{{ end }}{{ end }}
---
apiVersion: v1
kind: ConfigMap
metadata: {{- include "gatehouse.metadata" (list . "-docker") | nindent 2 }}
data:
  config.json: {{ dict "credHelpers" $helpers | toJson | quote }}
{{- end }}
{{- with (.Values.callers).clientCA }}
---
apiVersion: v1
kind: ConfigMap
metadata: {{- include "gatehouse.metadata" (list $ "-client-ca") | nindent 2 }}
data:
  ca.crt: {{ quote . }}
{{- end }}
