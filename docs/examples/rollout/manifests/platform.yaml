apiVersion: v1
kind: Namespace
metadata: { name: platform, labels: { team: platform } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { namespace: platform, name: ingress-controller }
spec:
  selector: { matchLabels: { app: ingress-controller } }
  template:
    metadata:
      labels: { app: ingress-controller, team: platform }
    spec:
      hostNetwork: true
      containers:
        - name: app
          image: registry.example/platform/ingress-controller:1@sha256:2cd3ac03987666a977e7e0ce6e4e09fb0ed26b2d6b32fdab260c2b780504e686
          securityContext: { runAsNonRoot: true, readOnlyRootFilesystem: true }
          resources: { limits: { memory: 256Mi } }
          readinessProbe: { tcpSocket: { port: 8080 } }
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { namespace: platform, name: log-collector }
spec:
  selector: { matchLabels: { app: log-collector } }
  template:
    metadata:
      labels: { app: log-collector, team: platform }
    spec:
      containers:
        - name: app
          image: registry.example/platform/log-collector:1@sha256:86a83b3800c77b01e197d87c40949f99c562ff2d3a3f32eefcbd2600e0753fa1
          securityContext: { runAsNonRoot: true, privileged: true }
          resources: { limits: { memory: 256Mi } }
          readinessProbe: { tcpSocket: { port: 8080 } }
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { namespace: platform, name: monitoring-collector }
spec:
  selector: { matchLabels: { app: monitoring-collector } }
  template:
    metadata:
      labels: { app: monitoring-collector, team: platform }
    spec:
      containers:
        - name: app
          image: registry.example/platform/monitoring-collector:1@sha256:a408d89abf40349dfc8441ef4833e86741b26dc01f67406738dd711513b19f59
          securityContext: { runAsNonRoot: true, readOnlyRootFilesystem: true, privileged: true }
          resources: { limits: { memory: 256Mi } }
          readinessProbe: { tcpSocket: { port: 8080 } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { namespace: platform, name: certificate-distributor }
spec:
  selector: { matchLabels: { app: certificate-distributor } }
  template:
    metadata:
      labels: { app: certificate-distributor, team: platform }
    spec:
      containers:
        - name: app
          image: registry.example/platform/certificate-distributor:1@sha256:c0da4a7afdb8e69c291245e7f4d86a9dabced1c738928640ed102b0186cfdd50
          securityContext: { runAsNonRoot: true, readOnlyRootFilesystem: true }
          resources: { limits: { memory: 256Mi } }
          readinessProbe: { tcpSocket: { port: 8080 } }
          env: [{ name: DB_PASSWORD, value: hunter2 }]
---
apiVersion: apps/v1
kind: Deployment
metadata: { namespace: platform, name: registry-mirror }
spec:
  selector: { matchLabels: { app: registry-mirror } }
  template:
    metadata:
      labels: { app: registry-mirror, team: platform }
    spec:
      containers:
        - name: app
          image: registry.example/platform/registry-mirror:1
          securityContext: { runAsNonRoot: true, readOnlyRootFilesystem: true }
          resources: { limits: { memory: 256Mi } }
          readinessProbe: { tcpSocket: { port: 8080 } }
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { namespace: platform, name: backup-driver }
spec:
  selector: { matchLabels: { app: backup-driver } }
  template:
    metadata:
      labels: { app: backup-driver, team: platform }
    spec:
      containers:
        - name: app
          image: registry.example/platform/backup-driver:1@sha256:e95f15f586fc3ec3f020f0e223f9c3e4f4bde27a52da3822c76d18a75e8aa4ee
          securityContext: { runAsUser: 0, readOnlyRootFilesystem: true }
          readinessProbe: { tcpSocket: { port: 8080 } }
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { namespace: platform, name: network-plugin }
spec:
  selector: { matchLabels: { app: network-plugin } }
  template:
    metadata:
      labels: { app: network-plugin, team: platform }
    spec:
      hostNetwork: true
      containers:
        - name: app
          image: registry.example/platform/network-plugin:1@sha256:251a47589c6e5965975f634ff678adadc660302ae736d445c2133ba759b912d4
          securityContext: { runAsUser: 0, readOnlyRootFilesystem: true, privileged: true }
          resources: { limits: { memory: 256Mi } }
          readinessProbe: { tcpSocket: { port: 8080 } }
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { namespace: platform, name: node-agent }
spec:
  selector: { matchLabels: { app: node-agent } }
  template:
    metadata:
      labels: { app: node-agent }
    spec:
      containers:
        - name: app
          image: registry.example/platform/node-agent:1@sha256:144b4c67734147d88bd50a1f3c750707976f3588870412d0ebbd2b5b4b10d48a
          securityContext: { runAsUser: 0, readOnlyRootFilesystem: true, privileged: true }
          resources: { limits: { memory: 256Mi } }
          readinessProbe: { tcpSocket: { port: 8080 } }
