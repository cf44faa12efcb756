import type { ContainerView, FieldPath, KubeObject, PodView } from '@gatehouse/kube';
import type { ContainerContext, Fault, Report, Rule, RuleContext } from './rule.ts';

/** A fault whose paths start at the object. */
export interface PlacedFault extends Fault {
  container?: ContainerView;
}

const NO_FAULTS: PlacedFault[] = [];

/** Written out, because spreading faults of so many shapes costs more than the checks that find them. */
function place(fault: Fault, base: FieldPath, container?: ContainerView): PlacedFault {
  const { field, problem, fix, unchecked, lookupFailed, warnOnly, supersededBy } = fault;
  const edits = fault.default?.map((edit) => ({ field: [...base, ...edit.field], value: edit.value }));
  return {
    field: [...base, ...field],
    problem,
    fix,
    default: edits,
    unchecked,
    lookupFailed,
    warnOnly,
    supersededBy,
    container,
  };
}

/** Runs rules on one object. All their checks share its context and its `report`, so a rule that finds nothing allocates nothing. */
export class RuleRunner {
  private readonly context: ContainerContext;
  private readonly podField: FieldPath;
  private faults = NO_FAULTS;
  private inPod = false;
  private view: ContainerView | undefined;

  constructor(facts: Omit<RuleContext, 'options'>, podField: FieldPath) {
    const { object, namespace, replacement, limitRanges, teams, podSecurityVersion, images } = facts;
    // `pod` and `view` are set before any check that may read them.
    this.context = {
      options: undefined,
      object,
      namespace,
      replacement,
      limitRanges,
      teams,
      podSecurityVersion,
      images,
      pod: undefined!,
      view: undefined!,
    };
    this.podField = podField;
  }

  /** `ownKind` says whether the object is of one of the rule's `kinds`. */
  run(
    rule: Rule,
    options: unknown,
    object: KubeObject,
    ownKind: boolean,
    pod: PodView | undefined,
  ): readonly PlacedFault[] {
    const { context, report } = this;
    context.options = options;
    context.object = object;
    this.faults = NO_FAULTS;
    this.view = undefined;
    this.inPod = false;
    if (ownKind) rule.checkObject?.(object, report, context);
    if (!pod) return this.faults;
    this.inPod = true;
    context.pod = pod;
    rule.checkPod?.(pod, report, context);
    if (!rule.checkContainer) return this.faults;
    for (const view of pod.containers) {
      context.view = this.view = view;
      rule.checkContainer(view.container, report, context);
    }
    return this.faults;
  }

  private readonly report: Report = (fault) => {
    const { view, podField } = this;
    if (this.faults === NO_FAULTS) this.faults = [];
    this.faults.push(place(fault, view ? [...podField, ...view.field] : this.inPod ? podField : [], view));
  };
}

export function kindsOf(rule: Rule, options: unknown): readonly string[] {
  return (options as { kinds?: string[] } | undefined)?.kinds ?? rule.kinds ?? [];
}

/** Whether a rule's `kinds` include this `group/Kind`. */
export function coversKind(kinds: readonly string[], groupKind: string): boolean {
  return kinds.some((kind) => kind === '*' || kind === groupKind || groupKind.endsWith(`/${kind}`));
}
