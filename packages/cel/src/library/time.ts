import { int, type Int, type Value } from '../language/values.ts';
import { cannotConvert } from './conversions.ts';
import { costing, type Library } from './overloads.ts';
import { Duration, floorDivide, SECOND, Timestamp } from './time-values.ts';

const DAY_IN_MILLISECONDS = 86_400_000;
const UNITS: Record<string, bigint> = {
  ...{ ns: 1n, us: 1000n, µs: 1000n, μs: 1000n, ms: 1_000_000n },
  ...{ s: SECOND, m: 60n * SECOND, h: 3600n * SECOND },
};

/** Reads Go's form, such as `1h30m` or `-1.5s`. */
function parseDuration(text: string): Duration {
  const unsigned = text.replace(/^[+-]/, '');
  let nanos = 0n;
  let read = unsigned === '0' ? 1 : 0;
  for (const [part, whole, fraction = '', unit] of unsigned.matchAll(
    /(?=\.?\d)(\d{0,30})(?:\.(\d{0,30}))?([nuµμm]?s|m|h)/gy,
  )) {
    nanos += (BigInt(whole + fraction) * UNITS[unit!]!) / 10n ** BigInt(fraction.length);
    read += part.length;
  }
  if (text.startsWith('-')) nanos = -nanos;
  const valid = read > 0 && read === unsigned.length && BigInt.asIntN(64, nanos) === nanos;
  return valid ? new Duration(nanos) : cannotConvert('google.protobuf.Duration');
}

/** Whether `YYYY-MM-DD` names a day. JavaScript would carry 30 February over into March. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

function parseTimestamp(text: string): Timestamp {
  const [, day = '', clock, fraction = '', zone] =
    /^(.{10})T((?:[01]\d|2[0-3]):\d\d:\d\d)(?:[.,](\d+))?(Z|[+-]\d\d:\d\d)$/.exec(text) ?? [];
  const millis = isDate(day) ? Date.parse(`${day}T${clock}${zone}`) : NaN;
  if (Number.isNaN(millis)) cannotConvert('google.protobuf.Timestamp');
  return new Timestamp(BigInt(millis / 1000) * SECOND + BigInt(fraction.slice(0, 9).padEnd(9, '0')), zone);
}

const CLOCK_FIELDS: Record<string, (clock: Date) => number> = {
  getFullYear: (clock) => clock.getUTCFullYear(),
  getMonth: (clock) => clock.getUTCMonth(),
  getDayOfYear: (clock) => (clock.getTime() - new Date(clock).setUTCMonth(0, 1)) / DAY_IN_MILLISECONDS,
  getDayOfMonth: (clock) => clock.getUTCDate() - 1,
  getDate: (clock) => clock.getUTCDate(),
  getDayOfWeek: (clock) => clock.getUTCDay(),
  getHours: (clock) => clock.getUTCHours(),
  getMinutes: (clock) => clock.getUTCMinutes(),
  getSeconds: (clock) => clock.getUTCSeconds(),
  getMilliseconds: (clock) => clock.getUTCMilliseconds(),
};

const clockFields = Object.entries(CLOCK_FIELDS).flatMap(([name, field]) => {
  const read = (moment: Timestamp, zone = 'UTC'): number => field(moment.clockIn(zone));
  return [`timestamp.${name}()`, `timestamp.${name}(string)`].map((signature) => [signature, read] as const);
});

const counted = (unit: string) => (span: Duration) => int(span.value / UNITS[unit]!);

export const time: Library = costing(40, {
  'duration(string)': parseDuration,
  'duration(duration)': (span: Value) => span,
  'timestamp(string)': parseTimestamp,
  'timestamp(int)': (seconds: Int) => new Timestamp(BigInt(seconds) * SECOND),
  'timestamp(timestamp)': (moment: Value) => moment,
  'int(timestamp)': ({ value }: Timestamp) => int(floorDivide(value, SECOND)),
  'int(duration)': ({ value }: Duration) => int(value),
  'string(timestamp)': (moment: Timestamp) => moment.toString(),
  'string(duration)': (span: Duration) => span.toString(),
  'duration.getHours()': counted('h'),
  'duration.getMinutes()': counted('m'),
  'duration.getSeconds()': counted('s'),
  'duration.getMilliseconds()': counted('ms'),
  ...Object.fromEntries(clockFields),
});
