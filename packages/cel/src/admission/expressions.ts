import type { FieldPath } from '@gatehouse/kube';
import { compile, type Program } from '../language/compile.ts';
import { CelError } from '../language/errors.ts';
import { parse } from '../language/parse.ts';
import type { Node } from '../language/tree.ts';
import type { AdmissionPolicy } from './resources.ts';
import { UnusableField } from './unusable-field.ts';

export interface Expression {
  source: string;
  tree: Node;
  run: Program;
}

export interface CompiledValidation extends Expression {
  message: string;
  messageExpression: Expression | undefined;
}

export interface Expressions {
  conditions: Expression[];
  /** By the name that an expression uses, such as `variables.ports`. */
  variables: Map<string, Expression>;
  validations: CompiledValidation[];
  /** All of their text. */
  text: string;
}

export function compileExpressions({ spec }: AdmissionPolicy): Expressions {
  const names = new Set(['object', 'oldObject', 'request', 'namespaceObject', ...(spec.paramKind ? ['params'] : [])]);
  const sources: string[] = [];
  const read = (source: string, field: FieldPath): Expression => {
    sources.push(source);
    try {
      const tree = parse(source, names);
      return { source, tree, run: compile(tree) };
    } catch (cause) {
      if (!(cause instanceof CelError)) throw cause;
      throw new UnusableField(['spec', ...field], cause.message, { cause, excerpt: source.slice(cause.offset) });
    }
  };

  const variables = new Map<string, Expression>();
  // A variable may use only those before it, so none can depend on itself.
  for (const [at, { name, expression }] of spec.variables?.entries() ?? []) {
    if (names.has(`variables.${name}`)) throw new UnusableField(['spec', 'variables', at, 'name'], 'is given twice');
    variables.set(`variables.${name}`, read(expression, ['variables', at, 'expression']));
    names.add(`variables.${name}`);
  }
  const conditions = (spec.matchConditions ?? []).map(({ expression }, at) =>
    read(expression, ['matchConditions', at, 'expression']),
  );
  const validations = (spec.validations ?? []).map(({ expression, message, messageExpression }, at) => ({
    ...read(expression, ['validations', at, 'expression']),
    message: message?.trim() || `failed expression: ${expression.trim()}`,
    messageExpression: messageExpression
      ? read(messageExpression, ['validations', at, 'messageExpression'])
      : undefined,
  }));
  return { conditions, variables, validations, text: sources.join('\n') };
}
