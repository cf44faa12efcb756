{{- $name := include "gatehouse.name" . }}
{{- if eq .Values.certificate.source "gatehouse" }}
# Empty: the replicas fill it in. It is here so that an uninstall removes it.
apiVersion: v1
kind: Secret
metadata: {{- include "gatehouse.metadata" (list . "-tls") | nindent 2 }}
{{- else if eq .Values.certificate.source "cert-manager" }}
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {{- include "gatehouse.metadata" (list . "-self-signed") | nindent 2 }}
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {{- include "gatehouse.metadata" (list . "-ca") | nindent 2 }}
spec:
  isCA: true
  commonName: {{ $name }}-ca
  duration: 87600h
  # With the same key, a renewed CA still vouches for the certificate being served.
  privateKey: { algorithm: ECDSA, rotationPolicy: Never }
  secretName: {{ $name }}-ca
  issuerRef: { name: {{ $name }}-self-signed }
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {{- include "gatehouse.metadata" (list . "") | nindent 2 }}
spec:
  ca: { secretName: {{ $name }}-ca }
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {{- include "gatehouse.metadata" (list . "") | nindent 2 }}
spec:
  dnsNames: [{{ $name }}.{{ .Release.Namespace }}.svc]
  duration: {{ .Values.certificate.hours }}h
  privateKey: { algorithm: ECDSA }
  secretName: {{ include "gatehouse.secretName" . }}
  issuerRef: { name: {{ $name }} }
{{- end }}
