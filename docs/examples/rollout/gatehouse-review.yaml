version: 1
objects:
  subscriber/Deployment/portal-frontend:
    deploysPerWeek: 2
    findings:
      image-digest: defect
  subscriber/Deployment/subscriber-service:
    deploysPerWeek: 2
    findings:
      resource-limits: defect
      secret-in-env: defect
  subscriber/Deployment/notification:
    deploysPerWeek: 1
    findings:
      read-only-root-filesystem: defect
  subscriber/CronJob/portal-batch-job:
    deploysPerWeek: 0.5
    findings:
      resource-limits: defect
      health-probe: mismatch
  billing/Deployment/billing:
    deploysPerWeek: 2
    findings:
      run-as-non-root: defect
      secret-in-env: defect
  billing/Deployment/report:
    deploysPerWeek: 1
    findings:
      image-digest: defect
  billing/CronJob/monthly-reconciliation:
    deploysPerWeek: 0.2
    findings:
      health-probe: mismatch
  billing/CronJob/quarterly-archive:
    deploysPerWeek: 0.1
    findings:
      health-probe: mismatch
      owner-label: defect
  field/Deployment/work-order:
    deploysPerWeek: 2
    findings:
      read-only-root-filesystem: defect
  field/Deployment/field-sync:
    deploysPerWeek: 2
    findings:
      resource-limits: defect
      read-only-root-filesystem: defect
      image-signature: defect
  field/CronJob/field-upload-job:
    deploysPerWeek: 0.5
    findings:
      health-probe: mismatch
  measurement/Deployment/measurement-collector:
    deploysPerWeek: 2
  measurement/Deployment/validator:
    deploysPerWeek: 2
    findings:
      run-as-non-root: defect
  measurement/CronJob/measurement-backup-job:
    deploysPerWeek: 0.3
    findings:
      read-only-root-filesystem: defect
      health-probe: mismatch
  platform/Deployment/ingress-controller:
    deploysPerWeek: 0.5
    findings:
      host-namespaces: justified
  platform/DaemonSet/log-collector:
    deploysPerWeek: 0.5
    findings:
      read-only-root-filesystem: defect
      privileged: justified
  platform/DaemonSet/monitoring-collector:
    deploysPerWeek: 0.5
    findings:
      privileged: justified
  platform/Deployment/certificate-distributor:
    deploysPerWeek: 0.3
    findings:
      secret-in-env: defect
  platform/Deployment/registry-mirror:
    deploysPerWeek: 0.3
    findings:
      image-digest: defect
      image-signature: defect
  platform/DaemonSet/backup-driver:
    deploysPerWeek: 0.2
    pipeline: false
    findings:
      resource-limits: defect
      run-as-non-root: defect
  platform/DaemonSet/network-plugin:
    deploysPerWeek: 0.2
    pipeline: false
    findings:
      privileged: justified
      host-namespaces: justified
      run-as-non-root: justified
  platform/DaemonSet/node-agent:
    deploysPerWeek: 0.1
    pipeline: false
    findings:
      privileged: justified
      run-as-non-root: justified
      owner-label: defect
