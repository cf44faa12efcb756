apiVersion: v1
kind: Namespace
metadata: { name: subscriber, labels: { team: subscriber } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { namespace: subscriber, name: portal-frontend }
spec:
  selector: { matchLabels: { app: portal-frontend } }
  template:
    metadata:
      labels: { app: portal-frontend, team: subscriber }
    spec:
      containers:
        - name: app
          image: registry.example/subscriber/portal-frontend:1
          securityContext: { runAsNonRoot: true, readOnlyRootFilesystem: true }
          resources: { limits: { memory: 256Mi } }
          readinessProbe: { tcpSocket: { port: 8080 } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { namespace: subscriber, name: subscriber-service }
spec:
  selector: { matchLabels: { app: subscriber-service } }
  template:
    metadata:
      labels: { app: subscriber-service, team: subscriber }
    spec:
      containers:
        - name: app
          image: registry.example/subscriber/subscriber-service:1@sha256:96c671a813d4ab7fa8a20c9273d5ead853950855fc9f6e10ccbddd4e3638aefa
          securityContext: { runAsNonRoot: true, readOnlyRootFilesystem: true }
          readinessProbe: { tcpSocket: { port: 8080 } }
          env: [{ name: DB_PASSWORD, value: hunter2 }]
---
apiVersion: apps/v1
kind: Deployment
metadata: { namespace: subscriber, name: notification }
spec:
  selector: { matchLabels: { app: notification } }
  template:
    metadata:
      labels: { app: notification, team: subscriber }
    spec:
      containers:
        - name: app
          image: registry.example/subscriber/notification:1@sha256:1242ab99f6773a843ffe3860c98564b38ca0ef5ad3e36df681c3fb60ca243aa4
          securityContext: { runAsNonRoot: true }
          resources: { limits: { memory: 256Mi } }
          readinessProbe: { tcpSocket: { port: 8080 } }
---
apiVersion: batch/v1
kind: CronJob
metadata: { namespace: subscriber, name: portal-batch-job }
spec:
  schedule: '0 3 * * *'
  jobTemplate:
    spec:
      template:
        metadata:
          labels: { app: portal-batch-job, team: subscriber }
        spec:
          restartPolicy: Never
          containers:
            - name: app
              image: registry.example/subscriber/portal-batch-job:1@sha256:8cb5ffbebe048145749271dc0d90b9e9ecb8040a45c23c6bb5c800927a4b60ff
              securityContext: { runAsNonRoot: true, readOnlyRootFilesystem: true }
