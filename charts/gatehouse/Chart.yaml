apiVersion: v2
name: gatehouse
description: A mutating and a validating admission webhook that share one policy
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: '>=1.30.0-0'
