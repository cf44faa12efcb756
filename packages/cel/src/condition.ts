import { compile } from './language/compile.ts';
import { Budget } from './language/cost.ts';
import { noOverload } from './language/errors.ts';
import { parse } from './language/parse.ts';

export { CelError } from './language/errors.ts';

/** Throws a `CelError` with the code `evaluation` or `cost` when there is no answer, which is not the same as false. */
export type Condition<Name extends string> = (variables: Record<Name, unknown>) => boolean;

/**
 * Compiles a true-or-false expression over JSON values with these names. It throws a `CelError` if the expression
 * cannot be read. Load this module with `import()`, so that a policy with no CEL does not pay for it.
 */
export function compileCondition<Name extends string>(source: string, names: readonly Name[]): Condition<Name> {
  const program = compile(parse(source, new Set(names)));
  return (variables) => {
    const result = new Budget().run(() => program((name) => variables[name as Name] ?? null));
    if (typeof result !== 'boolean') throw noOverload('the result is not true or false');
    return result;
  };
}
