# All that `--policy-from-cluster` needs. Bind it to the account of each application's CI.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { namespace: gatehouse, name: gatehouse-read-policy }
rules:
  - { apiGroups: [''], resources: [configmaps], resourceNames: [gatehouse-last-good], verbs: [get] }
