apiVersion: v1
kind: ConfigMap
metadata: {{- include "gatehouse.metadata" (list . "") | nindent 2 }}
data:
  {{- range $index, $text := include "gatehouse.policyTexts" . | fromJsonArray }}
  {{- dict (include "gatehouse.policyFileName" $index) $text | toYaml | nindent 2 }}
  {{- end }}
  {{- range $path, $text := .Values.files }}
  {{- dict (clean $path | replace "/" "__") $text | toYaml | nindent 2 }}
  {{- end }}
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
