apiVersion: v1
kind: Namespace
metadata: { name: measurement, labels: { team: measurement } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { namespace: measurement, name: measurement-collector }
spec:
  selector: { matchLabels: { app: measurement-collector } }
  template:
    metadata:
      labels: { app: measurement-collector, team: measurement }
    spec:
      containers:
        - name: app
          image: registry.example/measurement/measurement-collector:1@sha256:492bc98a791f3eea9c85d79357ed0fea04c33952139e01764daad9c3fe06e101
          securityContext: { runAsNonRoot: true, readOnlyRootFilesystem: true }
          resources: { limits: { memory: 256Mi } }
          readinessProbe: { tcpSocket: { port: 8080 } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { namespace: measurement, name: validator }
spec:
  selector: { matchLabels: { app: validator } }
  template:
    metadata:
      labels: { app: validator, team: measurement }
    spec:
      containers:
        - name: app
          image: registry.example/measurement/validator:1@sha256:f82af32160bc53112ca118abbf57fa6fed47eb90291a1d1d92f438ae2ed74ef6
          securityContext: { runAsUser: 0, readOnlyRootFilesystem: true }
          resources: { limits: { memory: 256Mi } }
          readinessProbe: { tcpSocket: { port: 8080 } }
---
apiVersion: batch/v1
kind: CronJob
metadata: { namespace: measurement, name: measurement-backup-job }
spec:
  schedule: '0 3 * * *'
  jobTemplate:
    spec:
      template:
        metadata:
          labels: { app: measurement-backup-job, team: measurement }
        spec:
          restartPolicy: Never
          containers:
            - name: app
              image: registry.example/measurement/measurement-backup-job:1@sha256:5b7b5c4bb09f230db526c769ee900d54c57270331166fad2d519c1d1f2fa849c
              securityContext: { runAsNonRoot: true }
              resources: { limits: { memory: 256Mi } }
