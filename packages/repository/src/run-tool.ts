import { execFile } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import { BuildError, withoutCredentials } from './build.ts';

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
const MAX_MINUTES = 5;
/** These tools are written in Go, and spend a third of their short lives collecting garbage unless told to wait. */
const GO_SETTINGS = { GOGC: '400', GOMEMLIMIT: '1GiB' };
const limit = pLimit(availableParallelism());

/** Runs `job` when a core is free, with an empty folder that is removed afterwards. */
export function inScratchFolder<Result>(job: (folder: string) => Promise<Result>): Promise<Result> {
  return limit(async () => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'gatehouse-')));
    try {
      return await job(folder);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  });
}

/** A tool's error, without its warnings, and without the patches and values that it quotes, which may be secret. */
export function summarize(stderr: string): string {
  const start = Math.max(0, stderr.search(/^error: /im));
  return (
    withoutCredentials(stderr.slice(start, start + 20_000))
      .replace(/^error: |Use --debug flag.*/gim, '')
      // Kustomize repeats, for each folder on its way to the fault, that the folder is not a file.
      .replace(/^[^]*(recursed accumulation of|make target for) path '[^']*': /, '')
      .replace(/(\[patch: |patch from \[|map\[|map\[string\]|\{")[^]*/, '...')
      .replace(/"(?:[^"\\]|\\[^n])*\\n[^]*/, '...')
      .replace(/`[^`]*`/g, '...')
      // What a generator was given for a Secret.
      .replace(/literal sources \[[^]*/, 'a literal is not in the form key=value')
      .replace(/line \[[\d ]*(\] has invalid utf8[^]*|$)/, 'a line is not UTF-8')
      // A chart's values.
      .replace(/(?<=at '[^'\n]{0,500}': )'.*' (does not match pattern|is not valid \S+).*/g, '... $1')
      .replace(/(can't iterate over|unknown anchor) [^]*/, '$1 ...')
      .replace(/\s+/g, ' ')
      .trim()
  );
}

/** The output of the user's own program. */
export async function runTool(program: string, args: readonly string[], online: boolean | undefined): Promise<string> {
  // Remote bases are found before a build. Should one be missed, Git still may not fetch it.
  const env = {
    ...GO_SETTINGS,
    ...process.env,
    GIT_TERMINAL_PROMPT: '0',
    ...(!online && { GIT_ALLOW_PROTOCOL: 'none' }),
  };
  try {
    const options = { env, maxBuffer: MAX_OUTPUT_BYTES, timeout: MAX_MINUTES * 60_000 };
    return (await promisify(execFile)(program, args, options)).stdout;
  } catch (cause) {
    const { code, killed, stderr = '' } = cause as { code?: string | number; killed?: boolean; stderr?: string };
    if (code === 'ENOENT') throw new BuildError('tool-missing', `${program} is not on the PATH`, { cause });
    const reason = killed ? `it took more than ${MAX_MINUTES} minutes` : summarize(stderr) || `it ended with ${code}`;
    throw new BuildError('build-failed', `${program} failed: ${reason}`, { cause });
  }
}
