import { valueAt, viewPod, type ContainerView, type FieldPath } from '@gatehouse/kube';
import type { Fault } from '@gatehouse/rules';
import { Budget } from '../language/cost.ts';
import { CelError } from '../language/errors.ts';
import { causesOf, containerDepth, type Cause } from '../tracing/causes.ts';
import { startsWith } from '../tracing/reasons.ts';
import type { Evaluation, Failure } from './evaluation.ts';
import { digestOf, identify, type Place } from './identity.ts';
import { TRACING_RESERVE } from './passes.ts';
import { HIDDEN_KEY, mayBeSecret, withKeysHidden } from './secrets.ts';

export function isOverBudget(error: unknown): boolean {
  return error instanceof CelError && error.code === 'cost';
}

const contents = new WeakMap<object, string>();

/** For a fault whose fields are not known, so that any change to the object makes it a new finding. */
export function aboutWhole({ object }: Place): string {
  if (!contents.has(object)) {
    const { labels, annotations } = object.metadata ?? {};
    contents.set(
      object,
      `object ${digestOf(JSON.stringify({ ...object, metadata: { labels, annotations }, status: undefined }))}`,
    );
  }
  return contents.get(object)!;
}

const containers = new WeakMap<object, Map<string, ContainerView>>();

function containerAt(field: FieldPath, { object, podField }: Place): ContainerView | undefined {
  if (containerDepth(field) !== podField.length + 3 || !startsWith(field, podField)) return undefined;
  if (!containers.has(object)) {
    const views = viewPod(valueAt(object, podField) ?? {}, false).containers;
    containers.set(object, new Map(views.map((view) => [view.field.join(), view])));
  }
  return containers.get(object)!.get(field.slice(podField.length, podField.length + 3).join());
}

/** A debug request passes over the faults of the containers that were there, but not one that the new one has a part in. */
function readsOtherContainer({ reads, field }: Cause): boolean {
  const own = ['object', ...field.slice(0, containerDepth(field))];
  return reads.some(({ path }) => containerDepth(path) > 0 && !startsWith(path, own));
}

/** An error may quote the value that caused it. */
function messageOf({ outcome, expression }: Failure, mayQuote: boolean): string {
  if (typeof outcome === 'string') return outcome;
  return `expression '${expression.source}' resulted in ${mayQuote ? `error: ${outcome.message}` : 'an error'}`;
}

function tracedFaults(failure: Failure, evaluation: Evaluation, place: Place): Fault[] {
  const causes = causesOf(withKeysHidden(evaluation.reasonsFor(failure.expression), place.groupKind));
  const isError = typeof failure.outcome !== 'string';
  const fix = messageOf(
    failure,
    isError && !causes.some(({ reads }) => reads.some((read) => mayBeSecret(read, place.groupKind))),
  );
  return causes.map((cause) => {
    const { about, amount } = identify(cause, place);
    const hiddenAt = cause.field.indexOf(HIDDEN_KEY);
    return {
      field: hiddenAt < 0 ? cause.field : cause.field.slice(0, hiddenAt),
      problem: cause.isUnset && hiddenAt < 0 ? 'is not set' : 'is refused',
      fix,
      // With nothing read, the expression refuses every object that it matches.
      about: about || `expression ${digestOf(failure.expression.source)}`,
      amount,
      container: place.isDebug && readsOtherContainer(cause) ? undefined : containerAt(cause.field, place),
    };
  });
}

/** One fault for each thing that makes a validation fail. The policy's message is the fix. */
export function faultsOf(failure: Failure, evaluation: Evaluation, place: Place, budget: Budget): Fault[] {
  for (const steps of [budget, new Budget(TRACING_RESERVE)]) {
    try {
      return steps.run(() => tracedFaults(failure, evaluation, place));
    } catch (error) {
      if (!isOverBudget(error)) throw error;
    }
  }
  const about = `${aboutWhole(place)} ${digestOf(failure.expression.source)}`;
  return [{ field: [], problem: 'is refused', fix: messageOf(failure, false), about }];
}

/**
 * A field that several bindings or validations refuse for one reason is reported once, with each message. Items with
 * no name are counted, so that a second one cannot pass for the first.
 */
export function distinct(faults: readonly Fault[]): Fault[] {
  if (faults.length < 2) return [...faults];
  const byPlace = new Map<string, Fault>();
  const counts = new Map<string, number>();
  for (const fault of faults) {
    const identity = `${fault.container?.container.name}\0${fault.about}`;
    const key = `${identity}\0${fault.field.join()}`;
    const same = byPlace.get(key);
    if (same) {
      if (!same.fix.includes(fault.fix)) same.fix += `; ${fault.fix}`;
      same.warnOnly &&= fault.warnOnly;
      continue;
    }
    const count = (counts.get(identity) ?? 0) + 1;
    counts.set(identity, count);
    byPlace.set(key, { ...fault, about: count > 1 ? `${fault.about} (${count})` : fault.about });
  }
  return [...byPlace.values()];
}
