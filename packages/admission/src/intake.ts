import type { IncomingMessage, ServerResponse } from 'node:http';
import { MAX_ENVELOPE_BYTES, MAX_REVIEW_BYTES, mayBeTooDeep, ReviewSplitter } from './review-splitter.ts';
import { BadReview } from './review.ts';

const MIB = 1024 * 1024;
/** A body up to this size is quick to parse whatever it holds, so ordinary reviews are never measured first. */
const SHORT_BYTES = MIB / 16;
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

type Body = Buffer | ReviewSplitter;

interface Reader {
  write(chunk: Buffer): void;
  end(): Body;
}

function readShort(): Reader {
  const chunks: Buffer[] = [];
  return {
    write: (chunk) => void chunks.push(chunk),
    end() {
      const body = chunks.length === 1 ? chunks.pop()! : Buffer.concat(chunks.splice(0));
      if (!mayBeTooDeep(body)) return body;
      const reader = readLong(body.length);
      reader.write(body);
      return reader.end();
    },
  };
}

function readLong(declared: number): Reader {
  const splitter = new ReviewSplitter();
  splitter.expect(declared);
  return { write: (chunk) => splitter.write(chunk), end: () => splitter };
}

/** Reads bodies within a limit on each, and on all that are held at once. */
export class Intake {
  private readonly small = new Pool();
  private readonly large = new Pool();

  read(request: IncomingMessage, response: ServerResponse, done: (body: Body | BadReview) => void): void {
    const declared = Number(request.headers['content-length'] ?? MAX_REVIEW_BYTES);
    const pool = declared > LARGE_BYTES ? this.large : this.small;
    let reader: Reader | undefined = declared > SHORT_BYTES ? readLong(declared) : readShort();
    const finish = (outcome: Body | BadReview): void => {
      // After a refusal the rest is read and dropped, since closing now could lose our answer.
      request.off('data', onData).off('end', onEnd);
      reader = undefined;
      done(outcome);
    };
    const onEnd = (): void => finish(reader!.end());
    const onData = (chunk: Buffer): void => reader!.write(chunk);
    const turnAway = (): void => finish(new BadReview('too many reviews are in progress', undefined, 429));

    const hold = {
      request,
      response,
      turnAway,
      bytes: declared > MAX_REVIEW_BYTES ? MAX_ENVELOPE_BYTES : Math.max(declared, SMALLEST_CHARGE),
      since: performance.now(),
    };
    if (!pool.take(hold)) return turnAway();
    response.on('close', () => pool.release(hold));
    request.on('data', onData).on('end', onEnd);
  }
}
