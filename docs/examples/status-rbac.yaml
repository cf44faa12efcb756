# What `gatehouse status` reads. Bind the Role in its namespace, and the ClusterRole with a ClusterRoleBinding.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { namespace: gatehouse, name: gatehouse-status }
rules:
  - { apiGroups: [coordination.k8s.io], resources: [leases], verbs: [list] }
  - { apiGroups: [''], resources: [configmaps], verbs: [get] }
  - { apiGroups: [''], resources: [pods], verbs: [list] }
  - { apiGroups: [apps], resources: [deployments], verbs: [get] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: gatehouse-status }
rules:
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    verbs: [get, list]
