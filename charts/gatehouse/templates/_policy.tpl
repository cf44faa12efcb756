{{/*
The policy's files as a JSON list of { path, text, layer }. A layer is a policy file, and the rest are files that the
policy names. The chart only stores them: the replicas work out what they mean.
*/}}
{{- define "gatehouse.policyFiles" -}}
{{- $files := .Values.packedPolicy | default list -}}
{{- if and $files .Values.policyFiles -}}
  {{- fail "packedPolicy and policyFiles are both set; drop one with --set-json 'packedPolicy=[]' or --set policyFiles=false" -}}
{{- end -}}
{{- if not $files -}}
  {{- $texts := list -}}
  {{- range .Values.policyFiles | default dict }}{{ if . }}{{ $texts = append $texts . }}{{ else if kindIs "string" . }}{{ fail "a file in policyFiles is empty" }}{{ end }}{{ end -}}
  {{- range $index, $text := $texts | default (list (toYaml .Values.policy)) -}}
    {{- $files = append $files (dict "path" (ternary "policy.yaml" (printf "policy-%d.yaml" (add1 $index)) (eq $index 0)) "text" $text "layer" true) -}}
  {{- end -}}
  {{- $layers := dict }}{{ range $files }}{{ $_ := set $layers .path true }}{{ end -}}
  {{- range $path, $text := .Values.files -}}
    {{- if hasKey $layers (clean $path) }}{{ fail (printf "%s in files has the name under which the policy is stored" $path) }}{{ end -}}
    {{- if kindIs "string" $text }}{{ $files = append $files (dict "path" (clean $path) "text" $text) }}{{ end -}}
  {{- end -}}
{{- end -}}
{{- range $files }}{{ if regexMatch `^(/|\.\.(/|$))` .path }}{{ fail (printf "the path %s leaves the policy's folder" .path) }}{{ end }}{{ end -}}
{{- toJson $files -}}
{{- end -}}

{{/* The values that the replicas act on, as JSON. */}}
{{- define "gatehouse.settings" -}}
{{- $own := .Values.webhook.failurePolicyByNamespace | default dict }}{{ $callers := .Values.callers | default dict -}}
{{- range $own.Fail }}{{ if has . ($own.Ignore | default list) }}{{ fail (printf "namespace %s is under both Fail and Ignore" .) }}{{ end }}{{ end -}}
{{- dict
  "failurePolicy" (.Values.webhook.failurePolicy | default "")
  "failurePolicyByNamespace" (dict "Fail" ($own.Fail | default list) "Ignore" ($own.Ignore | default list))
  "timeoutSeconds" .Values.webhook.timeoutSeconds
  "excludedNamespaces" (include "gatehouse.excludedNamespaces" . | fromJsonArray)
  "extraResources" (.Values.extraResources | default list)
  "servicePort" .Values.service.port
  "refusePods" (and (dig "refusePods" true $callers) (not $callers.clientCA))
  "callerNamespaces" ($callers.namespaces | default list)
  "pullSecrets" (and .Values.rbac.pullSecrets (.Values.rbac.pullSecretNames | default true))
  | toJson -}}
{{- end -}}
