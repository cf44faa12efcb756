{{- $args := list "verify-installation" (printf "--wait-seconds=%v" (dig "waitSeconds" 240 (.Values.verify | default dict))) }}
{{- $resources := dict "requests" (dict "cpu" "50m" "memory" "160Mi") "limits" (dict "memory" "512Mi") }}
{{- $spec := include "gatehouse.podSpec" (dict "root" . "component" "verify" "account" (include "gatehouse.name" .) "args" (concat $args (include "gatehouse.installationArgs" . | fromJsonArray)) "resources" $resources "spec" (dict "restartPolicy" "Never")) }}
# It fails an upgrade, or `helm test`, unless the policy loads and every replica has registered it.
apiVersion: v1
kind: Pod
metadata:
  annotations:
    helm.sh/hook: post-upgrade,test
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
    helm.sh/hook-output-log-policy: hook-failed
    {{- with .Values.podAnnotations }}{{ toYaml . | nindent 4 }}{{ end }}
  {{- /* kubectl applies a hook as a plain Pod, whose spec could not change under one name. */}}
  {{- include "gatehouse.metadata" (list . (printf "-verify-%s" (sha256sum $spec | trunc 5))) | nindent 2 }}
    app.kubernetes.io/component: verify
    {{- /* A sidecar would keep the Pod from ending. */}}
    {{- toYaml (merge (dict "sidecar.istio.io/inject" "false") (.Values.podLabels | default dict)) | nindent 4 }}
spec: {{- $spec | nindent 2 }}
