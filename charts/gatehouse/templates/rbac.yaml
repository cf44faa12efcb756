{{- $name := include "gatehouse.name" . }}
{{- $issues := eq .Values.certificate.source "gatehouse" }}
{{- $refusesPods := (include "gatehouse.settings" . | fromJson).refusePods }}
{{ include "gatehouse.account" (list . "") }}
  - { apiGroups: [''], resources: [namespaces], verbs: [get, list, watch] }
  - { apiGroups: [''], resources: [limitranges], verbs: [list, watch] }
  # What rules read of other objects. A kind is watched only while such a rule is on.
  - { apiGroups: [''], resources: [serviceaccounts], verbs: [list, watch] }
  - { apiGroups: [apps], resources: [deployments, statefulsets], verbs: [list, watch] }
  - { apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list, watch] }
  - { apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [list, watch] }
  - { apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch] }
  {{- include "gatehouse.grant" (list (.Values.rbac.reads | default list) (list "list" "watch")) }}
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    resourceNames: [{{ $name }}, {{ $name }}-bridge]
    verbs: [get, patch]
  {{- if $refusesPods }}
  - { apiGroups: [''], resources: [pods], verbs: [list] }
  - { apiGroups: [discovery.k8s.io], resources: [endpointslices], resourceNames: [kubernetes], verbs: [get] }
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {{- include "gatehouse.metadata" (list . "") | nindent 2 }}
rules:
  - { apiGroups: [''], resources: [secrets], resourceNames: [{{ include "gatehouse.secretName" . | quote }}], verbs: [get{{ if $issues }}, update{{ end }}] }
  {{- if $issues }}
  - { apiGroups: [''], resources: [secrets], verbs: [create] }
  {{- end }}
  - { apiGroups: [''], resources: [configmaps], verbs: [get] }
  - { apiGroups: [''], resources: [configmaps], resourceNames: [{{ $name }}-last-good], verbs: [update] }
  - { apiGroups: [coordination.k8s.io], resources: [leases], verbs: [list, create, patch, delete] }
  {{- if $refusesPods }}
  - { apiGroups: [''], resources: [services], resourceNames: [{{ $name }}], verbs: [get] }
  {{- end }}
---
{{ include "gatehouse.binding" (list . "" "Role") }}
