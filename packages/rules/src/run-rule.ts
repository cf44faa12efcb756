import type { FieldPath } from './edit.ts';
import type { ContainerContext, Fault, ImageFacts, Rule, RuleContext } from './rule.ts';
import type { ContainerView, PodView } from './workload.ts';

/** A fault whose paths start at the object. */
export interface PlacedFault extends Fault {
  container?: ContainerView;
}

export interface RuleTarget {
  /** Whether the object is of one of the rule's `kinds`. */
  ownKind: boolean;
  pod: PodView | undefined;
  /** Where the pod is in the object. */
  podField: FieldPath;
}

function place(fault: Fault, base: FieldPath, container?: ContainerView): PlacedFault {
  return {
    ...fault,
    field: [...base, ...fault.field],
    default: fault.default?.map(({ field, value }) => ({ field: [...base, ...field], value })),
    container,
  };
}

/** Runs each of a rule's checks on what it asks for. */
export function runRule(rule: Rule, { ownKind, pod, podField }: RuleTarget, context: RuleContext): PlacedFault[] {
  const faults: PlacedFault[] = [];
  if (ownKind) rule.checkObject?.(context.object, (fault) => faults.push(fault), context);
  if (!pod) return faults;
  rule.checkPod?.(pod, (fault) => faults.push(place(fault, podField)), context);
  if (!rule.checkContainer) return faults;
  const { options, object, namespace, replacement, limitRanges, teams, podSecurityVersion, images } = context;
  for (const view of pod.containers) {
    // Written out, because spreading `context` here costs more than most checks.
    const inner: ContainerContext = {
      options,
      object,
      namespace,
      replacement,
      limitRanges,
      teams,
      podSecurityVersion,
      images,
      pod,
      view,
    };
    rule.checkContainer(
      view.container,
      (fault) => faults.push(place(fault, [...podField, ...view.field], view)),
      inner,
    );
  }
  return faults;
}

export function kindsOf(rule: Rule, options: unknown): readonly string[] {
  return (options as { kinds?: string[] } | undefined)?.kinds ?? rule.kinds ?? [];
}

/** Whether a rule's `kinds` include this `group/Kind`. */
export function coversKind(kinds: readonly string[], groupKind: string): boolean {
  return kinds.some((kind) => kind === '*' || kind === groupKind || groupKind.endsWith(`/${kind}`));
}

export const offlineImages: ImageFacts = {
  needsSignature: () => false,
  digest: () => ({ state: 'offline' }),
  signature: () => ({ state: 'offline' }),
};
