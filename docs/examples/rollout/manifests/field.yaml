apiVersion: v1
kind: Namespace
metadata: { name: field, labels: { team: field } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { namespace: field, name: work-order }
spec:
  selector: { matchLabels: { app: work-order } }
  template:
    metadata:
      labels: { app: work-order, team: field }
    spec:
      containers:
        - name: app
          image: registry.example/field/work-order:1@sha256:ffc40254ff5e3197e04b89de6642c3be95bee3aad4ee18077f9ff3dc58cfbe7b
          securityContext: { runAsNonRoot: true }
          resources: { limits: { memory: 256Mi } }
          readinessProbe: { tcpSocket: { port: 8080 } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { namespace: field, name: field-sync }
spec:
  selector: { matchLabels: { app: field-sync } }
  template:
    metadata:
      labels: { app: field-sync, team: field }
    spec:
      containers:
        - name: app
          image: registry.example/field/field-sync:1@sha256:63aaab0990258e53c4e4e7fbb8ccd182ed9bf81cd84065222ee99019e9c4b32d
          securityContext: { runAsNonRoot: true }
          readinessProbe: { tcpSocket: { port: 8080 } }
---
apiVersion: batch/v1
kind: CronJob
metadata: { namespace: field, name: field-upload-job }
spec:
  schedule: '0 3 * * *'
  jobTemplate:
    spec:
      template:
        metadata:
          labels: { app: field-upload-job, team: field }
        spec:
          restartPolicy: Never
          containers:
            - name: app
              image: registry.example/field/field-upload-job:1@sha256:482a1560cfb039e08cf7cc7a15895f9ccb94b97fa9b64a644f2a1e1865736363
              securityContext: { runAsNonRoot: true, readOnlyRootFilesystem: true }
              resources: { limits: { memory: 256Mi } }
