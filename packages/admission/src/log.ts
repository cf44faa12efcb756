import { destination, pino, stdTimeFunctions, type Logger } from 'pino';

/** JSON lines on standard output, written in batches. If nobody reads them, lines are dropped and reviews go on. */
export function createLog(level: string): Logger {
  const output = destination({ sync: false, minLength: 8192, maxLength: 8 * 1024 * 1024, periodicFlush: 100 });
  return pino(
    {
      level,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    output,
  );
}
