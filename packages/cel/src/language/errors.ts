/** `syntax` and `unsupported` arise when an expression is read, and `evaluation` and `cost` when it runs. */
export type CelErrorCode = 'syntax' | 'unsupported' | 'evaluation' | 'cost';

export class CelError extends Error {
  readonly code: CelErrorCode;
  /** Where in the expression's text the fault is, for the errors that arise when it is read. */
  readonly offset: number | undefined;

  constructor(code: CelErrorCode, message: string, options?: ErrorOptions & { offset?: number }) {
    // `||` and `all` absorb errors as a matter of course, and a stack trace costs more than a whole expression.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(message, options);
    Error.stackTraceLimit = stackTraceLimit;
    this.code = code;
    this.offset = options?.offset;
  }
}

/** Stops the evaluation with one of the language's own errors. The wording follows the API server's. */
export function fail(message: string): never {
  throw new CelError('evaluation', message);
}

export function noOverload(detail?: string): CelError {
  return new CelError('evaluation', detail ? `no such overload: ${detail}` : 'no such overload');
}

export function isEvaluationError(error: unknown): error is CelError {
  return error instanceof CelError && error.code === 'evaluation';
}
