cluster:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { namespace: billing, name: pay }
    spec: { rules: [{ host: pay.example.com }] }
  - apiVersion: apps/v1
    kind: Deployment
    metadata: { namespace: shop, name: web }
    spec: { replicas: 2, template: { metadata: { labels: { app: web } } } }

cases:
  - name: another namespace's host is refused
    object:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: { namespace: shop, name: web }
      spec: { rules: [{ host: shop.example.com }, { host: pay.example.com }] }
    expect:
      findings: [{ rule: unique-ingress-host, about: pay.example.com }]

  - name: a NodePort is refused
    object: { apiVersion: v1, kind: Service, metadata: { namespace: shop, name: web }, spec: { type: NodePort } }
    expect: { findings: [node-ports] }

  - name: nothing goes in the default namespace
    object:
      apiVersion: v1
      kind: Pod
      metadata: { namespace: default, name: web }
      spec:
        containers: [{ name: app, image: 'registry.example/app:1' }]
    expect: { findings: [default-namespace] }

  - name: a budget must leave a replica to evict
    object:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: { namespace: shop, name: web }
      spec: { minAvailable: 2, selector: { matchLabels: { app: web } } }
    expect: { findings: [disruption-budget] }

  - name: the GPU nodes are not for everyone
    object: &gpu
      apiVersion: v1
      kind: Pod
      metadata: { namespace: shop, name: web }
      spec:
        tolerations: [{ key: gpu, operator: Exists }]
        containers: [{ name: app, image: 'registry.example/app:1' }]
    expect: { findings: [reserved-tolerations] }

  - name: the GPU nodes are for ml
    object: *gpu
    request: { groups: [ml] }
    expect: { allowed: true }

  - name: a developer cannot exec in production
    object: &live { apiVersion: v1, kind: Pod, metadata: { namespace: production, name: web } }
    request: { operation: CONNECT, subResource: exec, groups: [developers] }
    expect: { findings: [exec-access] }

  - name: someone on call can
    object: *live
    request: { operation: CONNECT, subResource: exec, groups: [on-call] }
    expect: { allowed: true }

  - name: a namespace keeps its team
    oldObject: { apiVersion: v1, kind: Namespace, metadata: { name: shop, labels: { team: shop } } }
    object: { apiVersion: v1, kind: Namespace, metadata: { name: shop, labels: { team: platform } } }
    expect: { findings: [immutable-labels] }

  - name: a protected volume is not deleted
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: { namespace: shop, name: orders, labels: { gatehouse/protected: 'true' } }
    request: { operation: DELETE }
    expect: { findings: [protected-objects] }

  - name: an old binding to cluster-admin gains no subject
    oldObject: &admins
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      metadata: { name: admins }
      roleRef: { kind: ClusterRole, name: cluster-admin }
      subjects: [{ kind: Group, name: platform }]
    object:
      <<: *admins
      subjects: [{ kind: Group, name: developers }, { kind: Group, name: platform }]
    expect:
      findings: [{ rule: dangerous-bindings, about: cluster-admin to Group developers }]

  - name: Docker Hub goes through the mirror, pinned and with its pull secret
    object:
      apiVersion: v1
      kind: Pod
      metadata: { namespace: shop, name: web }
      spec:
        containers: [{ name: app, image: 'nginx:1.27' }]
    images:
      mirror.example/hub/library/nginx:1.27:
        digest: sha256:5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e
    expect:
      allowed: true
      object:
        spec:
          imagePullSecrets: [{ name: mirror }]
          containers:
            - image: mirror.example/hub/library/nginx:1.27@sha256:5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e

  - name: a limit is at most twice its request
    object:
      apiVersion: v1
      kind: Pod
      metadata: { namespace: shop, name: web }
      spec:
        containers:
          [{ name: app, image: 'registry.example/app:1', resources: { requests: { cpu: 1 }, limits: { cpu: 3 } } }]
    expect:
      findings: [{ rule: resource-limits, container: app, about: cpu ratio }]
