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
    minLength: 32_768,
    maxWrite: 65_536,
    maxLength: 8 * 1024 * 1024,
    periodicFlush: 100,
  });
  return pino(
    {
      level,
      base: undefined,
      timestamp,
      formatters: { level: (label) => ({ level: label }) },
    },
    output,
  );
}
