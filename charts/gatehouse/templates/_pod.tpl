{{- define "gatehouse.containerSecurity" -}}
allowPrivilegeEscalation: false
readOnlyRootFilesystem: true
capabilities: { drop: [ALL] }
{{- end -}}

{{- define "gatehouse.priorityClass" -}}
{{- .Values.priorityClassName | default (include "gatehouse.name" .) -}}
{{- end -}}

{{/* A Deployment's selector and template. Takes a dict of root, component, account, args, resources and spec. */}}
{{- define "gatehouse.pods" -}}
{{- $values := .root.Values }}{{ $name := include "gatehouse.name" .root -}}
{{- $dockerConfig := or $values.dockerConfigSecret $values.credentialHelpers -}}
selector:
  matchLabels:
    {{- include "gatehouse.selector" .root | nindent 4 }}
    app.kubernetes.io/component: {{ .component }}
template:
  metadata:
    labels:
      {{- include "gatehouse.selector" .root | nindent 6 }}
      app.kubernetes.io/component: {{ .component }}
      {{- with $values.podLabels }}{{ toYaml . | nindent 6 }}{{ end }}
    annotations: {{ toJson $values.podAnnotations }}
  spec:
    {{- with .spec }}{{ toYaml . | nindent 4 }}{{ end }}
    serviceAccountName: {{ .account }}
    enableServiceLinks: false
    imagePullSecrets: {{ toJson $values.imagePullSecrets }}
    nodeSelector: {{ toJson $values.nodeSelector }}
    tolerations: {{ toJson $values.tolerations }}
    affinity: {{ toJson $values.affinity }}
    securityContext:
      runAsNonRoot: true
      runAsUser: 65532
      runAsGroup: 65532
      fsGroup: 65532
      seccompProfile: { type: RuntimeDefault }
    {{- if or $values.credentialHelpers $values.initContainers }}
    initContainers:
      {{- range $values.credentialHelpers }}
      - name: copy-{{ .name }}
        image: {{ .image | quote }}
        command: [cp, {{ .path | quote }}, /opt/credential-helpers/docker-credential-{{ .name }}]
        resources: { requests: { cpu: 10m, memory: 32Mi }, limits: { memory: 128Mi } }
        securityContext: {{- include "gatehouse.containerSecurity" . | nindent 10 }}
        volumeMounts: [{ name: credential-helpers, mountPath: /opt/credential-helpers }]
      {{- end }}
      {{- with $values.initContainers }}{{ toYaml . | nindent 6 }}{{ end }}
    {{- end }}
    containers:
      - name: gatehouse
        image: "{{ required "set image.repository to where you pushed the image" $values.image.repository }}:{{ $values.image.tag | default .root.Chart.AppVersion }}{{ with $values.image.digest }}@{{ . }}{{ end }}"
        imagePullPolicy: {{ $values.image.pullPolicy }}
        args:
          {{- toYaml .args | nindent 10 }}
          {{- range $index, $_ := include "gatehouse.policyTexts" .root | fromJsonArray }}
          - --policy=/etc/gatehouse/{{ include "gatehouse.policyFileName" $index }}
          {{- end }}
          - --metrics-port={{ $values.metricsPort }}
          - --log-level={{ $values.logLevel }}
        env:
          - { name: HOME, value: /tmp }
          {{- if $dockerConfig }}
          - { name: DOCKER_CONFIG, value: /etc/docker }
          {{- end }}
          {{- with $values.extraEnv }}{{ toYaml . | nindent 10 }}{{ end }}
        ports:
          - { name: metrics, containerPort: {{ $values.metricsPort }} }
          {{- if eq .component "webhook" }}
          - { name: webhook, containerPort: {{ include "gatehouse.port" .root }} }
          {{- end }}
        readinessProbe: { httpGet: { path: /readyz, port: metrics }, periodSeconds: 2, timeoutSeconds: 3 }
        livenessProbe: { httpGet: { path: /healthz, port: metrics }, timeoutSeconds: 5, failureThreshold: 6 }
        resources: {{ toJson .resources }}
        securityContext: {{- include "gatehouse.containerSecurity" . | nindent 10 }}
        volumeMounts:
          - { name: policy, mountPath: /etc/gatehouse, readOnly: true }
          - { name: tmp, mountPath: /tmp }
          {{- if $dockerConfig }}
          - { name: docker-config, mountPath: /etc/docker, readOnly: true }
          - { name: credential-helpers, mountPath: /opt/credential-helpers, readOnly: true }
          {{- end }}
          {{- with $values.extraVolumeMounts }}{{ toYaml . | nindent 10 }}{{ end }}
    volumes:
      - name: policy
        configMap:
          name: {{ $name }}
          {{- if $values.files }}
          items:
            {{- range $index, $_ := include "gatehouse.policyTexts" .root | fromJsonArray }}
            - { key: {{ include "gatehouse.policyFileName" $index }}, path: {{ include "gatehouse.policyFileName" $index }} }
            {{- end }}
            {{- range $path, $_ := $values.files }}
            - { key: {{ clean $path | replace "/" "__" | quote }}, path: {{ clean $path | quote }} }
            {{- end }}
          {{- end }}
      - { name: tmp, emptyDir: { sizeLimit: 64Mi } }
      {{- if $dockerConfig }}
      - { name: credential-helpers, emptyDir: {} }
      - name: docker-config
        {{- with $values.dockerConfigSecret }}
        secret: { secretName: {{ quote . }}, items: [{ key: .dockerconfigjson, path: config.json }] }
        {{- else }}
        configMap: { name: {{ $name }}-docker }
        {{- end }}
      {{- end }}
      {{- with $values.extraVolumes }}{{ toYaml . | nindent 6 }}{{ end }}
{{- end -}}
