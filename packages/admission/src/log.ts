import { destination, pino, type Logger } from 'pino';

let last = { second: 0, text: '' };

/** Formatting a date costs as much as the rest of the line, so it is done once a second. */
function timestamp(): string {
  const now = Date.now();
  const second = Math.floor(now / 1000);
  if (second !== last.second) last = { second, text: `,"time":"${new Date(now).toISOString().slice(0, 20)}` };
  return `${last.text}${String(now % 1000).padStart(3, '0')}Z"`;
}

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
      timestamp,
      formatters: { level: (label) => ({ level: label }) },
    },
    { write },
  );
}
