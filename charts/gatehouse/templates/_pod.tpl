{{- define "gatehouse.containerSecurity" -}}
allowPrivilegeEscalation: false
readOnlyRootFilesystem: true
capabilities: { drop: [ALL] }
{{- end -}}

{{- define "gatehouse.priorityClass" -}}
{{- .Values.priorityClassName | default (include "gatehouse.name" .) -}}
{{- end -}}

{{- define "gatehouse.image" -}}
image: "{{ required "set image.repository to where you pushed the image" .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}{{ with .Values.image.digest }}@{{ . }}{{ end }}"
imagePullPolicy: {{ .Values.image.pullPolicy }}
{{- end -}}

{{/* A Deployment's selector and template. Takes the same dict as gatehouse.podSpec. */}}
{{- define "gatehouse.pods" -}}
selector:
  matchLabels:
    {{- include "gatehouse.selector" .root | nindent 4 }}
    app.kubernetes.io/component: {{ .component }}
template:
  metadata:
    labels:
      {{- include "gatehouse.selector" .root | nindent 6 }}
      app.kubernetes.io/component: {{ .component }}
      {{- with .root.Values.podLabels }}{{ toYaml . | nindent 6 }}{{ end }}
    annotations: {{ toJson (.root.Values.podAnnotations | default dict) }}
  spec: {{- include "gatehouse.podSpec" . | nindent 4 }}
{{- end -}}

{{/* Takes a dict of root, component, account, args, resources and spec. */}}
{{- define "gatehouse.podSpec" -}}
{{- $values := .root.Values }}{{ $name := include "gatehouse.name" .root -}}
{{- $dockerConfig := or $values.dockerConfigSecret $values.credentialHelpers -}}
{{- $clientCa := and (eq .component "webhook") ($values.callers).clientCA }}{{ $serves := ne .component "verify" -}}
serviceAccountName: {{ .account }}
{{- with .spec }}{{ toYaml . | nindent 0 }}{{ end }}
enableServiceLinks: false
imagePullSecrets: {{ toJson $values.imagePullSecrets }}
nodeSelector: {{ toJson $values.nodeSelector }}
tolerations: {{ toJson $values.tolerations }}
affinity: {{ toJson $values.affinity }}
securityContext:
  runAsNonRoot: true
  {{- /* OpenShift assigns these itself, and refuses a Pod that asks for others. */}}
  {{- if ne (include "gatehouse.isOpenShift" .root) "true" }}
  runAsUser: 65532
  runAsGroup: 65532
  fsGroup: 65532
  seccompProfile: { type: RuntimeDefault }
  {{- end }}
{{- if or $values.credentialHelpers $values.initContainers }}
initContainers:
  {{- range $values.credentialHelpers }}
  - name: copy-{{ .name }}
    image: {{ .image | quote }}
    command: [cp, {{ .path | quote }}, /opt/credential-helpers/docker-credential-{{ .name }}]
    resources: { requests: { cpu: 10m, memory: 32Mi }, limits: { memory: 128Mi } }
    securityContext: {{- include "gatehouse.containerSecurity" . | nindent 6 }}
    volumeMounts: [{ name: credential-helpers, mountPath: /opt/credential-helpers }]
  {{- end }}
  {{- with $values.initContainers }}{{ toYaml . | nindent 2 }}{{ end }}
{{- end }}
containers:
  - name: gatehouse
    {{- include "gatehouse.image" .root | nindent 4 }}
    args:
      {{- toYaml .args | nindent 6 }}
      {{- if $serves }}
      - --metrics-port={{ $values.metricsPort }}
      - --log-level={{ $values.logLevel }}
      {{- end }}
    env:
      - { name: HOME, value: /tmp }
      - { name: POD_NAME, valueFrom: { fieldRef: { fieldPath: metadata.name } } }
      {{- if $dockerConfig }}
      - { name: DOCKER_CONFIG, value: /etc/docker }
      {{- end }}
      {{- with $values.extraEnv }}{{ toYaml . | nindent 6 }}{{ end }}
    {{- if $serves }}
    ports:
      - { name: metrics, containerPort: {{ $values.metricsPort }} }
      {{- if eq .component "webhook" }}
      - { name: webhook, containerPort: {{ include "gatehouse.port" .root }} }
      {{- end }}
    readinessProbe: { httpGet: { path: /readyz, port: metrics }, periodSeconds: 2, timeoutSeconds: 3 }
    livenessProbe: { httpGet: { path: /healthz, port: metrics }, timeoutSeconds: 5, failureThreshold: 6 }
    {{- end }}
    terminationMessagePolicy: FallbackToLogsOnError
    resources: {{ toJson .resources }}
    securityContext: {{- include "gatehouse.containerSecurity" . | nindent 6 }}
    volumeMounts:
      - { name: tmp, mountPath: /tmp }
      {{- if $clientCa }}
      - { name: client-ca, mountPath: /etc/client-ca, readOnly: true }
      {{- end }}
      {{- if $dockerConfig }}
      - { name: docker-config, mountPath: /etc/docker, readOnly: true }
      - { name: credential-helpers, mountPath: /opt/credential-helpers, readOnly: true }
      {{- end }}
      {{- with $values.extraVolumeMounts }}{{ toYaml . | nindent 6 }}{{ end }}
volumes:
  - { name: tmp, emptyDir: { sizeLimit: 64Mi } }
  {{- if $clientCa }}
  - { name: client-ca, configMap: { name: {{ $name }}-client-ca } }
  {{- end }}
  {{- if $dockerConfig }}
  - { name: credential-helpers, emptyDir: {} }
  - name: docker-config
    {{- with $values.dockerConfigSecret }}
    secret: { secretName: {{ quote . }}, items: [{ key: .dockerconfigjson, path: config.json }] }
    {{- else }}
    configMap: { name: {{ $name }}-docker }
    {{- end }}
  {{- end }}
  {{- with $values.extraVolumes }}{{ toYaml . | nindent 2 }}{{ end }}
{{- end -}}
