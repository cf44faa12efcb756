/** A failed look-up. The message goes to tenants, so it quotes no credential and no response body. */
export class LookupError extends Error {
  /** The registry could not answer, as opposed to answering no. Only then may an older answer stand in. */
  readonly outage: boolean;
  constructor(message: string, outage = false) {
    super(message);
    this.outage = outage;
  }
}

const MEANINGS: Record<number, string> = {
  401: 'unauthorized: the image is private, or no pull secret fits',
  403: 'forbidden',
  404: 'not found',
  429: 'too many requests',
};

export function statusError(host: string, status: number): LookupError {
  const meaning = MEANINGS[status];
  return new LookupError(
    `${host} answered ${status}${meaning ? ` (${meaning})` : ''}`,
    status === 429 || status >= 500,
  );
}
