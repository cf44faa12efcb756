/** Only `unavailable` is worth another try: no answer, a timeout, a broken body, a 429 or a 5xx. */
export type ClusterErrorCode = 'unavailable' | 'forbidden' | 'not-found' | 'conflict' | 'invalid';

export class ClusterError extends Error {
  readonly code: ClusterErrorCode;
  /** The HTTP status, if the API server gave one. */
  readonly status: number | undefined;

  constructor(code: ClusterErrorCode, message: string, options: { cause?: unknown; status?: number } = {}) {
    super(message, options);
    this.code = code;
    this.status = options.status;
  }
}

const CODES: Record<number, ClusterErrorCode> = {
  401: 'forbidden',
  403: 'forbidden',
  404: 'not-found',
  408: 'unavailable',
  409: 'conflict',
  429: 'unavailable',
};

export function statusError(status: number, message: string): ClusterError {
  return new ClusterError(CODES[status] ?? (status >= 500 ? 'unavailable' : 'invalid'), message, { status });
}

export function orAbsent(error: unknown): undefined {
  if (error instanceof ClusterError && error.code === 'not-found') return undefined;
  throw error;
}
