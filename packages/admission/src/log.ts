import type { Writable } from 'node:stream';
import { pino, stdTimeFunctions, type Logger } from 'pino';

const MAX_WAITING_BYTES = 8 * 1024 * 1024;

/** JSON lines on standard output. If it is blocked, full or closed, lines are dropped and reviews go on. */
export function createLog(level: string, output: Writable = process.stdout): Logger {
  output.on('error', () => undefined);
  // The lines of one turn of the event loop go out in one write.
  let lines: string[] = [];
  const send = (): void => {
    if (lines.length > 0 && output.writableLength < MAX_WAITING_BYTES) output.write(lines.join(''));
    lines = [];
  };
  process.prependListener('exit', send);
  const destination = {
    write: (line: string): void => void (lines.push(line) === 1 && setImmediate(send)),
    /** `done` is never called while the output is blocked, so a caller must not wait for it without a limit. */
    flush(done: () => void): void {
      send();
      output.write('', done);
    },
  };
  return pino(
    {
      level,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    destination,
  );
}
