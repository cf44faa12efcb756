{{- if (include "gatehouse.policyFacts" . | fromJson).mutation }}
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {{- include "gatehouse.clusterMetadata" (list . "") | nindent 2 }}
webhooks: {{- include "gatehouse.webhooks" (list . "mutate") }}
{{- end }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {{- include "gatehouse.clusterMetadata" (list . "") | nindent 2 }}
webhooks: {{- include "gatehouse.webhooks" (list . "validate") }}
