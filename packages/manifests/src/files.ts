import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { decodeText, encodingOf, type Encoding } from './text.ts';

const MAX_FILE_BYTES = 256 * 1024 * 1024;

export interface InputFile {
  /** `-` is standard input. */
  path: string;
  /** Found in a folder, so it need not be a manifest. */
  found: boolean;
}

function* walk(folder: string, seen: Set<string>): Generator<InputFile> {
  const real = realpathSync(folder);
  if (seen.has(real)) return;
  seen.add(real);
  for (const name of readdirSync(folder).sort()) {
    const path = join(folder, name);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      if (!name.startsWith('.') && name !== 'node_modules') yield* walk(path, seen);
    } else if (/\.(ya?ml|json)$/i.test(name)) {
      yield { path, found: true };
    }
  }
}

/** The named files, and the YAML and JSON files below the named folders, each once. */
export function listFiles(paths: readonly string[]): InputFile[] {
  const seen = new Set<string>();
  const files = paths.flatMap((path) =>
    path !== '-' && statSync(path, { throwIfNoEntry: false })?.isDirectory()
      ? [...walk(path, seen)]
      : [{ path, found: false }],
  );
  return [...new Map(files.map((file) => [join(file.path), file])).values()];
}

export async function readText(path: string): Promise<{ text: string; encoding: Encoding }> {
  const tooLarge = 'the input is larger than 256 MiB';
  let bytes: Buffer;
  if (path === '-') {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > MAX_FILE_BYTES) throw new Error(tooLarge);
      chunks.push(chunk);
    }
    bytes = Buffer.concat(chunks);
  } else {
    if (statSync(path).size > MAX_FILE_BYTES) throw new Error(tooLarge);
    bytes = readFileSync(path);
  }
  return { text: decodeText(bytes), encoding: encodingOf(bytes) };
}

/** Replaces a file in one step, keeping its permissions and any link to it. */
export function writeAtomically(path: string, content: string | Buffer): void {
  const exists = existsSync(path);
  const target = exists ? realpathSync(path) : path;
  if (exists) accessSync(target, constants.W_OK);
  const mode = exists ? statSync(target).mode : undefined;
  const temporary = `${target}.${randomUUID()}.tmp`;
  try {
    writeFileSync(temporary, content, { mode, flush: true });
    if (mode !== undefined) chmodSync(temporary, mode);
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}
