// A read of the request ties a verdict to that request. So the tracer reads it only where the real evaluation did.
import { find } from '../language/access.ts';
import { CelError } from '../language/errors.ts';
import { NO_READS } from './reasons.ts';
import { attempt, type Traced } from './traced.ts';

/** Stands for a part of the request that is not known, or that the tracer may not read. */
export const UNKNOWN: Traced = { value: new CelError('evaluation', 'the request is not known'), reasons: NO_READS };

/** Tracing is synchronous, so one is enough. The tracers of an expression's variables share it. */
let running: { isReached: boolean; hasRead: boolean; withheld: number } | undefined;

/** The traces that went without the request, each with a way to make it again. */
const incomplete = new WeakMap<Traced, () => Traced>();

const mayRead = (): boolean => (running!.hasRead ||= running!.isReached);

function withhold(instead = UNKNOWN): Traced {
  running!.withheld++;
  return instead;
}

/** Wraps the trace of a whole expression or variable. */
export function watchingRequest(trace: () => Traced): Traced {
  const outer = running;
  const state = (running ??= { isReached: true, hasRead: false, withheld: 0 });
  const { withheld } = state;
  try {
    const traced = { ...trace() };
    let again: Traced | undefined;
    if (state.withheld > withheld) incomplete.set(traced, () => (again ??= watchingRequest(trace)));
    return traced;
  } finally {
    running = outer;
  }
}

/** Traces a part of an expression that the real evaluation may have passed over. */
export function reaching<Result>(isReached: boolean, trace: () => Result): Result {
  const state = running!;
  const before = state.isReached;
  state.isReached &&= isReached;
  const result = trace();
  state.isReached = before;
  return result;
}

/** A variable is traced once, and that may have been where the request could not be read. */
export function variableAt(name: string, variable: (name: string) => Traced): Traced {
  if (name === 'oldObject' && !running!.isReached && !running!.hasRead) return withhold();
  const traced = variable(name);
  if (name === 'oldObject' && traced.value instanceof CelError) return UNKNOWN;
  if (name === 'oldObject' && traced.value !== null) running!.hasRead = true;
  const again = incomplete.get(traced);
  if (!again) return traced;
  return running!.isReached || running!.hasRead ? again() : withhold(traced);
}

/** The fields of `request` that the object does not give away are getters, which throw where there is no request. */
export function isUnknown({ field, value }: Traced, key: Traced['value']): boolean {
  if (value === UNKNOWN.value || key === UNKNOWN.value) return true;
  if (field?.path.length !== 1 || field.path[0] !== 'request' || typeof key !== 'string') return false;
  if (!Object.getOwnPropertyDescriptor(field.found, key)?.get) return false;
  if (mayRead()) return attempt(() => find(field.found, key) ?? null) instanceof CelError;
  withhold();
  return true;
}
