import { spend } from '../language/cost.ts';
import { fail } from '../language/errors.ts';
import { Instance } from '../language/values.ts';

export const SECOND = 1_000_000_000n;
const MILLISECOND = 1_000_000n;
const LATEST = 253_402_300_800n * SECOND - 1n;

/** Rounds down, also before 1970. */
export function floorDivide(nanos: bigint, unit: bigint): bigint {
  return (nanos - (((nanos % unit) + unit) % unit)) / unit;
}

export class Duration extends Instance {
  readonly type = 'google.protobuf.Duration';
  /** In nanoseconds. */
  readonly value: bigint;

  constructor(nanos: bigint) {
    super();
    if (BigInt.asIntN(64, nanos) !== nanos) fail('integer overflow');
    this.value = nanos;
  }

  override toString(): string {
    const seconds = Number(this.value / SECOND) + Number(this.value % SECOND) / 1e9;
    return `${Math.abs(seconds) < 1e-6 && seconds !== 0 ? seconds.toFixed(9).replace(/0+$/, '') : seconds}s`;
  }
}

export class Timestamp extends Instance {
  static readonly earliest = -62_135_596_800n * SECOND;
  readonly type = 'google.protobuf.Timestamp';
  /** In nanoseconds since 1970. */
  readonly value: bigint;
  /** The offset that it was written with, which `string()` keeps. */
  readonly #zone: string;

  constructor(nanos: bigint, zone = 'Z') {
    super();
    if (nanos < Timestamp.earliest || nanos > LATEST) fail('timestamp overflow');
    this.value = nanos;
    this.#zone = offsetSeconds(zone) ? zone : 'Z';
  }

  plus(nanos: bigint): Timestamp {
    return new Timestamp(this.value + nanos, this.#zone);
  }

  /** A date whose UTC fields show the clock in a zone. */
  clockIn(zone: string): Date {
    const millis = Number(floorDivide(this.value, MILLISECOND));
    return new Date(millis + 1000 * (offsetSeconds(zone) ?? namedOffsetSeconds(zone, millis)));
  }

  override toString(): string {
    const nanos = this.value - floorDivide(this.value, SECOND) * SECOND;
    const fraction = `.${String(nanos).padStart(9, '0')}`.replace(/\.?0*$/, '');
    return this.clockIn(this.#zone).toISOString().slice(0, 19) + fraction + this.#zone;
  }
}

function offsetSeconds(zone: string): number | undefined {
  if (zone === 'Z' || zone === 'UTC' || zone === '') return 0;
  const [, sign, hours, minutes, seconds = 0] = /^([+-]?)(\d\d?):(\d\d)(?::(\d\d))?$/.exec(zone) ?? [];
  if (hours === undefined) return undefined;
  return (sign === '-' ? -1 : 1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

function namedOffsetSeconds(timeZone: string, millis: number): number {
  spend(8000);
  try {
    const parts = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' }).formatToParts(millis);
    return offsetSeconds(parts.find(({ type }) => type === 'timeZoneName')!.value.slice('GMT'.length))!;
  } catch {
    return fail(`unknown time zone ${timeZone}`);
  }
}
