- id: gatehouse
  name: gatehouse check
  description: Judge Kubernetes manifests as the cluster's admission webhooks would
  entry: gatehouse check --only-manifests
  language: node
  files: \.(ya?ml|json)$|(^|/)templates/.*\.tpl$|(^|/)Kustomization$
  # One run sees all the changed files, so a Namespace among them counts for the others.
  require_serial: true
