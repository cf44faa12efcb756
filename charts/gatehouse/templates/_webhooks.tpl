{{/* CEL: whether a mapping changed, apart from some keys. Takes (list path ignoredKeys). */}}
{{- define "gatehouse.changed" -}}
{{- $new := printf "object%s.orValue({})" (first .) }}{{ $old := printf "oldObject%s.orValue({})" (first .) }}{{ $ignored := toJson (last .) -}}
{{ $new }}.exists(k, !(k in {{ $ignored }}) && {{ $new }}[?k] != {{ $old }}[?k]) || {{ $old }}.exists(k, !(k in {{ $ignored }}) && !(k in {{ $new }}))
{{- end -}}

{{/* CEL: whether an UPDATE touches what is judged. Scaling, finalizers and deletion do not, so they work while Gatehouse is down. */}}
{{- define "gatehouse.updateCondition" -}}
{{- $facts := include "gatehouse.policyFacts" . | fromJson -}}
{{- $workloads := list "Pod" "ReplicationController" "Deployment" "StatefulSet" "DaemonSet" "ReplicaSet" "ControllerRevision" "Job" "CronJob" -}}
{{- range $facts.workloads }}{{ $workloads = append $workloads .kind }}{{ end -}}
{{- $bookkeeping := list "kubectl.kubernetes.io/last-applied-configuration" "deployment.kubernetes.io/desired-replicas" "deployment.kubernetes.io/max-replicas" "deployment.kubernetes.io/revision" "deployment.kubernetes.io/revision-history" "controller.kubernetes.io/pod-deletion-cost" -}}
{{ include "gatehouse.changed" (list ".?spec" (list "replicas" "parallelism" "suspend" "paused" "schedulingGates")) }}
|| object.exists(k, !(k in ["metadata", "spec", "status", "revision"]) && object[?k] != oldObject[?k]) || oldObject.exists(k, k != "status" && !(k in object))
|| object.metadata.?annotations[?"gatehouse/digests"] != oldObject.metadata.?annotations[?"gatehouse/digests"]
|| object.metadata.?labels[?{{ toJson $facts.teamLabel }}] != oldObject.metadata.?labels[?{{ toJson $facts.teamLabel }}]
|| request.kind.kind != "Pod" && object.metadata.?ownerReferences.orValue([]).exists(r, r.?controller.orValue(false) && !oldObject.metadata.?ownerReferences.orValue([]).exists(o, o.uid == r.uid && o.?controller.orValue(false)))
|| {{ if not (or $facts.readsMetadata $facts.plugins) }}!(request.kind.kind in {{ toJson $workloads }}) && {{ end }}(
{{ include "gatehouse.changed" (list ".metadata.?labels" list) }}
|| {{ include "gatehouse.changed" (list ".metadata.?annotations" $bookkeeping) }})
{{- end -}}

{{/*
The entries of one configuration. Takes (list $ "mutate") or (list $ "validate").
CREATE has entries of its own, so that the API server evaluates no CEL for a new Pod.
*/}}
{{- define "gatehouse.webhooks" -}}
{{- $ := first . }}{{ $path := last . -}}
{{- $excluded := include "gatehouse.excludedNamespaces" $ | fromJsonArray -}}
{{- $own := $.Values.webhook.failurePolicyByNamespace -}}
{{- $resources := include "gatehouse.resources" $ | fromJsonArray -}}
{{- range $own.Fail }}{{ if has . $own.Ignore }}{{ fail (printf "namespace %s is under both Fail and Ignore" .) }}{{ end }}{{ end -}}
{{- $groups := list (dict "policy" (include "gatehouse.failurePolicy" $) "excluded" (concat $excluded $own.Fail $own.Ignore)) -}}
{{- range $policy, $namespaces := $own }}{{ if $namespaces }}{{ $groups = append $groups (dict "policy" $policy "excluded" $excluded "only" $namespaces) }}{{ end }}{{ end -}}
{{- range $group := $groups }}
{{- range $operation := list "CREATE" "UPDATE" }}
- name: {{ $path }}{{ if eq $operation "UPDATE" }}-update{{ end }}{{ if $group.only }}-{{ lower $group.policy }}{{ end }}.gatehouse.internal
  admissionReviewVersions: [v1]
  sideEffects: None
  matchPolicy: Equivalent
  failurePolicy: {{ $group.policy }}
  timeoutSeconds: {{ $.Values.webhook.timeoutSeconds }}
  {{- if eq $path "mutate" }}
  reinvocationPolicy: IfNeeded
  {{- end }}
  clientConfig:
    service:
      namespace: {{ $.Release.Namespace | quote }}
      name: {{ include "gatehouse.name" $ }}
      port: {{ $.Values.service.port }}
      path: /{{ $path }}
  namespaceSelector:
    matchExpressions:
      - { key: kubernetes.io/metadata.name, operator: NotIn, values: {{ toJson $group.excluded }} }
      {{- with $group.only }}
      - { key: kubernetes.io/metadata.name, operator: In, values: {{ toJson . }} }
      {{- end }}
  rules:
    {{- range concat $resources (ternary (list (dict "apiGroups" (list "") "resources" (list "pods/ephemeralcontainers" "pods/resize"))) list (eq $operation "UPDATE")) }}
    - operations: [{{ $operation }}]
      apiGroups: {{ toJson .apiGroups }}
      apiVersions: ['*']
      resources: {{ toJson .resources }}
      scope: {{ ternary "Namespaced" "'*'" (not (empty $group.only)) }}
    {{- end }}
  {{- $bootstrap := or (contains "clusterroles" (toJson $resources)) $.Values.extraResources }}
  {{- if or $bootstrap (eq $operation "UPDATE") }}
  matchConditions:
    {{- if $bootstrap }}
    # A starting API server writes its own roles, and must not wait for us.
    - name: not-the-api-server
      expression: request.userInfo.username != "system:apiserver"
    {{- end }}
    {{- if eq $operation "UPDATE" }}
    - name: changes-what-is-judged
      expression: {{ include "gatehouse.updateCondition" $ | toJson }}
    {{- end }}
  {{- end }}
{{- end }}
{{- end }}
{{- end -}}
