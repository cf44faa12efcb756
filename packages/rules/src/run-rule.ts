import { imagesOf, valueAt, type Container, type ContainerView, type FieldPath, type ImageView } from '@gatehouse/kube';
import { Context, type ConfiguredRule, type RuleInput } from './check-context.ts';
import { coversKind } from './kinds.ts';
import type { ContainerContext, Fault, ImageContext, Report, RuleContext } from './rule.ts';

/** A fault whose paths start at the object. */
export interface PlacedFault extends Fault {
  about: string;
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

/** The fields are written out, because spreading faults of so many shapes costs more than the checks that find them. */
function place(fault: Fault, base: FieldPath, about: string, view?: ContainerView, image?: ImageView): PlacedFault {
  const { field, problem, fix, amount, defaultedOnline, unchecked, failure, warnOnly, supersededBy } = fault;
  return {
    field: [...base, ...field],
    problem,
    fix,
    about: image ? aboutImage(image, about) : about,
    amount,
    container: view ?? fault.container,
    default: fault.default?.map((edit) => ({ field: [...base, ...edit.field], value: edit.value })),
    defaultedOnline,
    unchecked,
    failure,
    warnOnly,
    supersededBy,
    image,
    onRequest: undefined,
  };
}

/** What a check reports after it has returned would be lost, and the object admitted. */
function requireSynchronous(result: unknown): void {
  if (!(result instanceof Promise)) return;
  result.catch(() => undefined);
  throw new Error('its check returned a promise, but a check must be synchronous');
}

const NEEDS_REQUEST: Fault = {
  field: [],
  problem: 'may be refused for who sends it or for what it replaces, and there is no request here',
  fix: 'suppose a requester with --as and --as-group, or write a case for gatehouse test',
  about: '(request)',
  unchecked: true,
};

/** Runs each of a rule's checks on one object. Throws `TooManyFaults` if there are more than `room`. */
export function runRule(configured: ConfiguredRule, input: RuleInput, room = Infinity): PlacedFault[] {
  const { rule, kinds } = configured;
  const { object, pod, podField, containers } = input;
  const faults: PlacedFault[] = [];
  let repeats: Map<string, number> | undefined;

  const aboutOf = (fault: Fault, checked: unknown, view?: ContainerView): string => {
    if (fault.about != null || !rule.identifiedByField) return String(fault.about ?? '');
    // Items with no name would share one identity, so a second one would pass for the first.
    const about = describeField(checked, fault.field);
    const key = `${view?.container.name} ${about}`;
    const count = ((repeats ??= new Map<string, number>()).get(key) ?? 0) + 1;
    repeats.set(key, count);
    return count > 1 ? `${about} (${count})` : about;
  };
  let hasReadRequest = false;

  function run<Checked, Seen extends RuleContext>(
    check: (checked: Checked, report: Report, context: Seen) => void,
    checked: Checked,
    view?: ContainerView,
    image?: ImageView,
  ): void {
    const context = new Context(configured, input, view);
    const first = faults.length;
    const report: Report = (fault) => {
      if (faults.length >= room) throw new TooManyFaults();
      const base = checked === object ? [] : view && !image ? [...podField, ...view.field] : podField;
      faults.push(place(fault, base, aboutOf(fault, image ? pod : checked, view), view, image));
    };
    requireSynchronous(check.call(rule, checked, report, context as unknown as Seen));
    if (!context.hasReadRequest) return;
    hasReadRequest = true;
    for (const fault of faults.slice(first))
      Object.assign(
        fault,
        input.request ? { onRequest: true } : { onRequest: true, unchecked: true, default: undefined },
      );
  }

  if (!containers && rule.checkObject && coversKind(kinds, input.groupKind)) run(rule.checkObject, object);
  if (pod && !containers && rule.checkPod) run(rule.checkPod, pod);
  if (pod && rule.checkContainer) {
    for (const view of pod.containers)
      if (!containers || containers.has(view.container.name))
        run<Container, ContainerContext>(rule.checkContainer, view.container, view);
  }
  if (pod && rule.checkImage) {
    for (const image of imagesOf(pod))
      if (!containers || (image.container && containers.has(image.container.container.name)))
        run<ImageView, ImageContext>(rule.checkImage, image, image.container, image);
  }
  if (hasReadRequest && !input.request && !input.stored && !faults.some(({ onRequest }) => onRequest))
    faults.push(Object.assign(place(NEEDS_REQUEST, [], NEEDS_REQUEST.about!), { onRequest: true }));
  return faults;
}
