apiVersion: v1
kind: Namespace
metadata: { name: billing, labels: { team: billing } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { namespace: billing, name: billing }
spec:
  selector: { matchLabels: { app: billing } }
  template:
    metadata:
      labels: { app: billing, team: billing }
    spec:
      containers:
        - name: app
          image: registry.example/billing/billing:1@sha256:0c95c7ece1ce1a9750275ef1c6d7ad6b278f70d66592207783ffe7d58474cc01
          securityContext: { runAsUser: 0, readOnlyRootFilesystem: true }
          resources: { limits: { memory: 256Mi } }
          readinessProbe: { tcpSocket: { port: 8080 } }
          env: [{ name: DB_PASSWORD, value: hunter2 }]
---
apiVersion: apps/v1
kind: Deployment
metadata: { namespace: billing, name: report }
spec:
  selector: { matchLabels: { app: report } }
  template:
    metadata:
      labels: { app: report, team: billing }
    spec:
      containers:
        - name: app
          image: registry.example/billing/report:1
          securityContext: { runAsNonRoot: true, readOnlyRootFilesystem: true }
          resources: { limits: { memory: 256Mi } }
          readinessProbe: { tcpSocket: { port: 8080 } }
---
apiVersion: batch/v1
kind: CronJob
metadata: { namespace: billing, name: monthly-reconciliation }
spec:
  schedule: '0 3 * * *'
  jobTemplate:
    spec:
      template:
        metadata:
          labels: { app: monthly-reconciliation, team: billing }
        spec:
          restartPolicy: Never
          containers:
            - name: app
              image: registry.example/billing/monthly-reconciliation:1@sha256:7aa342f860730d8ddd1b5aa139fb8c56465d0807da87a1b8c2e3f87f4a68cc15
              securityContext: { runAsNonRoot: true, readOnlyRootFilesystem: true }
              resources: { limits: { memory: 256Mi } }
---
apiVersion: batch/v1
kind: CronJob
metadata: { namespace: billing, name: quarterly-archive }
spec:
  schedule: '0 3 * * *'
  jobTemplate:
    spec:
      template:
        metadata:
          labels: { app: quarterly-archive }
        spec:
          restartPolicy: Never
          containers:
            - name: app
              image: registry.example/billing/quarterly-archive:1@sha256:aedda8f16dd3a82cafd5d85edb28ad5394cf013ac166f336a184e978f039e113
              securityContext: { runAsNonRoot: true, readOnlyRootFilesystem: true }
              resources: { limits: { memory: 256Mi } }
