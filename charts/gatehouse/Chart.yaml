apiVersion: v2
name: gatehouse
description: A mutating and a validating admission webhook that share one policy
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: '>=1.30.0-0'
