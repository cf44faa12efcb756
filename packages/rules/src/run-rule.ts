import { imagesOf, valueAt, type ContainerView, type FieldPath, type ImageView, type PodView } from '@gatehouse/kube';
import type { ImageFacts } from './image-facts.ts';
import type { ContainerContext, Fault, Report, Rule, RuleContext } from './rule.ts';

/** A fault whose paths start at the object. */
export interface PlacedFault extends Fault {
  about: string;
  /** Set for the faults of `checkImage`. */
  image?: ImageView;
}

/** A rule with the settings that a policy gives it. */
export interface ConfiguredRule {
  rule: Rule;
  options: unknown;
  /** The kinds that its `checkObject` gets. */
  kinds: readonly string[];
  /** Whether its default may be applied. */
  mayDefault: boolean;
}

/** One object, as every rule is shown it. */
export interface RuleInput extends Omit<RuleContext, 'options'> {
  /** `group/Kind`. */
  groupKind: string;
  /** Absent if the object has no Pod, or if its Pod is not to be checked. */
  pod: PodView | undefined;
  podField: FieldPath;
  /** When set, only the containers of these names are checked. */
  containers?: ReadonlySet<string>;
  imageFacts(rule: Rule): ImageFacts;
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
  };
}

/** What a check reports after it has returned would be lost, and the object admitted. */
function requireSynchronous(result: unknown): void {
  if (!(result instanceof Promise)) return;
  result.catch(() => undefined);
  throw new Error('its check returned a promise, but a check must be synchronous');
}

/** Each check gets a context of its own, so that it cannot change what another sees. */
function contextOf<Pod, View>(
  input: RuleInput,
  options: unknown,
  pod: Pod,
  view: View,
): RuleContext & { pod: Pod; view: View } {
  const { object, namespace, replacement, limitRanges, teams, podSecurityVersion } = input;
  return { options, object, namespace, replacement, limitRanges, teams, podSecurityVersion, pod, view };
}

/** Runs each of a rule's checks on one object. Throws `TooManyFaults` if there are more than `room`. */
export function runRule(
  { rule, options, kinds, mayDefault }: ConfiguredRule,
  input: RuleInput,
  room = Infinity,
): PlacedFault[] {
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
  const reporter =
    (checked: unknown, base: FieldPath, view?: ContainerView, image?: ImageView): Report =>
    (fault) => {
      if (faults.length >= room) throw new TooManyFaults();
      const start = view && !image ? [...base, ...view.field] : base;
      faults.push(place(fault, start, aboutOf(fault, checked, view), view, image));
    };

  if (!containers && rule.checkObject && coversKind(kinds, input.groupKind))
    requireSynchronous(rule.checkObject(object, reporter(object, []), contextOf(input, options, pod, undefined)));
  if (!pod) return faults;
  if (!containers && rule.checkPod)
    requireSynchronous(rule.checkPod(pod, reporter(pod, podField), contextOf(input, options, pod, undefined)));
  if (rule.checkContainer) {
    for (const view of pod.containers) {
      if (containers && !containers.has(view.container.name)) continue;
      const context: ContainerContext = contextOf(input, options, pod, view);
      requireSynchronous(rule.checkContainer(view.container, reporter(view.container, podField, view), context));
    }
  }
  if (rule.checkImage) {
    const context = Object.assign(contextOf(input, options, pod, undefined), {
      images: input.imageFacts(rule),
      mayDefault,
    });
    for (const image of imagesOf(pod)) {
      if (containers && !(image.container && containers.has(image.container.container.name))) continue;
      requireSynchronous(rule.checkImage(image, reporter(pod, podField, image.container, image), context));
    }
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
