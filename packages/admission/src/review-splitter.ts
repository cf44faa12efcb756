import { LimitError } from './review.ts';

const MAX_DEPTH = 4096;
/** A large Deployment has about 1,000 values, and one that filled etcd's 1.5 MB would have about 70,000. */
const MAX_VALUES = 100_000;
/** An UPDATE carries two objects of up to 3 MiB. */
export const MAX_REVIEW_BYTES = 8 * 1024 * 1024;
/** How much is still held of a review that is larger than that. */
export const MAX_ENVELOPE_BYTES = 1024 * 1024;

const [QUOTE, BACKSLASH, COMMA, COLON] = Buffer.from('"\\,:');
const [OPEN_MAPPING, CLOSE_MAPPING, OPEN_LIST, CLOSE_LIST] = Buffer.from('{}[]');
const IN_LIST = -1;
/** The review is at depth 1, and its request at depth 2. */
const OBJECT_DEPTH = 3;
const TOO_LONG = 'the review is larger than 8 MiB';
const PLACEHOLDER = Buffer.from('null');

/**
 * How many values a mapping's nth key counts for. JSON.parse may copy the description of all earlier keys for each new
 * one, until at 128 keys it changes to a hash table. So a late key costs many times what a first one does.
 */
function weightOfKey(nth: number): number {
  return nth < 128 ? 1 + (nth >> 2) : 1;
}

function count(body: Buffer, byte: number): number {
  let found = 0;
  for (let at = body.indexOf(byte); at >= 0; at = body.indexOf(byte, at + 1)) found++;
  return found;
}

/** A short body can pass no limit but the one on depth, and for that it needs thousands of brackets. */
export function mayBeTooDeep(body: Buffer): boolean {
  return body.length > 2 * MAX_DEPTH && count(body, OPEN_MAPPING!) + count(body, OPEN_LIST!) > MAX_DEPTH;
}

/** The text of one piece of a review, which is dropped as soon as it goes past a limit. */
class Part {
  /** Whether the review has this part. */
  sent = false;
  pastLimit: LimitError | undefined;
  private readonly name: string;
  private chunks: Buffer[] = [];
  private values = 0;

  constructor(name: string) {
    this.name = name;
  }

  add(chunk: Buffer, values: number): void {
    this.sent = true;
    this.values += values;
    if (this.values > MAX_VALUES) this.drop(`${this.name} has more than ${MAX_VALUES.toLocaleString('en')} values`);
    if (!this.pastLimit) this.chunks.push(chunk);
  }

  drop(why: string): void {
    this.pastLimit ??= new LimitError(why);
    this.chunks = [];
  }

  takeText(): string {
    return Buffer.concat(this.chunks.splice(0)).toString();
  }
}

/**
 * Cuts a review, as it arrives, into its two objects and the envelope around them, and measures each without parsing it.
 * Each can then be parsed in its own turn of the event loop. If an object is past a limit, the envelope still says who
 * asked, in which namespace, and whether it is a dry run.
 */
export class ReviewSplitter {
  readonly envelope = new Part('the request');
  readonly objects = { object: new Part('the object'), oldObject: new Part('the stored object') };
  /** The API server writes it first, so even a review whose envelope is dropped can be denied properly. */
  uid: string | undefined;
  private part = this.envelope;
  private readonly bytes = { envelope: 0, all: 0 };
  private tooLong = false;
  /** The end of the envelope so far, since a chunk may end in the middle of a key. */
  private tail = '';
  /** For each depth, how many keys its open mapping has had. */
  private readonly keys = new Int32Array(MAX_DEPTH + 1);
  private depth = 0;
  private quoted = false;
  private escaped = false;

  write(chunk: Buffer): void {
    if (this.bytes.all === 0)
      this.uid = /"request"\s*:\s*\{\s*"uid"\s*:\s*"([\w-]+)"/.exec(chunk.toString('latin1', 0, 512))?.[1];
    this.expect((this.bytes.all += chunk.length));
    let { depth, quoted } = this;
    const { keys } = this;
    let [start, values] = [0, 0];
    let at = this.escaped ? 1 : 0;
    for (; at < chunk.length; at++) {
      const byte = chunk[at];
      if (byte === QUOTE) quoted = !quoted;
      else if (quoted) at += byte === BACKSLASH ? 1 : 0;
      else if (byte === COLON) values += weightOfKey(++keys[depth]!);
      else if (byte === COMMA) values += keys[depth] === IN_LIST ? 1 : 0;
      else if (byte === OPEN_MAPPING || byte === OPEN_LIST) {
        if (++depth === MAX_DEPTH + 1) this.part.drop(`the review is nested more than ${MAX_DEPTH} deep`);
        keys[depth] = byte === OPEN_LIST ? IN_LIST : 0;
        if (byte === OPEN_LIST) values++;
        else if (depth === OBJECT_DEPTH && !this.envelope.pastLimit) {
          this.add(chunk.subarray(start, at), values);
          [start, values] = [at, 0];
          this.enterObject();
        }
      } else if (byte === CLOSE_MAPPING || byte === CLOSE_LIST) {
        if (depth-- !== OBJECT_DEPTH || this.part === this.envelope) continue;
        this.add(chunk.subarray(start, at + 1), values);
        [start, values] = [at + 1, 0];
        this.part = this.envelope;
      }
    }
    this.add(chunk.subarray(start), values);
    Object.assign(this, { depth, quoted, escaped: at > chunk.length });
  }

  /** Says how long the review is at least, so that the objects of one that is too long need never be held. */
  expect(bytes: number): void {
    if (bytes <= MAX_REVIEW_BYTES) return;
    this.tooLong = true;
    for (const part of Object.values(this.objects)) part.drop(TOO_LONG);
  }

  private enterObject(): void {
    const key = /[{,]\s*"(object|oldObject)"\s*:\s*$/.exec(this.tail)?.[1];
    if (!key) return;
    this.add(PLACEHOLDER, 0);
    this.part = this.objects[key as 'object' | 'oldObject'];
  }

  private add(chunk: Buffer, values: number): void {
    if (this.part !== this.envelope) return this.part.add(chunk, values);
    this.tail = (this.tail + chunk.subarray(-64).toString('latin1')).slice(-64);
    if ((this.bytes.envelope += chunk.length) > MAX_ENVELOPE_BYTES && this.tooLong) this.envelope.drop(TOO_LONG);
    // A copy, since a slice would keep alive the whole chunk that it shares with a dropped object.
    this.envelope.add(Buffer.from(chunk), values);
  }
}
