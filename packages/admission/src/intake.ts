import type { IncomingMessage, ServerResponse } from 'node:http';
import { BadReview, leadingUid } from './review.ts';

const MIB = 1024 * 1024;
/** An UPDATE carries two objects of up to 3 MiB. */
const MAX_BODY_BYTES = 8 * MIB;
/** Large reviews have a budget of their own, so that a flood of them does not shut out ordinary Pods. */
const LARGE_BYTES = MIB / 8;
const BUDGET_BYTES = 16 * MIB;
const SMALLEST_CHARGE = 8 * 1024;

/** Reads bodies within a limit on each, and on all that are held at once. */
export class Intake {
  private readonly held = { small: 0, large: 0 };

  read(request: IncomingMessage, response: ServerResponse, done: (body: Buffer | BadReview) => void): void {
    const declared = Number(request.headers['content-length'] ?? MAX_BODY_BYTES);
    const pool = declared > LARGE_BYTES ? 'large' : 'small';
    const charge = declared > MAX_BODY_BYTES ? 0 : Math.max(declared, SMALLEST_CHARGE);
    if (this.held[pool] + charge > BUDGET_BYTES)
      return done(new BadReview('too many reviews are in progress', undefined, 429));
    this.held[pool] += charge;
    response.on('close', () => (this.held[pool] -= charge));

    let chunks: Buffer[] = [];
    let size = 0;
    const onEnd = (): void => {
      const body = chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks, size);
      chunks = [];
      done(body);
    };
    const onData = (chunk: Buffer): void => {
      chunks.push(chunk);
      size += chunk.length;
      if (Math.max(size, declared) <= MAX_BODY_BYTES) return;
      // The rest is read and dropped, since closing now could lose our answer.
      request.off('data', onData).off('end', onEnd);
      done(new BadReview('the review is larger than 8 MiB', leadingUid(chunks[0]), 413));
      chunks = [];
    };
    request.on('data', onData).on('end', onEnd);
  }
}
