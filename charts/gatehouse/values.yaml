image:
  # -- Where you pushed the image. Required.
  repository: ''
  # -- Empty means the chart's appVersion.
  tag: ''
  digest: ''
  pullPolicy: IfNotPresent
imagePullSecrets: []

# -- The policy, as in docs/policy.md. A change takes effect with no restart.
policy:
  version: 1
  mode: warn
# -- Policy files that take the place of `policy`, laid over one another in the order of their names:
#   --set-file policyFiles.base=gatehouse.yaml --set-file policyFiles.prod=prod.yaml
policyFiles:
# -- Plugins, keys and certificates that the policy names, by their path from the policy:
#   --set-file 'files.rules/cost-center\.ts=rules/cost-center.ts'
files: {}
# -- A whole folder in place of all three: `gatehouse pack --policy FOLDER` writes a values file with this.
packedPolicy: []
verify:
  # -- How long an upgrade, or `helm test`, waits for every replica to enforce the policy.
  waitSeconds: 240

webhook:
  # -- Fail or Ignore. Empty means Fail once the policy enforces anything, and Ignore until then.
  failurePolicy: ''
  # -- Namespaces with a failure policy of their own; * is a wildcard.
  failurePolicyByNamespace:
    Fail: []
    Ignore: []
  timeoutSeconds: 10
  # -- Never sent to Gatehouse, as its own namespace is not. Keep your network plugin's here. * is a wildcard.
  excludedNamespaces: [kube-system, kube-node-lease, kube-flannel, calico-system, tigera-operator]
# -- The kinds that rules need are sent anyway. These are sent too, and the audit may list them, which it needs for
# the kinds of your own rules: [{ apiGroups: [''], resources: [configmaps] }]
extraResources: []

callers:
  # -- Refuses a caller whose address is that of a Pod in a namespace that is not excluded.
  refusePods: true
  # -- More namespaces whose Pods may call, such as that of a tunnel or an aggregated API server. * is a wildcard.
  namespaces: []
  # -- PEM. If your API server has a client certificate for webhooks, only callers that this CA signed get in.
  clientCA: ''
  # -- With clientCA: the common names to accept. Empty means any.
  clientNames: []

certificate:
  # -- gatehouse: it issues and rotates its own. cert-manager: the chart asks cert-manager for one.
  # secret: you keep tls.crt, tls.key and ca.crt in `secretName`.
  source: gatehouse
  secretName: ''
  # -- The life of each certificate. It is replaced when a third is left.
  hours: 8760

rbac:
  # -- Lets Gatehouse `get` the pull secrets that Pods name. RBAC cannot limit that to one type of Secret.
  pullSecrets: true
  # -- Limits it to Secrets of these names.
  pullSecretNames: []
  # -- The kinds in the `reads` of your own rules: [{ apiGroups: [''], resources: [configmaps] }]
  reads: []
serviceAccount:
  # -- For a cloud identity. They go on the audit's ServiceAccount too.
  annotations: {}
# -- A Secret of type kubernetes.io/dockerconfigjson, used when a Pod's own pull secrets do not fit.
dockerConfigSecret: ''
# -- Docker credential helpers, each copied from an image that has `cp`:
#   [{ name: ecr-login, image: ..., path: /usr/bin/docker-credential-ecr-login, registries: ['*.dkr.ecr.*.amazonaws.com'] }]
credentialHelpers: []

# -- auto, true or false. On OpenShift, the Pods set no user or seccomp profile, and openshift-* is excluded.
openShift: auto

replicas: 2
autoscaling:
  enabled: false
  maxReplicas: 6
  # -- Average CPU of a replica. One replica uses one core at most.
  targetCpu: 500m
resources:
  requests: { cpu: 100m, memory: 160Mi }
  limits: { memory: 512Mi }
# -- Empty makes a class of the highest priority that is not a system one.
priorityClassName: ''
# -- For a control plane that cannot reach the Pod network, such as EKS with an overlay.
hostNetwork: false
# -- 0 means 10250, which private GKE clusters leave open; with hostNetwork 10260, since the kubelet has 10250.
# On EKS Fargate the kubelet has 10250 in every Pod, so set another.
port: 0
metricsPort: 9090
service:
  port: 443
# -- How long a stopping replica goes on answering.
drainSeconds: 5
logLevel: info
networkPolicy:
  enabled: false
  # -- NetworkPolicy peers that may call the webhooks, and scrape the metrics. Empty means anyone.
  # Konnectivity's Pods may always call the webhooks.
  webhookFrom: []
  metricsFrom: []

audit:
  # -- Scans what already runs, for the dashboard and for PolicyReports.
  enabled: true
  everySeconds: 900
  policyReports: true
  resources:
    requests: { cpu: 50m, memory: 160Mi }
    limits: { memory: 1Gi }

monitoring:
  # -- auto: make it if the cluster has the Prometheus Operator's CRD.
  serviceMonitor: auto
  prometheusRule: auto
  # -- A ConfigMap that Grafana's sidecar loads.
  dashboard: true
  # -- For your Prometheus's selectors.
  labels: {}
  # -- Where your team reads docs/metrics.md. Each alert links to its section.
  runbookUrl: docs/metrics.md

podLabels:
  team: platform
podAnnotations: {}
nodeSelector:
  kubernetes.io/os: linux
tolerations: []
affinity: {}
initContainers: []
extraEnv: []
extraVolumes: []
extraVolumeMounts: []
