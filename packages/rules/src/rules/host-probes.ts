import type { FieldPath, Handler } from '@gatehouse/kube';
import { defineRule, type Report } from '../rule.ts';

function checkHandler(handler: Handler | undefined, at: FieldPath, report: Report): void {
  for (const action of ['httpGet', 'tcpSocket'] as const) {
    const host = handler?.[action]?.host;
    if (host) report({ field: [...at, action, 'host'], problem: 'is set', fix: 'remove it', about: host });
  }
}

export const hostProbes = defineRule({
  id: 'host-probes',
  summary: 'Probes and lifecycle hooks name no host (from v1.34).',
  why: "The kubelet would call that host from the node's network.",
  severity: 'high',
  example: {
    fails: { livenessProbe: { tcpSocket: { host: 'db.example', port: 5432 } } },
    passes: { livenessProbe: { tcpSocket: { port: 5432 } } },
  },
  level: 'baseline',
  checkContainer({ livenessProbe, readinessProbe, startupProbe, lifecycle }, report, { podSecurityVersion }) {
    if (podSecurityVersion < 34) return;
    checkHandler(livenessProbe, ['livenessProbe'], report);
    checkHandler(readinessProbe, ['readinessProbe'], report);
    checkHandler(startupProbe, ['startupProbe'], report);
    checkHandler(lifecycle?.postStart, ['lifecycle', 'postStart'], report);
    checkHandler(lifecycle?.preStop, ['lifecycle', 'preStop'], report);
  },
});
