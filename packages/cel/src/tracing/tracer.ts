// Runs a failed expression again, slowly and with no short cuts, to learn which fields gave it its value.
import { find, select } from '../language/access.ts';
import { spend } from '../language/cost.ts';
import { CelError } from '../language/errors.ts';
import { decide, fold, itemsOf, pairAt, truth } from '../language/loops.ts';
import type { Call, Loop, Node } from '../language/tree.ts';
import { isList, isMap, lookUp, Optional, type List, type Value } from '../language/values.ts';
import { junctionReasons } from './junctions.ts';
import { asGuard, asOne, isOfKind, NO_READS, readsIn, together, type Reasons } from './reasons.ts';
import { isUnknown, reaching, UNKNOWN, variableAt, watchingRequest } from './request.ts';
import { attempt, itemsIn, unwrapped, used, valueOf, type Traced } from './traced.ts';

const STEPS_PER_NODE = 6;
/** These give back their argument in another wrapping, so the result still stands for the same field. */
const WRAPPERS = new Set(['dyn', 'value', 'optional.of']);

interface Step {
  item: Traced;
  when: Traced | undefined;
  body: Traced | undefined;
}

/** One step into a map or a list. The path goes on past a field that is not set. */
function inside(holder: Traced, key: Traced, value: Traced['value']): Traced {
  const name = key.value;
  const reasons = together([holder.reasons, asGuard(used(key))]);
  const item = typeof name === 'number' ? holder.items?.[name] : undefined;
  if (item) return { ...item, value };
  if (!holder.field || (typeof name !== 'string' && typeof name !== 'number')) {
    return { value, reasons: together([used(holder), used(key)]) };
  }
  const { path, found } = holder.field;
  const child = typeof name === 'string' && isList(found) ? undefined : find(found, name);
  const from =
    key.field || key.reasons !== NO_READS
      ? readsIn([used(key)]).filter(({ asked, guard }) => asked === 'value' && !guard)
      : [];
  const keys =
    from.length > 0 && typeof name === 'string'
      ? [...(holder.field.keys ?? []), { at: path.length, from }]
      : holder.field.keys;
  return { value, field: { path: [...path, name], found: child, keys }, reasons };
}

function isEmptinessTest({ name, args: [, bound] }: Call): boolean {
  if (bound?.is !== 'constant') return false;
  const isNone = bound.value === 0 || (isList(bound.value) && bound.value.length === 0);
  return isNone ? ['==', '!=', '>', '<='].includes(name) : bound.value === 1 && ['<', '>='].includes(name);
}

/** The side of a comparison that was found to be too large. */
function excessIn({ name }: Call, args: readonly Traced[], result: Traced['value']): Traced | undefined {
  if (!/^[<>]/.test(name) || typeof result !== 'boolean') return undefined;
  const larger = args[name.startsWith('>') === result ? 0 : 1]!;
  return typeof larger.field?.found === 'number' ? larger : undefined;
}

export class Tracer {
  readonly #variable: (name: string) => Traced;
  readonly #locals: Traced[] = [];
  /** Whether the operand being traced is one that the real evaluation never reached. */
  #isUnreached = false;

  constructor(variable: (name: string) => Traced) {
    this.#variable = variable;
  }

  trace(node: Node): Traced {
    return watchingRequest(() => this.#trace(node));
  }

  #trace(node: Node): Traced {
    spend(STEPS_PER_NODE);
    switch (node.is) {
      case 'constant':
        return { value: node.value, reasons: NO_READS };
      case 'variable':
        return variableAt(node.name, this.#variable);
      case 'local':
        return this.#locals[node.slot]!;
      case 'select': {
        const [holder, key] = [this.#trace(node.holder), this.#trace(node.key)];
        if (isUnknown(holder, key.value)) return UNKNOWN;
        if (node.optional && this.#isSupposedEmpty(holder)) return inside(holder, key, Optional.none);
        if (holder.value instanceof CelError) return inside(holder, key, holder.value);
        return inside(
          holder,
          key,
          attempt(() => select(valueOf(holder), valueOf(key), node.optional)),
        );
      }
      case 'has': {
        const holder = this.#trace(node.holder);
        if (isUnknown(holder, node.key)) return UNKNOWN;
        const value = attempt(() => !this.#isSupposedEmpty(holder) && find(valueOf(holder), node.key) !== undefined);
        return { value, reasons: used(inside(holder, { value: node.key, reasons: NO_READS }, value), 'presence') };
      }
      case 'and':
      case 'or':
        return this.#junction(node.is === 'or', node.operands);
      case 'conditional':
        return this.#conditional(this.#trace(node.test), node.then, node.otherwise);
      case 'fallback':
        return this.#fallback(this.#trace(node.optional), node.otherwise, node.unwraps);
      case 'call':
        return this.#call(node);
      case 'loop':
        return this.#loop(node);
    }
  }

  /** After a false `has(a.b)`, `!has(a.b.c)` is no second fault: it would hold as soon as `a.b` was there. */
  #isSupposedEmpty({ value, field }: Traced): boolean {
    return this.#isUnreached && value instanceof CelError && field !== undefined && field.found === undefined;
  }

  #unreached(node: Node): Traced {
    const wasUnreached = this.#isUnreached;
    this.#isUnreached = true;
    const traced = reaching(false, () => this.#trace(node));
    this.#isUnreached = wasUnreached;
    return traced;
  }

  #junction(decisive: boolean, nodes: readonly Node[]): Traced {
    let isDecided = false;
    // An operand that needs the request is passed over, so that it cannot hide what the others find.
    const operands = nodes.flatMap((node) => {
      const operand = isDecided ? this.#unreached(node) : this.#trace(node);
      isDecided ||= operand.value === decisive;
      return operand.value === UNKNOWN.value ? [] : operand;
    });
    if (operands.length === 0) return UNKNOWN;
    const value = attempt(() => decide(decisive, operands.length, (at) => valueOf(operands[at]!), null));
    return { value, reasons: junctionReasons(decisive, operands, true) };
  }

  #conditional(test: Traced, then: Node, otherwise: Node): Traced {
    if (test.value === UNKNOWN.value) return reaching(false, () => this.#junction(false, [then, otherwise]));
    const passed = attempt(() => truth(valueOf(test)));
    if (passed instanceof CelError) {
      return {
        value: passed,
        reasons: asOne([
          used(test),
          ...[then, otherwise].map((node) => asGuard(used(reaching(false, () => this.#trace(node))))),
        ]),
      };
    }
    const taken = this.#trace(passed ? then : otherwise);
    const isConstant = taken.reasons === NO_READS && !taken.field && !taken.items?.length;
    const tested = used(test);
    if (!isConstant) return { ...taken, reasons: together([asGuard(tested), taken.reasons]) };
    if (readsIn([tested]).every(isOfKind)) return { ...taken, reasons: tested };
    // `a ? false : b` is `!a && b`, so a finding about `a` must not hide what `b` would have found.
    const other = this.#unreached(passed ? otherwise : then);
    const found = used(other);
    if (typeof taken.value !== 'boolean' || typeof other.value !== 'boolean') {
      return { ...taken, reasons: together([tested, asGuard(found)]) };
    }
    return { ...taken, reasons: other.value === taken.value && found !== NO_READS ? [...tested, ...found] : tested };
  }

  #fallback(first: Traced, otherwise: Node, unwraps: boolean): Traced {
    if (!(first.value instanceof Optional)) return first;
    if (first.value.value !== undefined) return unwraps ? { ...first, value: first.value.value } : first;
    const second = this.#trace(otherwise);
    if (used(second) === NO_READS) return { ...first, value: second.value };
    return { ...second, reasons: together([asGuard(used(first)), second.reasons]) };
  }

  #call(call: Call): Traced {
    const args = call.args.map((arg) => this.#trace(arg));
    const value = attempt(() => call.apply(...args.map(valueOf)));
    const [first, second] = args as [Traced, Traced];
    const { name } = call;
    if (WRAPPERS.has(name)) return { ...first, value };
    if (name === '!_' || name === 'hasValue')
      return { value, reasons: used(first, name === '!_' ? 'value' : 'presence') };
    if (isList(value)) {
      if (name === 'list' && value.length === args.length) {
        return { value, items: args.map((arg, at) => ({ ...arg, value: value[at]! })), reasons: NO_READS };
      }
      if (name === '+') return { value, items: args.flatMap(itemsIn), reasons: NO_READS };
    }
    if (name === 'size' && typeof first.value !== 'string') {
      return { value, items: first.items, reasons: first.items?.length ? first.reasons : used(first, 'size') };
    }
    if (name === 'in' && isUnknown(second, first.value)) return UNKNOWN;
    if (name === 'in' && !isList(second.value) && second.field) {
      return { value, reasons: used(inside(second, first, value), 'presence') };
    }
    // Each item that should not be there is a fault of its own.
    if (isEmptinessTest(call) && first.items?.length) {
      return { value, reasons: first.items.flatMap((item) => (item.reasons === NO_READS ? used(item) : item.reasons)) };
    }
    const excess = excessIn(call, args, value);
    const parts = args.map((arg) => used(arg, arg === excess ? 'excess' : 'value'));
    // A comparison with true or false passes on its operand's reasons.
    return { value, reasons: typeof second?.value === 'boolean' ? together(parts) : asOne(parts) };
  }

  #steps(loop: Loop, range: Traced, over: Value, keys: List): Step[] {
    const listed = isList(over) ? itemsIn(range) : undefined;
    const decisive = loop.kind === 'all' || loop.kind === 'exists' ? loop.kind === 'exists' : undefined;
    let isDecided = false;
    return keys.map((key, at) => {
      const plainKey = { value: key, reasons: NO_READS };
      const entry =
        listed?.[at] ?? (isMap(over) ? inside(range, plainKey, lookUp(over, key)!) : { ...range, value: key });
      const asKey = { value: key, field: entry.field && { ...entry.field, isKey: true }, reasons: entry.reasons };
      const item = isMap(over) && loop.variables === 1 ? asKey : entry;
      const bound = item.field ? { ...item, reasons: asGuard(item.reasons) } : item;
      if (loop.variables === 1) this.#locals[loop.slot] = bound;
      else {
        this.#locals[loop.slot] = listed ? { value: pairAt(over, keys, at)[0], reasons: NO_READS } : asKey;
        this.#locals[loop.slot + 1] = bound;
      }
      const when = loop.when && this.#trace(loop.when);
      const body = when?.value === false ? undefined : reaching(!isDecided, () => this.#trace(loop.body));
      isDecided ||= decisive !== undefined && body?.value === decisive;
      return { item, when, body };
    });
  }

  #loop(loop: Loop): Traced {
    const range = this.#trace(loop.range);
    const keys = attempt(() => itemsOf(loop, valueOf(range)));
    if (!isList(keys)) return { value: keys, reasons: used(range) };
    const steps = this.#steps(loop, range, valueOf(range), keys);
    const value = attempt(() =>
      fold(loop, valueOf(range), keys, (at) => {
        const { when, body } = steps[at]!;
        return when && !truth(valueOf(when)) ? undefined : valueOf(body!);
      }),
    );
    const bodies = steps.flatMap(({ body }) => body ?? []);
    const everyRead = (): Reasons =>
      asOne(steps.flatMap(({ when, body }) => [when, body].flatMap((part) => (part ? [used(part)] : []))));
    // Where no item is to blame, the list is.
    const ofRange = (): Reasons =>
      range.field || steps.length === 0 ? together([used(range, 'presence'), asGuard(everyRead())]) : everyRead();

    if (loop.kind === 'all' || loop.kind === 'exists') {
      const decisive = loop.kind === 'exists';
      return { value, reasons: value === !decisive ? ofRange() : junctionReasons(decisive, bodies, false) };
    }
    if (value instanceof CelError) {
      const failed = steps.flatMap(({ when, body }) => [when, body].filter((part) => part?.value instanceof CelError));
      return { value, reasons: asOne([asGuard(everyRead()), ...failed.map((part) => used(part!))]) };
    }
    if (loop.kind === 'optMap' || loop.kind === 'optFlatMap') {
      return { ...(unwrapped(range.value) === undefined ? range : bodies[0]!), value };
    }
    const items = steps.flatMap(({ item, when, body }): Traced[] => {
      if (loop.kind === 'filter' && body!.value) return [{ ...item, reasons: together([item.reasons, used(body!)]) }];
      return loop.kind === 'map' && body
        ? [{ ...body, reasons: together([body.reasons, when ? used(when) : NO_READS]) }]
        : [];
    });
    return items.length > 0 ? { value, items, reasons: NO_READS } : { value, reasons: ofRange() };
  }
}
