import { compile } from '../src/language/compile.ts';
import { Budget } from '../src/language/cost.ts';
import { parse } from '../src/language/parse.ts';

export function evaluate(source, variables = {}) {
  const program = compile(parse(source, new Set(Object.keys(variables))));
  return new Budget().run(() => program((name) => variables[name]));
}
