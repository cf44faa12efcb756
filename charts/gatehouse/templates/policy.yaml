{{- /*
A client-side apply copies each object into an annotation, which holds 256 KiB. So the files are cut, between
characters, into ConfigMaps of at most 200,000 bytes of JSON. The index comes last, and has each file's checksum.
*/}}
{{- $name := include "gatehouse.name" . }}
{{- $part := dict }}{{ $parts := list $part }}{{ $size := 0 }}{{ $index := list }}{{ $layers := list }}
{{- range $number, $file := include "gatehouse.policyFiles" . | fromJsonArray }}
  {{- $key := printf "%d-%s" (add1 $number) (regexReplaceAll `[^\w.-]` (base $file.path) "_" | trunc 100) }}
  {{- $configMaps := list }}
  {{- range regexFindAll "(?s).{1,1000}" $file.text -1 }}
    {{- $bytes := add (len (toJson .)) (ternary 0 (len $key) (hasKey $part $key)) }}
    {{- if gt (add $size $bytes) 200000 }}{{ $part = dict }}{{ $parts = append $parts $part }}{{ $size = 0 }}{{ end }}
    {{- if not (hasKey $part $key) }}{{ $configMaps = append $configMaps (printf "%s-policy-%d" $name (len $parts)) }}{{ end }}
    {{- $_ := set $part $key (print (get $part $key) .) }}{{ $size = add $size $bytes }}
  {{- end }}
  {{- $index = append $index (dict "path" $file.path "key" $key "configMaps" $configMaps "sha256" (sha256sum $file.text)) }}
  {{- if $file.layer }}{{ $layers = append $layers $file.path }}{{ end }}
{{- end }}
{{- range $number, $data := $parts }}
apiVersion: v1
kind: ConfigMap
metadata: {{- include "gatehouse.metadata" (list $ (printf "-policy-%d" (add1 $number))) | nindent 2 }}
data:
  {{- range $key, $text := $data }}
  {{- /* Helm deletes the words "<no value>" from whatever it renders. */}}
  {{ quote $key }}: {{ quote $text | replace "<no " `\x3cno ` }}
  {{- end }}
---
{{- end }}
apiVersion: v1
kind: ConfigMap
metadata: {{- include "gatehouse.metadata" (list . "-policy") | nindent 2 }}
data:
  index.json: {{ dict "layers" $layers "files" $index "settings" (include "gatehouse.settings" . | fromJson) | toJson | quote }}
---
# Empty: the replicas keep the last policy that loaded in it.
apiVersion: v1
kind: ConfigMap
metadata: {{- include "gatehouse.metadata" (list . "-last-good") | nindent 2 }}
