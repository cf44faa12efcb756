import { destination, pino, stdTimeFunctions, type Logger } from 'pino';

/** JSON lines on standard output, written in batches. If nobody reads them, lines are dropped and reviews go on. */
export function createLog(level: string): Logger {
  const output = destination({
    sync: false,
    minLength: 8192,
    maxLength: 8 * 1024 * 1024,
    periodicFlush: 100,
  });
  // The destination measures its whole buffer again at each write, so it gets one write for each turn of the event loop.
  let lines: string[] = [];
  const flush = (): void => {
    if (lines.length > 0) output.write(lines.join(''));
    lines = [];
  };
  process.prependListener('exit', flush);
  const write = (line: string): void => void (lines.push(line) === 1 && setImmediate(flush));
  return pino(
    {
      level,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    { write },
  );
}
