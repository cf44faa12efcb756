import type { IncomingMessage, ServerResponse } from 'node:http';
import { BadReview, leadingUid } from './review.ts';

const MIB = 1024 * 1024;
/** An UPDATE carries two objects of up to 3 MiB. */
const MAX_BODY_BYTES = 8 * MIB;
/** Large reviews have a budget of their own, so that a flood of them does not shut out ordinary Pods. */
const LARGE_BYTES = MIB / 8;
const BUDGET_BYTES = 16 * MIB;
const SMALLEST_CHARGE = 8 * 1024;

/** The API server sends a body at once, so one that takes longer than this gives up its place when room is short. */
const STALLED_MS = 2000;

interface Hold {
  request: IncomingMessage;
  response: ServerResponse;
  turnAway(): void;
  bytes: number;
  since: number;
}

/** A budget of bytes, shared by the reviews in progress. */
class Pool {
  /** Not a Set, whose discarded tables would keep each request alive until a full garbage collection. */
  private readonly holds: Hold[] = [];
  private used = 0;

  take(hold: Hold): boolean {
    if (this.used + hold.bytes > BUDGET_BYTES) this.dropStalled(hold.since);
    if (this.used + hold.bytes > BUDGET_BYTES) return false;
    this.holds.push(hold);
    this.used += hold.bytes;
    return true;
  }

  release(hold: Hold): void {
    const index = this.holds.indexOf(hold);
    if (index < 0) return;
    this.holds[index] = this.holds.at(-1)!;
    this.holds.pop();
    this.used -= hold.bytes;
  }

  private dropStalled(now: number): void {
    const isStalled = ({ since, request, response }: Hold): boolean =>
      now - since >= STALLED_MS && !request.complete && !response.headersSent;
    for (const hold of this.holds.filter(isStalled)) {
      hold.turnAway();
      this.release(hold);
    }
  }
}

/** Reads bodies within a limit on each, and on all that are held at once. */
export class Intake {
  private readonly small = new Pool();
  private readonly large = new Pool();

  read(request: IncomingMessage, response: ServerResponse, done: (body: Buffer | BadReview) => void): void {
    const declared = Number(request.headers['content-length'] ?? MAX_BODY_BYTES);
    const pool = declared > LARGE_BYTES ? this.large : this.small;
    let chunks: Buffer[] = [];
    let size = 0;
    const finish = (outcome: Buffer | BadReview): void => {
      // After a refusal the rest is read and dropped, since closing now could lose our answer.
      request.off('data', onData).off('end', onEnd);
      chunks = [];
      done(outcome);
    };
    const onEnd = (): void => finish(chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks, size));
    const onData = (chunk: Buffer): void => {
      chunks.push(chunk);
      size += chunk.length;
      if (Math.max(size, declared) > MAX_BODY_BYTES)
        finish(new BadReview('the review is larger than 8 MiB', leadingUid(chunks[0]), 413));
    };
    const turnAway = (): void => finish(new BadReview('too many reviews are in progress', undefined, 429));

    const hold = {
      request,
      response,
      turnAway,
      bytes: declared > MAX_BODY_BYTES ? 0 : Math.max(declared, SMALLEST_CHARGE),
      since: performance.now(),
    };
    if (!pool.take(hold)) return turnAway();
    response.on('close', () => pool.release(hold));
    request.on('data', onData).on('end', onEnd);
  }
}
