{{- $name := include "gatehouse.name" . }}
{{- $selector := dict "matchLabels" (merge (dict "app.kubernetes.io/component" "webhook") (include "gatehouse.selector" . | fromYaml)) }}
{{- $args := list "serve" (printf "--port=%s" (include "gatehouse.port" .)) "--policy-from-cluster" (printf "--service=%s" $name) (printf "--tls-secret=%s" (include "gatehouse.secretName" .)) (printf "--drain-seconds=%v" .Values.drainSeconds) }}
{{- $args = append $args (ternary (printf "--certificate-hours=%v" .Values.certificate.hours) "--no-issue" (eq .Values.certificate.source "gatehouse")) }}
{{- $args = concat $args (include "gatehouse.installationArgs" . | fromJsonArray) }}
{{- if (.Values.callers).clientCA }}
{{- $args = append $args "--client-ca=/etc/client-ca/ca.crt" }}
{{- range .Values.callers.clientNames }}{{ $args = append $args (printf "--client-name=%s" .) }}{{ end }}
{{- end }}
{{- $spread := list }}
{{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
{{- $spread = append $spread (dict "topologyKey" . "maxSkew" 1 "whenUnsatisfiable" "ScheduleAnyway" "labelSelector" $selector "matchLabelKeys" (list "pod-template-hash")) }}
{{- end }}
{{- $spec := dict "priorityClassName" (include "gatehouse.priorityClass" .) "topologySpreadConstraints" $spread "terminationGracePeriodSeconds" (add .Values.drainSeconds 20) }}
{{- if .Values.hostNetwork }}{{ $spec = merge $spec (dict "hostNetwork" true "dnsPolicy" "ClusterFirstWithHostNet") }}{{ end }}
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "gatehouse.metadata" (list . "") | nindent 2 }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicas }}
  {{- end }}
  strategy:
    # On the host's network a new replica needs its port, so an old one goes first.
    rollingUpdate: { maxUnavailable: {{ ternary 1 0 .Values.hostNetwork }}, maxSurge: {{ ternary 0 1 .Values.hostNetwork }} }
  {{- include "gatehouse.pods" (dict "root" . "component" "webhook" "account" $name "args" $args "resources" .Values.resources "spec" $spec) | nindent 2 }}
---
apiVersion: v1
kind: Service
metadata: {{- include "gatehouse.metadata" (list . "") | nindent 2 }}
spec:
  selector: {{ toJson $selector.matchLabels }}
  ports:
    - { name: webhook, port: {{ .Values.service.port }}, targetPort: webhook }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "gatehouse.metadata" (list . "") | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector: {{ toJson $selector }}
{{- if not .Values.priorityClassName }}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {{- include "gatehouse.clusterMetadata" (list . "") | nindent 2 }}
value: 1000000000
description: Other Pods cannot be created while Gatehouse is down.
{{- end }}
{{- if .Values.autoscaling.enabled }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {{- include "gatehouse.metadata" (list . "") | nindent 2 }}
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: {{ $name }} }
  minReplicas: {{ .Values.replicas }}
  maxReplicas: {{ .Values.autoscaling.maxReplicas }}
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: AverageValue, averageValue: {{ .Values.autoscaling.targetCpu | quote }} } }
{{- end }}
{{- if .Values.networkPolicy.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "gatehouse.metadata" (list . "") | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "gatehouse.selector" . | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - { ports: [{ port: webhook }], from: {{ toJson .Values.networkPolicy.webhookFrom }} }
    # Where the API server calls through konnectivity, the calls come from these Pods. GKE and AKS label them differently.
    - ports: [{ port: webhook }]
      from:
        {{- range list "k8s-app" "app" }}
        - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: kube-system } }
          podSelector: { matchLabels: { {{ . }}: konnectivity-agent } }
        {{- end }}
    - { ports: [{ port: metrics }], from: {{ toJson .Values.networkPolicy.metricsFrom }} }
{{- end }}
