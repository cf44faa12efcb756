import { selects, valueAt, type KubeObject, type Labels, type LabelSelector } from '@gatehouse/kube';
import { defineRule, type RuleContext } from '../rule.ts';

interface Budget {
  selector?: LabelSelector;
  minAvailable?: number | string;
  maxUnavailable?: number | string;
}

interface Scaled {
  replicas?: number;
  template?: { metadata?: { labels?: Labels } };
}

const WORKLOADS = ['Deployment', 'StatefulSet'];
const AUTOSCALER = 'autoscaling/HorizontalPodAutoscaler';
const WORKLOAD_FIELDS = ['spec.replicas', 'spec.template.metadata.labels'];

/** A manifest often leaves `replicas` to an autoscaler, which keeps at least its minimum. */
function replicasOf(kind: string, { metadata, spec }: KubeObject, { cluster, namespace }: RuleContext): number {
  const { replicas = 1 } = spec as Scaled;
  const autoscaler = cluster.list(AUTOSCALER, namespace.name).find((each) => {
    const target = valueAt(each, ['spec', 'scaleTargetRef']) as { kind?: string; name?: string } | undefined;
    return target?.kind === kind && target.name === metadata!.name;
  });
  return Math.max(replicas ?? 1, autoscaler ? Number(valueAt(autoscaler, ['spec', 'minReplicas']) ?? 1) : 0);
}

function countPods(selector: LabelSelector, context: RuleContext): number {
  let count = 0;
  for (const kind of WORKLOADS) {
    for (const workload of context.cluster.list(`apps/${kind}`, context.namespace.name)) {
      const labels = (workload.spec as Scaled | undefined)?.template?.metadata?.labels;
      if (labels && selects(selector, labels)) count += replicasOf(kind, workload, context);
    }
  }
  return count;
}

const budget = (spec: Budget): object => ({
  apiVersion: 'policy/v1',
  kind: 'PodDisruptionBudget',
  spec: { selector: { matchLabels: { app: 'web' } }, ...spec },
});

export const disruptionBudget = defineRule({
  id: 'disruption-budget',
  summary: "A PodDisruptionBudget allows an eviction, given its workload's replicas.",
  why: 'A budget that allows none stops every drain of its nodes, and so every upgrade.',
  example: {
    given: {
      objects: [
        {
          apiVersion: 'apps/v1',
          kind: 'Deployment',
          metadata: { namespace: 'shop', name: 'web' },
          spec: { replicas: 2, template: { metadata: { labels: { app: 'web' } } } },
        },
      ],
    },
    fails: budget({ minAvailable: 2 }),
    passes: budget({ maxUnavailable: 1 }),
  },
  kinds: ['policy/PodDisruptionBudget'],
  reads: {
    ...Object.fromEntries(WORKLOADS.map((kind) => [`apps/${kind}`, WORKLOAD_FIELDS])),
    [AUTOSCALER]: ['spec.minReplicas', 'spec.scaleTargetRef'],
  },
  checkObject({ spec }, report, context) {
    const { selector, minAvailable, maxUnavailable } = (spec ?? {}) as Budget;
    // A budget with no selector covers no Pod.
    if (!selector) return;
    // Kubernetes rounds a percentage up, so any other maxUnavailable allows one eviction.
    if (maxUnavailable != null && Number.parseInt(String(maxUnavailable)) === 0)
      report({
        field: ['spec', 'maxUnavailable'],
        problem: 'is zero, which allows no eviction',
        fix: 'set it to 1 or more',
      });
    if (minAvailable == null) return;
    const field = ['spec', 'minAvailable'];
    const fix = 'use maxUnavailable: 1 in its place, or add replicas';
    if (minAvailable === '100%') return report({ field, problem: 'is 100%, which allows no eviction', fix });
    const pods = countPods(selector, context);
    const needed =
      typeof minAvailable === 'string' ? Math.ceil((Number.parseInt(minAvailable) * pods) / 100) : minAvailable;
    if (pods > 0 && needed >= pods)
      report({
        field,
        problem: `is ${minAvailable}, which allows no eviction from ${pods} ${pods === 1 ? 'replica' : 'replicas'}`,
        fix,
      });
  },
});
