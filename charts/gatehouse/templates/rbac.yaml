{{- $issues := eq .Values.certificate.source "gatehouse" }}
{{ include "gatehouse.account" (list . "") }}
  - { apiGroups: [''], resources: [namespaces], verbs: [get, list, watch] }
  - { apiGroups: [''], resources: [limitranges], verbs: [list, watch] }
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    resourceNames: [{{ include "gatehouse.name" . }}]
    verbs: [get, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {{- include "gatehouse.metadata" (list . "") | nindent 2 }}
rules:
  - { apiGroups: [''], resources: [secrets], resourceNames: [{{ include "gatehouse.secretName" . | quote }}], verbs: [get{{ if $issues }}, update{{ end }}] }
  {{- if $issues }}
  - { apiGroups: [''], resources: [secrets], verbs: [create] }
  {{- end }}
---
{{ include "gatehouse.binding" (list . "" "Role") }}
