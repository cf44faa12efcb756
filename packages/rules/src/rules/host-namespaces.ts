import { defineRule } from '../rule.ts';

export const hostNamespaces = defineRule({
  id: 'host-namespaces',
  summary: "Pods do not share the node's network, processes or IPC.",
  why: "A Pod in the node's namespaces can watch and reach what every other Pod does.",
  severity: 'critical',
  example: { fails: { spec: { hostNetwork: true } }, passes: { spec: { hostNetwork: false } } },
  defaultOn: true,
  level: 'baseline',
  checkPod({ spec }, report) {
    for (const name of ['hostNetwork', 'hostPID', 'hostIPC'] as const) {
      if (spec[name]) report({ field: ['spec', name], problem: 'is true', fix: 'remove it', about: name });
    }
  },
});
