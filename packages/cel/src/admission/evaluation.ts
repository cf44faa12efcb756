import type { KubeObject } from '@gatehouse/kube';
import { CelError } from '../language/errors.ts';
import type { Value } from '../language/values.ts';
import { NO_READS, type Reasons } from '../tracing/reasons.ts';
import { attempt, used, valueOf, type Traced } from '../tracing/traced.ts';
import { Tracer } from '../tracing/tracer.ts';
import type { CompiledValidation, Expression, Expressions } from './expressions.ts';
import type { Fact, Subject } from './subject.ts';

/** The API server's limit. It falls back to `message` past it. */
const MAX_MESSAGE_BYTES = 5 * 1024;

export interface Failure {
  expression: Expression;
  /** The policy's message, unless the expression met an error. */
  outcome: string | CelError;
  /** The fact without which there is no verdict. */
  lacks?: Fact;
}

interface Result {
  value: Value | CelError;
  lacks: Fact | undefined;
}

/** One run of a policy, with one parameter. A variable is evaluated when it is first used, and only once. */
export class Evaluation {
  readonly #expressions: Expressions;
  readonly #subject: Subject;
  readonly #params: KubeObject | null;
  readonly #readsWholeNamespace: boolean;
  #values: Map<string, Result> | undefined;
  #traces: Map<string, Traced> | undefined;

  constructor(expressions: Expressions, subject: Subject, params: KubeObject | null, readsWholeNamespace: boolean) {
    this.#expressions = expressions;
    this.#subject = subject;
    this.#params = params;
    this.#readsWholeNamespace = readsWholeNamespace;
  }

  /**
   * As in the API server, a false match condition outweighs an error in another. Where that error is a finding, the
   * validations are run too, or an exception for the error would cover whatever they refuse.
   */
  failures(ignoresErrors: boolean): Failure[] {
    const { conditions, validations } = this.#expressions;
    let undecided: Failure | undefined;
    for (const expression of conditions) {
      const { value, lacks } = this.#attempt(() => expression.run(this.#scope));
      if (value === false) return [];
      // A condition that lacks a fact may yet be false.
      if (value instanceof CelError && (!undecided || lacks)) undecided = { expression, outcome: value, lacks };
    }
    if (undecided && (undecided.lacks || ignoresErrors)) return [undecided];
    const failures = undecided ? [undecided] : [];
    for (const expression of validations) {
      const { value, lacks } = this.#attempt(() => expression.run(this.#scope));
      if (value !== true)
        failures.push({ expression, outcome: value instanceof CelError ? value : this.#message(expression), lacks });
    }
    return failures;
  }

  reasonsFor({ tree }: Expression): Reasons {
    return used(new Tracer(this.#traced).trace(tree));
  }

  /** Only what this run asked for counts as lacking, and only if it ended in an error. */
  #attempt(run: () => Value): Result {
    const subject = this.#subject;
    const outer = subject.lacked;
    subject.lacked = undefined;
    const value = attempt(run);
    const lacks = value instanceof CelError ? subject.lacked : undefined;
    subject.lacked = outer;
    return { value, lacks };
  }

  #message({ message, messageExpression }: CompiledValidation): string {
    const computed = messageExpression && attempt(() => messageExpression.run(this.#scope));
    const text = typeof computed === 'string' ? computed.trim() : '';
    return text && !text.includes('\n') && Buffer.byteLength(text) <= MAX_MESSAGE_BYTES ? text : message;
  }

  readonly #scope = (name: string): Value => {
    if (name === 'object') return this.#subject.object as Value;
    if (name === 'params') return this.#params as Value;
    let result = (this.#values ??= new Map<string, Result>()).get(name);
    if (!result) this.#values.set(name, (result = this.#attempt(() => this.#compute(name))));
    this.#subject.lacked ??= result.lacks;
    return valueOf(result);
  };

  #compute(name: string): Value {
    if (name === 'oldObject') return this.#subject.oldObject as Value;
    if (name === 'request') return this.#subject.request;
    if (name === 'namespaceObject') return this.#subject.namespaceObject(this.#readsWholeNamespace);
    const value = attempt(() => this.#expressions.variables.get(name)!.run(this.#scope));
    if (!(value instanceof CelError)) return value;
    const message = `composited variable "${name.slice('variables.'.length)}" fails to evaluate: ${value.message}`;
    throw new CelError('evaluation', message, { cause: value });
  }

  readonly #traced = (name: string): Traced => {
    let traced = (this.#traces ??= new Map<string, Traced>()).get(name);
    if (traced) return traced;
    const variable = this.#expressions.variables.get(name);
    if (variable) traced = new Tracer(this.#traced).trace(variable.tree);
    else {
      const value = attempt(() => this.#scope(name));
      // The parameters and the namespace are the policy's side of a comparison, so they are no part of a finding.
      const isJudged = name !== 'params' && name !== 'namespaceObject' && !(value instanceof CelError);
      traced = { value, field: isJudged ? { path: [name], found: value } : undefined, reasons: NO_READS };
    }
    this.#traces.set(name, traced);
    return traced;
  };
}
