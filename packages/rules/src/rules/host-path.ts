import { defineRule } from '../rule.ts';

export const hostPath = defineRule({
  id: 'host-path',
  summary: "Pods do not mount the node's files.",
  why: "A hostPath volume can expose the node's credentials and the container runtime's socket.",
  severity: 'critical',
  example: {
    fails: { spec: { volumes: [{ name: 'data', hostPath: { path: '/var/data' } }] } },
    passes: { spec: { volumes: [{ name: 'data', emptyDir: {} }] } },
  },
  level: 'baseline',
  checkPod({ spec }, report) {
    spec.volumes?.forEach((volume, index) => {
      if (volume.hostPath == null) return;
      report({
        field: ['spec', 'volumes', index, 'hostPath'],
        problem: 'is set',
        fix: 'use an emptyDir or a PersistentVolumeClaim',
        about: volume.hostPath.path,
        supersededBy: ['volume-types'],
      });
    });
  },
});
