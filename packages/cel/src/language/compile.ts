import { find, select } from './access.ts';
import { meter } from './cost.ts';
import { decide, fold, itemsOf, pairAt, truth } from './loops.ts';
import type { Call, Loop, Node } from './tree.ts';
import { isJsonMap, Optional, type Value } from './values.ts';

/** Gives a variable's value. It is asked only when the expression reaches the variable. */
export type Scope = (name: string) => Value;
export type Program = (scope: Scope) => Value;

interface Frame {
  scope: Scope;
  locals: Value[];
}
type Closure = (frame: Frame) => Value;

function compileField(holder: Closure, key: string, optional: boolean): Closure {
  return (frame) => {
    meter.left--;
    const from = holder(frame);
    if (!optional && isJsonMap(from) && Object.hasOwn(from, key)) {
      const found = from[key];
      if (found !== undefined) return found;
    }
    meter.left--;
    return select(from, key, optional);
  };
}

function compileCall({ apply, args }: Call): Closure {
  const closures = args.map(compileNode);
  const [first, second] = closures as [Closure, Closure];
  if (args.length === 1) return (frame) => (meter.left--, apply(first(frame)));
  if (args.length === 2) return (frame) => (meter.left--, apply(first(frame), second(frame)));
  return (frame) => ((meter.left -= args.length), apply(...closures.map((closure) => closure(frame))));
}

function compileLoop(loop: Loop): Closure {
  const { slot, variables } = loop;
  const range = compileNode(loop.range);
  const when = loop.when && compileNode(loop.when);
  const body = compileNode(loop.body);
  return (frame) => {
    meter.left -= 2;
    const over = range(frame);
    const items = itemsOf(loop, over);
    return fold(loop, over, items, (at) => {
      if (variables === 1) frame.locals[slot] = items[at]!;
      else [frame.locals[slot], frame.locals[slot + 1]] = pairAt(over, items, at);
      return when && !truth(when(frame)) ? undefined : body(frame);
    });
  };
}

// Most steps only count themselves. The limit is tested in loops and in the functions whose work grows with their input.
function compileNode(node: Node): Closure {
  switch (node.is) {
    case 'constant': {
      const { value } = node;
      return () => value;
    }
    case 'variable': {
      const { name } = node;
      return (frame) => frame.scope(name);
    }
    case 'local': {
      const { slot } = node;
      return (frame) => frame.locals[slot]!;
    }
    case 'select': {
      const holder = compileNode(node.holder);
      if (node.key.is === 'constant' && typeof node.key.value === 'string') {
        return compileField(holder, node.key.value, node.optional);
      }
      const key = compileNode(node.key);
      return (frame) => ((meter.left -= 2), select(holder(frame), key(frame), node.optional));
    }
    case 'has': {
      const holder = compileNode(node.holder);
      const { key } = node;
      return (frame) => (meter.left--, find(holder(frame), key) !== undefined);
    }
    case 'and':
    case 'or': {
      const operands = node.operands.map(compileNode);
      const decisive = node.is === 'or';
      const operand = (at: number, frame: Frame): Value => operands[at]!(frame);
      return (frame) => decide(decisive, operands.length, operand, frame);
    }
    case 'conditional': {
      const [test, then, otherwise] = [compileNode(node.test), compileNode(node.then), compileNode(node.otherwise)];
      return (frame) => (meter.left--, truth(test(frame)) ? then(frame) : otherwise(frame));
    }
    case 'fallback': {
      const [optional, otherwise] = [compileNode(node.optional), compileNode(node.otherwise)];
      return (frame) => {
        meter.left--;
        const first = optional(frame);
        // The API server lets a plain value through here, and published policies rely on that.
        if (!(first instanceof Optional)) return first;
        return first.value === undefined ? otherwise(frame) : node.unwraps ? first.value : first;
      };
    }
    case 'call':
      return compileCall(node);
    case 'loop':
      return compileLoop(node);
  }
}

/** Turns an expression into nested closures. No JavaScript source is ever made from it. */
export function compile(node: Node): Program {
  const closure = compileNode(node);
  return (scope) => closure({ scope, locals: [] });
}
