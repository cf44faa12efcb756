import { holderOf, imagesOf, valueAt, type ContainerView, type FieldPath, type ImageView } from '@gatehouse/kube';
import { Context, type ConfiguredRule, type RuleInput } from './check-context.ts';
import { coversKind } from './kinds.ts';
import type { ContainerContext, Fault, ImageContext, Report, Rule } from './rule.ts';

/** A fault whose paths start at the object. */
export interface PlacedFault extends Fault {
  about: string;
  /** For a fault that is identified by its field: its place among those of the same field, from 1. */
  occurrence?: number;
  /** Set for the faults of `checkImage`. */
  image?: ImageView;
  /** Its check read the request, so it is a verdict on the request and not on the object alone. */
  onRequest?: boolean;
}

/** Ends a rule's check as soon as it has found more than there is room for. */
export class TooManyFaults extends Error {
  readonly code = 'too-many-faults';
}

/** The field with each list index replaced by its item's name, or left out if the item has none. */
function describeField(root: unknown, field: FieldPath): string {
  const steps = field.map((step, depth) =>
    typeof step === 'number' ? valueAt(root, [...field.slice(0, depth + 1), 'name']) : step,
  );
  return steps.filter((step) => typeof step === 'string').join('.');
}

/** A volume's finding has no container to tell it from another volume's, so it is also about the volume. */
export function aboutImage({ volume }: ImageView, about: string): string {
  return volume === undefined ? about : `volume ${volume} ${about}`.trim();
}

const NEEDS_REQUEST: Fault = {
  field: [],
  problem: 'may be refused for who sends it or for what it replaces, and there is no request here',
  fix: 'suppose a requester with --as and --as-group, or write a case for gatehouse test',
  about: '(request)',
  unchecked: true,
};

const ROOT: FieldPath = [];

/** One rule's run on one object. It places what the checks report, by what is being checked at the time. */
class Run {
  readonly faults: PlacedFault[] = [];
  readonly context: Context;
  /** Whether any of its checks has read the request. */
  hasReadRequest = false;
  isOver = false;
  private readonly rule: Rule;
  private readonly input: RuleInput;
  private readonly room: number;
  private base = ROOT;
  private image: ImageView | undefined;
  private firstOfCheck = 0;
  private occurrences: Map<string, number> | undefined;

  constructor(configured: ConfiguredRule, input: RuleInput, room: number) {
    this.context = new Context(configured, input);
    this.rule = configured.rule;
    this.input = input;
    this.room = room;
  }

  /** Starts a check of the Pod, or of one of its containers or images. Until the first, the object is being checked. */
  enterPod(view?: ContainerView, image?: ImageView): void {
    this.base = this.input.podField;
    this.context.view = view;
    this.image = image;
  }

  /** Ends a check, given what it returned. What it reported after that would be lost, and the object admitted. */
  end(result: unknown): void {
    if (result instanceof Promise) {
      result.catch(() => undefined);
      throw new Error('its check returned a promise, but a check must be synchronous');
    }
    if (this.context.hasReadRequest) {
      const unknown = this.input.request ? {} : { unchecked: true, default: undefined };
      for (const fault of this.faults.slice(this.firstOfCheck)) Object.assign(fault, { onRequest: true }, unknown);
      this.hasReadRequest = true;
      this.context.hasReadRequest = false;
    }
    this.firstOfCheck = this.faults.length;
  }

  /** The fields are written out, because spreading faults of so many shapes costs more than the checks that find them. */
  readonly report: Report = (fault) => {
    if (this.isOver) throw new Error(`${this.rule.id} reported after its check had returned, so its finding was lost`);
    if (!(fault.field instanceof Array)) throw new Error("a fault's field must be a list, such as ['image']");
    if (this.faults.length >= this.room) throw new TooManyFaults();
    if (fault.container && this.input.containers?.has(fault.container.container.name) === false) return;
    const { image } = this;
    const { view } = this.context;
    const base = view && !image ? [...this.base, ...view.field] : this.base;
    const isByField = fault.about == null && this.rule.identifiedByField === true;
    const about = isByField ? describeField(valueAt(this.input.object, base), fault.field) : String(fault.about ?? '');
    this.faults.push({
      field: [...base, ...fault.field],
      problem: fault.problem,
      fix: fault.fix,
      about: image ? aboutImage(image, about) : about,
      occurrence: isByField ? this.count(`${view?.container.name} ${about}`) : undefined,
      amount: fault.amount,
      milderThan: fault.milderThan,
      container: view ?? fault.container,
      default: fault.default?.map((edit) => ({ field: [...base, ...edit.field], value: edit.value })),
      defaultedOnline: fault.defaultedOnline,
      unchecked: fault.unchecked,
      failure: fault.failure,
      warnOnly: fault.warnOnly,
      supersededBy: fault.supersededBy,
      image,
      onRequest: undefined,
    });
  };

  private count(key: string): number {
    const occurrences = (this.occurrences ??= new Map<string, number>());
    return occurrences.set(key, (occurrences.get(key) ?? 0) + 1).get(key)!;
  }
}

function runChecks({ rule, kinds }: ConfiguredRule, input: RuleInput, run: Run): void {
  const { object, pod, containers } = input;
  const { report } = run;
  // A check of a container or an image is only run where the context has its Pod.
  const context = run.context as unknown as ContainerContext & ImageContext;
  if (
    (!containers || rule.checksDebugRequests) &&
    kinds.length > 0 &&
    rule.checkObject &&
    coversKind(kinds, input.groupKind)
  )
    run.end(rule.checkObject(object, report, context));
  if (pod && !containers && rule.checkPod) {
    run.enterPod();
    run.end(rule.checkPod(pod, report, context));
  }
  if (pod && rule.checkContainer) {
    for (const view of pod.containers) {
      if (containers && !containers.has(view.container.name)) continue;
      run.enterPod(view);
      run.end(rule.checkContainer(view.container, report, context));
    }
  }
  if (pod && rule.checkImage) {
    for (const image of imagesOf(pod)) {
      if (containers && !containers.has(holderOf(image))) continue;
      run.enterPod(image.container, image);
      run.end(rule.checkImage(image, report, context));
    }
  }
}

/** Runs each of a rule's checks on one object. Throws `TooManyFaults` if there are more than `room`. */
export function runRule(configured: ConfiguredRule, input: RuleInput, room = Infinity): PlacedFault[] {
  const run = new Run(configured, input, room);
  const { faults } = run;
  try {
    runChecks(configured, input, run);
  } catch (error) {
    // A check that takes the request for granted has no verdict where there is none.
    if (input.request || !run.context.hasReadRequest || !(error instanceof TypeError)) throw error;
    run.end(undefined);
  }
  run.isOver = true;
  if (run.hasReadRequest && !input.request && !input.stored && !faults.some(({ onRequest }) => onRequest))
    faults.push({ ...NEEDS_REQUEST, about: NEEDS_REQUEST.about!, onRequest: true });
  return faults;
}
