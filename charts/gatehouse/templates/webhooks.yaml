{{- $name := include "gatehouse.name" . }}
{{- range $kind := list "MutatingWebhookConfiguration" "ValidatingWebhookConfiguration" }}
{{- $live := lookup "admissionregistration.k8s.io/v1" $kind "" $name }}
{{- $bridged := (lookup "admissionregistration.k8s.io/v1" $kind "" (printf "%s-bridge" $name)).webhooks }}
{{- if ne (dig "metadata" "labels" "gatehouse/entries" "" $live) "replicas" }}{{ $bridged = $live.webhooks | default $bridged }}{{ end }}
{{- if and $live $bridged }}
---
# Release 0.1.0's chart wrote the entries, so Helm removes them in this upgrade. This copy is made first, and guards
# the cluster until a replica has registered and empties it. It is deleted with the configuration that it stands in for.
apiVersion: admissionregistration.k8s.io/v1
kind: {{ $kind }}
metadata:
  ownerReferences: [{ apiVersion: admissionregistration.k8s.io/v1, kind: {{ $kind }}, name: {{ $name }}, uid: {{ quote $live.metadata.uid }} }]
  annotations: { admissions.enforcer/disabled: 'true' }
  {{- include "gatehouse.clusterMetadata" (list $ "-bridge") | nindent 2 }}
webhooks: {{ toJson $bridged }}
{{- end }}
---
# The replicas write the entries, from the policy. They never create a configuration.
apiVersion: admissionregistration.k8s.io/v1
kind: {{ $kind }}
metadata:
  # Otherwise AKS exempts every namespace that has a control-plane label.
  annotations: { admissions.enforcer/disabled: 'true' }
  {{- include "gatehouse.clusterMetadata" (list $ "") | nindent 2 }}
    gatehouse/entries: replicas
{{- end }}
