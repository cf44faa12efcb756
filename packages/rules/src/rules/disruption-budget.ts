import { selects, type KubeObject, type Labels, type LabelSelector } from '@gatehouse/kube';
import { defineRule, type Report, type RuleContext } from '../rule.ts';

interface Budget {
  selector?: LabelSelector;
  minAvailable?: number | string;
  maxUnavailable?: number | string;
}

interface Scaled {
  replicas?: number;
  template?: { metadata?: { labels?: Labels } };
}

interface Autoscaler {
  minReplicas?: number;
  scaleTargetRef: { kind?: string };
}

const BUDGET = 'policy/PodDisruptionBudget';
/** Helm and Argo CD send a budget before its workload, so the replicas that it needs may be about to come. */
const SENT_FIRST = ['meta.helm.sh/release-name', 'argocd.argoproj.io/tracking-id'];
const WORKLOADS = ['Deployment', 'StatefulSet'];
const AUTOSCALER = 'autoscaling/HorizontalPodAutoscaler';
const POD_LABELS = 'spec.template.metadata.labels';

/** The fewest Pods that a selector covers. `added` is a workload that is not stored yet. */
function countPods(
  selector: LabelSelector,
  { cluster, namespace: { name: namespace } }: RuleContext,
  added?: KubeObject,
): number {
  const label = Object.entries(selector.matchLabels ?? {})
    .at(0)
    ?.join('=');
  let count = 0;
  for (const kind of WORKLOADS) {
    const stored = label
      ? cluster.find(`apps/${kind}`, POD_LABELS, label, namespace)
      : cluster.list(`apps/${kind}`, namespace);
    const all =
      added?.kind === kind ? [...stored.filter((one) => one.metadata!.name !== added.metadata?.name), added] : stored;
    for (const { metadata, spec } of all) {
      const { replicas, template } = (spec ?? {}) as Scaled;
      if (!template?.metadata?.labels || !selects(selector, template.metadata.labels)) continue;
      const autoscaler = cluster
        .find(AUTOSCALER, 'spec.scaleTargetRef', `name=${metadata?.name}`, namespace)
        .map((found) => found.spec as Autoscaler)
        .find(({ scaleTargetRef }) => scaleTargetRef.kind === kind);
      count += (autoscaler ? autoscaler.minReplicas : replicas) ?? 1;
    }
  }
  return count;
}

/** In words, how many Pods a `minAvailable` allows no eviction from. Undefined if it allows one. */
function blockedBy({ selector, minAvailable }: Budget, context: RuleContext, added?: KubeObject): string | undefined {
  if (!selector || minAvailable == null) return undefined;
  const pods = countPods(selector, context, added);
  const needed =
    typeof minAvailable === 'string' ? Math.ceil((Number.parseInt(minAvailable) * pods) / 100) : minAvailable;
  return pods > 0 && needed >= pods ? `${pods} ${pods === 1 ? 'replica' : 'replicas'}` : undefined;
}

/** Helm creates a budget before its workload. This only warns, so that a restore of both is never refused. */
function checkNewWorkload(workload: KubeObject, report: Report, context: RuleContext): void {
  const labels = (workload.spec as Scaled | undefined)?.template?.metadata?.labels ?? {};
  for (const { metadata, spec = {} } of context.cluster.list(BUDGET, context.namespace.name)) {
    const { selector } = spec as Budget;
    const replicas = selector && selects(selector, labels) && blockedBy(spec as Budget, context, workload);
    if (!replicas) continue;
    report({
      field: ['spec', 'replicas'],
      problem: `gives the PodDisruptionBudget ${metadata!.name} ${replicas}, from which it allows no eviction`,
      fix: 'add replicas, or use maxUnavailable: 1 in the budget',
      about: metadata!.name,
      warnOnly: true,
    });
  }
}

const budget = (spec: Budget): object => ({
  apiVersion: 'policy/v1',
  kind: 'PodDisruptionBudget',
  spec: { selector: { matchLabels: { app: 'web' } }, ...spec },
});

export const disruptionBudget = defineRule({
  id: 'disruption-budget',
  summary: "A PodDisruptionBudget allows an eviction, given its workload's replicas.",
  why:
    'A budget that allows none stops every drain of its nodes, and so every upgrade. An autoscaled workload counts with its minimum. ' +
    'Helm and Argo CD send a budget before its workload, so theirs only get a warning for too few replicas, as does a new workload. `check` refuses both, and the audit finds a workload that has been scaled down.',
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
  kinds: [BUDGET, ...WORKLOADS.map((kind) => `apps/${kind}`)],
  reads: {
    [BUDGET]: ['spec.minAvailable', 'spec.selector'],
    ...Object.fromEntries(WORKLOADS.map((kind) => [`apps/${kind}`, ['spec.replicas', POD_LABELS]])),
    [AUTOSCALER]: ['spec.minReplicas', 'spec.scaleTargetRef'],
  },
  checkObject(object, report, context) {
    if (WORKLOADS.includes(object.kind)) {
      if (context.arrival.operation === 'CREATE') checkNewWorkload(object, report, context);
      return;
    }
    const { selector, minAvailable, maxUnavailable } = (object.spec ?? {}) as Budget;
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
    const fix = 'use maxUnavailable: 1 in its place, or add the replicas first';
    if (minAvailable === '100%') return report({ field, problem: 'is 100%, which allows no eviction', fix });
    const replicas = blockedBy({ selector, minAvailable }, context);
    const warnOnly =
      SENT_FIRST.some((key) => object.metadata?.annotations?.[key]) && context.arrival.operation !== undefined;
    if (replicas)
      report({ field, problem: `is ${minAvailable}, which allows no eviction from ${replicas}`, fix, warnOnly });
  },
});
