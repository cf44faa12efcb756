/**
 * `refused` means that Gatehouse would not make the call, or go past one of its limits. `unavailable` means that the
 * registry could not answer, as opposed to answering no; only then may an older answer stand in.
 */
export type LookupErrorCode = 'not-found' | 'unauthorized' | 'refused' | 'invalid' | 'unavailable';

/** A failed look-up. The message goes to tenants, so it quotes no credential and no response body. */
export class LookupError extends Error {
  readonly code: LookupErrorCode;

  constructor(code: LookupErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

const STATUSES: Record<number, { code: LookupErrorCode; meaning: string }> = {
  401: { code: 'unauthorized', meaning: 'unauthorized: the image is private, or no pull secret fits' },
  403: { code: 'unauthorized', meaning: 'forbidden' },
  404: { code: 'not-found', meaning: 'not found' },
  429: { code: 'unavailable', meaning: 'too many requests' },
};

export function statusError(host: string, status: number): LookupError {
  const known = STATUSES[status];
  if (known) return new LookupError(known.code, `${host} answered ${status} (${known.meaning})`);
  return new LookupError(status >= 500 ? 'unavailable' : 'invalid', `${host} answered ${status}`);
}
