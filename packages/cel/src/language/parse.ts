import type { ASTNode } from '@marcbachmann/cel-js';
import { Parser } from '@marcbachmann/cel-js/parser';
import { findFunction } from '../library/index.ts';
import { OPERATORS } from '../library/operators.ts';
import { withConstantPattern } from '../library/regex.ts';
import { Budget } from './cost.ts';
import { CelError, isEvaluationError } from './errors.ts';
import { listBuilder, literalValue, mapBuilder } from './literals.ts';
import type { Call, LoopKind, Node } from './tree.ts';
import { Type } from './values.ts';

type Syntax = ASTNode & { optional?: true };

const MAX_LENGTH = 100_000;
const MAX_DEPTH = 250;
const parser = new Parser(
  { maxAstNodes: 100_000, maxDepth: MAX_DEPTH, maxListElements: 10_000, maxMapEntries: 5_000, maxCallArguments: 32 },
  { enableOptionalTypes: true, findMacro: () => undefined },
);

const TYPE_NAMES = new Set([
  ...['bool', 'bytes', 'double', 'int', 'list', 'map', 'null_type', 'optional_type', 'string', 'type', 'uint'],
  ...['google.protobuf.Duration', 'google.protobuf.Timestamp', 'net.IP', 'net.CIDR'],
]);

/** By name and number of arguments: the kind of loop, and how many variables it has. */
const MACROS = new Map<string, [LoopKind, 1 | 2]>([
  ['all/2', ['all', 1]],
  ['all/3', ['all', 2]],
  ['exists/2', ['exists', 1]],
  ['exists/3', ['exists', 2]],
  ['exists_one/2', ['existsOne', 1]],
  ['exists_one/3', ['existsOne', 2]],
  ['existsOne/3', ['existsOne', 2]],
  ['filter/2', ['filter', 1]],
  ['map/2', ['map', 1]],
  ['map/3', ['map', 1]],
  ['transformList/3', ['map', 2]],
  ['transformList/4', ['map', 2]],
  ['transformMap/3', ['transformMap', 2]],
  ['transformMap/4', ['transformMap', 2]],
  ['transformMapEntry/3', ['transformMapEntry', 2]],
  ['transformMapEntry/4', ['transformMapEntry', 2]],
  ['sortBy/2', ['sortBy', 1]],
  ['optMap/2', ['optMap', 1]],
  ['optFlatMap/2', ['optFlatMap', 1]],
]);

function refuse(code: 'syntax' | 'unsupported', message: string, { start }: Syntax): never {
  throw new CelError(code, message, { offset: start });
}

/** A call on constants is made once, here. One that fails is kept, since `||` may never reach it. */
function folded(call: Call): Node {
  const values = call.args.flatMap((arg) => (arg.is === 'constant' ? [arg.value] : []));
  if (values.length < call.args.length) return call;
  try {
    return { is: 'constant', value: new Budget(100_000).run(() => call.apply(...values)) };
  } catch (error) {
    if (error instanceof CelError) return call;
    throw error;
  }
}

class Resolver {
  readonly #variables: ReadonlySet<string>;
  /** The loop variables in scope, each at its slot. */
  readonly #locals: string[] = [];
  #depth = 0;

  constructor(variables: ReadonlySet<string>) {
    this.#variables = variables;
  }

  readonly resolve = (syntax: Syntax): Node => {
    if (++this.#depth > MAX_DEPTH) refuse('syntax', `the expression is nested more than ${MAX_DEPTH} deep`, syntax);
    try {
      return this.#node(syntax);
    } catch (error) {
      // A literal that is out of range, or a pattern that is not valid.
      if (isEvaluationError(error)) throw new CelError('syntax', error.message, { offset: syntax.start, cause: error });
      throw error;
    } finally {
      this.#depth--;
    }
  };

  #node(syntax: Syntax): Node {
    const { resolve } = this;
    switch (syntax.op) {
      case 'value':
        return { is: 'constant', value: literalValue(syntax.args) };
      case 'id': {
        const slot = this.#locals.lastIndexOf(syntax.args);
        return slot >= 0 ? { is: 'local', slot } : (this.#named(syntax) ?? this.#unknown(syntax.args, syntax));
      }
      case '.':
      case '.?': {
        const key: Node = { is: 'constant', value: syntax.args[1] };
        return (
          this.#named(syntax) ?? { is: 'select', holder: resolve(syntax.args[0]), key, optional: syntax.op === '.?' }
        );
      }
      case '[]':
      case '[?]':
        return {
          is: 'select',
          holder: resolve(syntax.args[0]),
          key: resolve(syntax.args[1]),
          optional: syntax.op === '[?]',
        };
      case '&&':
      case '||': {
        const operands: Syntax[] = [];
        let rest: Syntax = syntax;
        for (; rest.op === syntax.op; rest = rest.args[0]) operands.push(rest.args[1]);
        return { is: syntax.op === '&&' ? 'and' : 'or', operands: [...operands, rest].reverse().map(resolve) };
      }
      case '?:': {
        const [test, then, otherwise] = syntax.args.map(resolve) as [Node, Node, Node];
        return { is: 'conditional', test, then, otherwise };
      }
      case 'list':
        return this.#apply('list', syntax.args, listBuilder(syntax.args.map((item: Syntax) => item.optional === true)));
      case 'map':
        return this.#apply(
          'map',
          syntax.args.flat(),
          mapBuilder(syntax.args.map(([key]: Syntax[]) => key!.optional === true)),
        );
      case 'call':
        return syntax.args[0] === 'has' ? this.#has(syntax.args[1], syntax) : this.#call(...syntax.args, false, syntax);
      case 'rcall':
        return this.#method(...syntax.args, syntax);
      case '-_':
      case '!_':
        if (syntax.op === '-_' && syntax.args.op === 'value' && typeof syntax.args.args === 'bigint') {
          return { is: 'constant', value: literalValue(syntax.args.args, -1n) };
        }
        return this.#apply(syntax.op, [syntax.args], OPERATORS[syntax.op]);
      default:
        return this.#apply(syntax.op, syntax.args, OPERATORS[syntax.op]);
    }
  }

  /** `a.b.c` as text, unless `a` is a loop variable. */
  #dottedName(syntax: Syntax): string | undefined {
    if (syntax.op === 'id') return this.#locals.includes(syntax.args) ? undefined : syntax.args;
    if (syntax.op !== '.') return undefined;
    const holder = this.#dottedName(syntax.args[0]);
    return holder && `${holder}.${syntax.args[1]}`;
  }

  #named(syntax: Syntax): Node | undefined {
    const name = this.#dottedName(syntax);
    if (name === undefined) return undefined;
    if (this.#variables.has(name)) return { is: 'variable', name };
    if (TYPE_NAMES.has(name)) return { is: 'constant', value: new Type(name) };
    return /^variables\.\w+$/.test(name) && !this.#variables.has('variables') ? this.#unknown(name, syntax) : undefined;
  }

  #unknown(name: string, syntax: Syntax): never {
    return refuse('unsupported', `${name} is not available here; use ${[...this.#variables].join(', ')}`, syntax);
  }

  #has([field, ...others]: Syntax[], syntax: Syntax): Node {
    if (field?.op !== '.' || others.length) refuse('syntax', 'has() takes one field, as in has(object.spec)', syntax);
    if (this.#named(field)) return { is: 'constant', value: true };
    return { is: 'has', holder: this.resolve(field.args[0]), key: field.args[1] };
  }

  #apply(name: string, args: readonly Syntax[], apply: Call['apply']): Node {
    return folded({ is: 'call', name, args: args.map(this.resolve), apply });
  }

  #call(name: string, args: Syntax[], isMethod: boolean, syntax: Syntax): Node {
    const resolved = args.map(this.resolve);
    const apply = findFunction(name, isMethod, args.length);
    if (!apply) {
      const count = args.length - Number(isMethod);
      const what = `${isMethod ? 'method' : 'function'} ${name} with ${count} argument${count === 1 ? '' : 's'}`;
      refuse('unsupported', `Kubernetes' CEL has no ${what}`, syntax);
    }
    return folded(withConstantPattern({ is: 'call', name, args: resolved, apply }));
  }

  #method(name: string, receiver: Syntax, args: Syntax[], syntax: Syntax): Node {
    const macro = MACROS.get(`${name}/${args.length}`);
    if (macro) return this.#loop(...macro, receiver, args);
    if ((name === 'or' || name === 'orValue') && args.length === 1) {
      const [optional, otherwise] = [this.resolve(receiver), this.resolve(args[0]!)];
      return { is: 'fallback', optional, otherwise, unwraps: name === 'orValue' };
    }
    const qualified = `${this.#dottedName(receiver)}.${name}`;
    if (findFunction(qualified, false, args.length)) return this.#call(qualified, args, false, syntax);
    return this.#call(name, [receiver, ...args], true, syntax);
  }

  #loop(kind: LoopKind, variables: 1 | 2, receiver: Syntax, args: Syntax[]): Node {
    const range = this.resolve(receiver);
    const slot = this.#locals.length;
    for (const name of args.slice(0, variables)) {
      if (name.op !== 'id') refuse('syntax', "a loop's variable must be a simple name", name);
      if (this.#locals.includes(name.args, slot)) refuse('syntax', "a loop's two variables need different names", name);
      this.#locals.push(name.args);
    }
    const [body, when] = args.slice(variables).map(this.resolve).reverse();
    this.#locals.length = slot;
    return { is: 'loop', kind, range, slot, variables, when, body: body! };
  }
}

function readSyntax(source: string): Syntax {
  if (source.length > MAX_LENGTH) throw new CelError('syntax', `the expression is over ${MAX_LENGTH} characters long`);
  try {
    return parser.parse(source);
  } catch (cause) {
    const { summary, message, range } = cause as Error & { summary?: string; range?: { start: number } };
    throw new CelError('syntax', summary ?? message, { offset: range?.start, cause });
  }
}

/** Reads an expression that may use these variables. A variable's name may have dots, as `variables.ports` has. */
export function parse(source: string, variables: ReadonlySet<string>): Node {
  return new Resolver(variables).resolve(readSyntax(source));
}
