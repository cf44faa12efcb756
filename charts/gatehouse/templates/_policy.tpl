{{/* The text of each policy file, in order, as a JSON list. */}}
{{- define "gatehouse.policyTexts" -}}
{{- $texts := list -}}
{{- range .Values.policyFiles }}{{ $texts = append $texts . }}{{ end -}}
{{- if and $texts (ne (toJson .Values.policy) `{"mode":"warn","version":1}`) -}}
{{- fail "set either policy or policyFiles, so that the cluster and CI read the same policy" -}}
{{- end -}}
{{- $texts | default (list (toYaml .Values.policy)) | toJson -}}
{{- end -}}

{{- define "gatehouse.policyFileName" -}}
policy{{ if . }}-{{ add1 . }}{{ end }}.yaml
{{- end -}}

{{/* A rule's setting is a mode, or a mapping that may have one. Gives "off" for false, and nothing for no mode. */}}
{{- define "gatehouse.modeOf" -}}
{{- $mode := . -}}
{{- if kindIs "map" . }}{{ $mode = .mode }}{{ end -}}
{{- if kindIs "bool" $mode }}off{{ else if $mode }}{{ $mode }}{{ end -}}
{{- end -}}

{{/* What the registration needs to know of the merged policy, as JSON. */}}
{{- define "gatehouse.policyFacts" -}}
{{- $facts := dict "mode" "" "mutation" true "teamLabel" "team" "workloads" list "plugins" list "enforces" false -}}
{{- $podSecurity := dict }}{{ $rules := dict }}{{ $overrides := list -}}
{{- range include "gatehouse.policyTexts" . | fromJsonArray -}}
  {{- $file := fromYaml . -}}
  {{- if $file.Error }}{{ fail (printf "a policy file is not valid YAML: %s" $file.Error) }}{{ end -}}
  {{- with include "gatehouse.modeOf" $file }}{{ $_ := set $facts "mode" . }}{{ end -}}
  {{- range $key := list "mutation" "workloads" "plugins" }}{{ if not (kindIs "invalid" (index $file $key)) }}{{ $_ := set $facts $key (index $file $key) }}{{ end }}{{ end -}}
  {{- with ($file.teams).label }}{{ $_ := set $facts "teamLabel" . }}{{ end -}}
  {{- range $key, $value := $file.podSecurity }}{{ $_ := set $podSecurity $key $value }}{{ end -}}
  {{- range $id, $setting := $file.rules }}{{ $_ := set $rules $id (include "gatehouse.modeOf" $setting | default (get $rules $id)) }}{{ end -}}
  {{- $overrides = concat $overrides ($file.overrides | default list) -}}
{{- end -}}
{{- $whenNamed := ternary "enforce" $facts.mode (eq $facts.mode "off") -}}
{{- $modes := list $facts.mode (include "gatehouse.modeOf" $podSecurity | default (ternary $whenNamed "" (has $podSecurity.level (list "baseline" "restricted")))) -}}
{{- $named := list -}}
{{- range $id, $mode := $rules -}}
  {{- $modes = append $modes ($mode | default $whenNamed) -}}
  {{- if ne $mode "off" }}{{ $named = append $named $id }}{{ end -}}
{{- end -}}
{{- range $overrides -}}
  {{- $own := include "gatehouse.modeOf" . -}}
  {{- $modes = append $modes $own -}}
  {{- range $id, $setting := .rules -}}
    {{- $mode := include "gatehouse.modeOf" $setting | default (ternary "enforce" $own (eq $own "off")) | default $whenNamed -}}
    {{- $modes = append $modes $mode -}}
    {{- if ne $mode "off" }}{{ $named = append $named $id }}{{ end -}}
  {{- end -}}
{{- end -}}
{{- $_ := set $facts "enforces" (has "enforce" $modes) -}}
{{- $_ := set $facts "named" $named -}}
{{- $_ := set $facts "readsMetadata" (or (has "required-labels" $named) (has "required-annotations" $named)) -}}
{{- toJson $facts -}}
{{- end -}}

{{- define "gatehouse.failurePolicy" -}}
{{- .Values.webhook.failurePolicy | default (ternary "Fail" "Ignore" (include "gatehouse.policyFacts" . | fromJson).enforces) -}}
{{- end -}}

{{/* The resources that are sent to the webhooks and that the audit lists, as a JSON list. */}}
{{- define "gatehouse.resources" -}}
{{- $facts := include "gatehouse.policyFacts" . | fromJson -}}
{{- $all := list
  (dict "apiGroups" (list "") "resources" (list "pods" "podtemplates" "replicationcontrollers"))
  (dict "apiGroups" (list "apps") "resources" (list "deployments" "statefulsets" "daemonsets" "replicasets" "controllerrevisions"))
  (dict "apiGroups" (list "batch") "resources" (list "jobs" "cronjobs")) -}}
{{- range $rule, $entry := dict
  "public-load-balancer" (dict "apiGroups" (list "") "resources" (list "services"))
  "public-ingress" (dict "apiGroups" (list "networking.k8s.io") "resources" (list "ingresses"))
  "broad-secret-access" (dict "apiGroups" (list "rbac.authorization.k8s.io") "resources" (list "roles" "clusterroles")) -}}
  {{- if or $facts.readsMetadata (has $rule $facts.named) }}{{ $all = append $all $entry }}{{ end -}}
{{- end -}}
{{- range $facts.workloads -}}
  {{- $all = append $all (dict "apiGroups" (list .group) "resources" (list (.resource | default (printf "%ss" (lower .kind))))) -}}
{{- end -}}
{{- concat $all .Values.extraResources | toJson -}}
{{- end -}}
